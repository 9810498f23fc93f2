"""What a bot cannot see and must guess: the rival's unseen army, and how the scores stand."""

from collections import Counter

import numpy as np
from msgspec.structs import replace

from game.games.kisarra.bots.picture import Picture, worth_of
from game.games.kisarra.rules.arrays import centres, km_from
from game.games.kisarra.rules.designs import TYPE_OF, Kind, Stats, roll_bounds

_ARMY_KG_PER_TURN, _FIRST_ARMY_TURN = 30.0, 6
"""What a rival that builds little else can put into weapons, for each point of richness."""
_HOME_KM = 110.0
_FRESH_TURNS = 4


def unseen_army_kg(picture: Picture) -> float:
    """What the nearest rival could have, beyond what is known or destroyed.

    The better its home ground has been watched lately, the less it can be hiding."""
    view = picture.view
    built = _ARMY_KG_PER_TURN * view.settings.richness * max(0, view.turn - _FIRST_ARMY_TURN)
    accounted = worth_of(picture.guns) + picture.me.frags / max(view.settings.frag_factor_max, 0.1)
    ground = picture.open & (km_from(picture.rival_base, centres(picture.size)) < _HOME_KM)
    dark = float(np.mean(picture.turns_unseen[ground] > _FRESH_TURNS)) if ground.any() else 0.0
    return max(0.0, built - accounted) * (0.15 + 0.85 * dark)


def rival_army_kg(picture: Picture) -> float:
    """The strongest rival's."""
    known = max(
        (worth_of(f for f in picture.guns if f.owner == s) for s in picture.rivals), default=0
    )
    return known + unseen_army_kg(picture)


def likely_stats(picture: Picture, kind: Kind) -> Stats:
    """A rival's design is taken to have rolled well, since a duel at the edge of range is all or
    nothing."""
    base = picture.view.catalogue[kind]
    _, farthest = roll_bounds(kind, base, "max_range")
    seen = picture.view.ranges.get(TYPE_OF[kind], 0.0)
    rolled = base.max_range + picture.judgement.enemy_roll * (farthest - base.max_range)
    damage = base.damage * picture.judgement.unseen_help
    return replace(base, max_range=min(farthest, max(seen + 2, rolled)), damage=damage)


def rival_score(picture: Picture) -> float:
    """The best rival's. Where scores are hidden, none of a duel can pass the damage taken."""
    view = picture.view
    if scores := view.scores:
        team = {view.seat, *view.partners}
        # Each partner answers for its share of the team's score.
        return max(score for seat, score in enumerate(scores) if seat not in team) / len(team)
    alive, last = Counter[Kind](), Counter[Kind]()
    lost = 0.0
    for unit in picture.units.values():
        type_ = "depot_carrier" if unit.kind == "depot" else TYPE_OF[unit.kind]
        alive[type_] += 1
        last[type_] = max(last[type_], unit.serial)
        lost += unit.stats.cost * (1 - unit.health / unit.stats.max_health)
    # A gap in the serial numbers is a unit lost.
    lost += sum(view.catalogue[type_].cost * count for type_, count in (last - alive).items())
    return lost * (view.frag_factor + view.settings.frag_factor_max) / 2


def frags_to_come(picture: Picture) -> float:
    view, left = picture.view, picture.turns_left
    prey = min(worth_of(picture.foes) + unseen_army_kg(picture), picture.army_kg)
    by_force = prey * view.frag_factor * min(1.0, left / 9)
    return max(by_force, 0.5 * picture.me.frags / view.turn * left)


def loss_aversion(picture: Picture, income_kg: float) -> float:
    """How many kg of the enemy one kg of its own is worth in a fight."""
    me, left = picture.me, picture.turns_left
    betirium = me.collected + income_kg * left
    if me.frags + frags_to_come(picture) > betirium:
        if picture.judgement.plays_to_win:
            return 1.05  # Betirium comes from ground, which a shy army gives up.
        return 1.6 if me.frags > betirium else 1.35
    behind = me.frags <= rival_score(picture) or picture.view.seats > 2
    return 0.7 if behind and left <= 8 else 1.1
