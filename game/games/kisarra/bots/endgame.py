"""How a bot that plans ahead plays a duel for the win, and not for the greatest score."""

import numpy as np

from game.games.kisarra.bots.estimates import loss_aversion, rival_score
from game.games.kisarra.bots.picture import Picture, worth_of
from game.games.kisarra.rules.arrays import Floats

_GUARDING_TURNS, _WEIGHING_TURNS, _LAST_TURNS = 12, 8, 3
_SAFE_LEAD, _SAFE_LEAD_A_TURN = 80, 15
_DEFICIT_A_TURN, _TURNS_TO_ANSWER = 8, 6
"""A small deficit may be made up by whoever attacks, while there is time to answer it."""
_BATTERY_KG = 200
_LIKELY_INCOME_KG = 70
_MATCH_KG = 1000.0
"""What a sure win counts for, beside the kg that a fight costs."""


def can_wait(picture: Picture) -> bool:
    """With a safe lead, or level with a rival whose Artillery would maul an attack."""
    frags, left = picture.me.frags, picture.turns_left
    lead = frags - rival_score(picture)
    if left <= _GUARDING_TURNS and lead > _SAFE_LEAD + _SAFE_LEAD_A_TURN * left:
        return True
    battery_kg = worth_of(foe for foe in picture.guns if foe.type == "artillery")
    level = frags > 1 and lead > _DEFICIT_A_TURN * (_TURNS_TO_ANSWER - left)
    return level and battery_kg > _BATTERY_KG and left >= _LAST_TURNS


def aversion_by_the_score(picture: Picture, income_kg: float) -> float:
    """Near the end the leader shuns a fight, and whoever trails takes a poor one."""
    me, left = picture.me, picture.turns_left
    betirium = me.collected + income_kg * left
    lead = min(betirium, me.frags) - rival_score(picture)
    if left > _WEIGHING_TURNS or (me.frags >= betirium and lead <= 0):
        return loss_aversion(picture, income_kg)
    return float(np.clip(1.05 * 2 ** (lead / (90 + 45 * left)), 0.35, 3.0))


def last_chances(picture: Picture, dealt: Floats, lost: Floats) -> Floats | None:
    """What each outcome of a fight does for the chance of a win, in kg.

    None while the end is far off, or if no frags could win the match."""
    me, left, factor = picture.me, picture.turns_left, picture.view.frag_factor
    betirium, rival = me.collected + _LIKELY_INCOME_KG * left, rival_score(picture)
    if left > _LAST_TURNS or betirium <= rival:
        return None
    lead = np.minimum(betirium, me.frags + factor * dealt) - rival - factor * lost
    doubt = 15 + 0.2 * (dealt + lost) + 60 * (left - 1)
    kg: Floats = _MATCH_KG * np.tanh(lead / doubt) + 0.05 * (dealt - lost)
    return kg
