"""How a bot moves its Tanks, Cannons and Artillery."""

import math
from typing import NamedTuple

from game.rulesets.kisarra.bots.doctrine import Doctrine
from game.rulesets.kisarra.bots.picture import Picture, speed
from game.rulesets.kisarra.bots.plan import Plan
from game.rulesets.kisarra.designs import TANKS, TYPE_OF
from game.rulesets.kisarra.measures import HOURS_PER_TURN, Point, bearing, offset
from game.rulesets.kisarra.orders import Guard, Move, Overwatch
from game.rulesets.kisarra.view import OwnUnit

_STAND_OFF_KM = 35.0
_BOUND_HOURS = 8.0
_WARY_BOUND_HOURS = 4.0
_KM_AHEAD = {"tank": 12.0, "cannon": 0.0, "artillery": -30.0}
_KM_APART = 12.0


class Front(NamedTuple):
    point: Point
    facing: float

    def place(self, picture: Picture, ahead_km: float, aside_km: float = 0.0) -> Point:
        ahead = offset(self.point, self.facing, ahead_km)
        return picture.firm_ground(offset(ahead, self.facing + 90, aside_km))


def find_front(picture: Picture, doctrine: Doctrine, army: list[OwnUnit], goal: Point) -> Front:
    """One bound from the bulk of the army toward the goal."""
    approach = picture.firm_ground(goal)
    if not army or not doctrine.keeps_formation:
        return Front(approach, bearing(picture.home, goal))
    ranked = sorted(army, key=lambda unit: picture.km_between(unit.position, approach))
    bulk = ranked[(len(ranked) - 1) // 2].position
    wary = doctrine.weighs_odds and picture.guns_near(bulk, 130, turns=1.0)
    bound_km = min(unit.stats.speed for unit in army) * (
        _WARY_BOUND_HOURS if wary else _BOUND_HOURS
    )
    hostile = goal == picture.rival_base or picture.guns_near(goal, 10, turns=0.6)
    km_left = picture.km_between(bulk, approach) - (_STAND_OFF_KM if hostile else 0)
    point = picture.along_road(bulk, approach, min(bound_km, km_left))
    return Front(point, bearing(point, goal if math.dist(point, goal) > 15 else picture.rival_base))


def deploy_army(picture: Picture, doctrine: Doctrine, plan: Plan, front: Front) -> None:
    zone = plan.zone("front", front.point, 60)
    for type_ in ("tank", "cannon", "artillery"):
        units = picture.own(type_)
        for n, (id_, unit) in enumerate(units.items()):
            aside = _KM_APART * (n % 5 - (min(len(units), 5) - 1) / 2)
            post = front.place(picture, _KM_AHEAD[type_] - _KM_APART * (n // 5 % 3), aside)
            if unit.kind in TANKS:
                plan.order(id_, Overwatch(post, zone))
            elif doctrine.keeps_formation and _has_targets(picture, unit):
                plan.order(id_, Guard(unit.position))
            elif type_ == "cannon" and _must_refill(picture, doctrine, unit):
                source = min(picture.sources, key=lambda s: picture.km_between(unit.position, s))
                plan.order(id_, Move((source,)))
            else:
                settled = math.dist(unit.position, post) < _KM_APART
                plan.order(id_, Guard(unit.position if settled else post))


def _has_targets(picture: Picture, unit: OwnUnit) -> bool:
    stats = unit.stats
    return unit.supplies > 0 and any(
        foe.turns_ago < 0.1
        and stats.min_range <= math.dist(foe.position, unit.position) <= stats.max_range
        and (TYPE_OF[foe.kind] != "scout_bike")
        for foe in picture.foes
    )


def _must_refill(picture: Picture, doctrine: Doctrine, unit: OwnUnit) -> bool:
    """A Cannon never leaves its post by itself, so its commander watches its supplies."""
    if doctrine.runs_supplies and picture.own("supply_truck"):
        return False
    km = picture.km_to_a_source(unit.position)
    return (
        km > 0 and picture.turns_left > 5 and unit.supplies < km / speed(unit) + HOURS_PER_TURN / 2
    )
