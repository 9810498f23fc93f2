"""When an Artillery fires blind."""

import math

from game.games.kisarra.bots.picture import Foe, Picture
from game.games.kisarra.rules.measures import Point, bearing, middle, turn_between
from game.games.kisarra.rules.minds.aiming import SUPPRESS_HALF_ANGLE
from game.games.kisarra.rules.orders import Guard, Suppress
from game.games.kisarra.rules.view import OwnUnit

_LEAST_TARGET_KG = 130.0
_COMING_KM = 25.0
"""An enemy this far outside the ring may well drive into it."""
_REMEMBERED_TURNS = 4
_MOST_WEIGHED = 30


def fire_order(picture: Picture, gun: OwnUnit, post: Point, number: int) -> Guard | Suppress:
    """Suppress needs no spotter, who may be chased off, but is blind to the flanks.

    While the target is in sight, every other gun therefore guards."""
    nearest, farthest = gun.stats.min_range, gun.stats.max_range + _COMING_KM
    targets = [
        foe
        for foe in picture.foes
        if foe.type not in ("scout_bike", "patrol_buggy")
        and foe.turns_ago < (1 if foe.has_moved else _REMEMBERED_TURNS)
        and nearest <= math.dist(foe.position, post) <= farthest
    ][:_MOST_WEIGHED]

    def in_line_with(aim: Foe) -> list[Foe]:
        line = bearing(post, aim.position)
        return [
            foe
            for foe in targets
            if abs(turn_between(line, bearing(post, foe.position))) <= SUPPRESS_HALF_ANGLE
        ]

    group = max(map(in_line_with, targets), key=_likely_kg, default=[])
    watched = any(foe.turns_ago == 0 for foe in group)
    if _likely_kg(group) < _LEAST_TARGET_KG or (watched and number % 2 == 0):
        return Guard(post)
    return Suppress(direction=bearing(post, middle([f.position for f in group])), point=post)


def _likely_kg(foes: list[Foe]) -> float:
    return sum(foe.worth / (1 + foe.turns_ago / 4) for foe in foes)
