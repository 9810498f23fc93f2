"""What a bot cannot see and must guess: what rivals build, and what fleets they hide."""

import math

from game.engine.ruleset import Seat
from game.games.starfall.bots.picture import Picture

_SETTLING_TURNS = 55
"""Until then a rival's industry is taken to go on colony ships, unless warships are seen."""
_HIDDEN_TURNS = 5.0
"""A rival wholly out of sight is taken to hide this many turns of its industry."""


def yards_of(picture: Picture, seat: Seat) -> float:
    """The power that a rival can build in a turn, judged by how its score compares."""
    ratio = ((picture.view.players[seat].score or 0.0) + 100) / (picture.me.score + 100)
    return picture.power_a_turn * math.pow(min(ratio, 4.0), 0.7)


def likely_power(picture: Picture, seat: Seat) -> float:
    """Its fleets that are known, and an allowance for its colonies that are out of sight."""
    known = picture.power_of(seat)
    if not picture.doctrine.reads_the_enemy:
        return known
    colonies = [star for star, owner in picture.owners.items() if owner == seat]
    watched = len(set(colonies).intersection(picture.view.in_sight))
    dark = 1 - watched / max(len(colonies), len(picture.empire.colonies), 1)
    turns = min(_HIDDEN_TURNS, max(0, picture.view.turn - _SETTLING_TURNS) / 8)
    return known + dark * turns * yards_of(picture, seat)
