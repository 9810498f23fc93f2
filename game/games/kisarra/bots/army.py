"""How a bot moves its Tanks, Cannons and Artillery."""

import math
import statistics
from typing import NamedTuple

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import MAIN_FORCE, Picture, speed, worth
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.strategy import exposed_battery
from game.games.kisarra.rules.designs import TANKS, TYPE_OF, kinds_of
from game.games.kisarra.rules.measures import (
    CELL_KM,
    HOURS_PER_TURN,
    Point,
    bearing,
    middle,
    offset,
)
from game.games.kisarra.rules.orders import Guard, Move, Overwatch
from game.games.kisarra.rules.view import OwnUnit

_STAND_OFF_KM = 35.0
_BOUND_HOURS = 8.0
_CONTACT_KM = 55.0
_SCREEN_KM, _CHARGE_KM = 35.0, 60.0
_LEASH_SHARE = 0.36
_ARTILLERY_LEASH_SHARE = 0.42
"""Farther out, it would turn back to refill before a truck could park beside it."""
_DIRECT_FIRE = kinds_of("tank", "cannon")
_KM_AHEAD = {"tank": 15.0, "cannon": 0.0, "artillery": -30.0}
_KM_APART = 14.0


class Front(NamedTuple):
    point: Point
    facing: float
    rear: Point
    """Where the army starts its bound."""

    def cover(self, plan: Plan, name: str, km: float) -> str:
        """A zone over the whole march, because guns cannot defend themselves on the road."""
        return plan.zone(
            name, middle([self.rear, self.point]), km + math.dist(self.rear, self.point) / 2
        )

    def place(self, picture: Picture, ahead_km: float, aside_km: float = 0.0) -> Point:
        ahead = offset(self.point, self.facing, ahead_km)
        return picture.firm_ground(offset(ahead, self.facing + 90, aside_km))


def find_front(picture: Picture, doctrine: Doctrine, army: list[OwnUnit], goal: Point) -> Front:
    """One bound from the bulk of the army toward the goal."""
    approach = picture.firm_ground(goal)
    if not army or not doctrine.keeps_formation:
        return Front(approach, bearing(picture.home, goal), approach)
    approach = _within_supply(picture, doctrine, army, approach)
    ranked = sorted(army, key=lambda unit: picture.km_between(unit.position, approach))
    bulk = ranked[(len(ranked) - 1) // 2].position
    km = picture.km_between(bulk, approach)
    if math.dist(approach, picture.rival_base) < _STAND_OFF_KM:
        km -= _STAND_OFF_KM
    km = min(km, _BOUND_HOURS * min(unit.stats.speed for unit in army))
    facing_to = goal if math.dist(bulk, goal) > km + CELL_KM else picture.rival_base
    heavies = [f.position for f in picture.guns_near(bulk, 200, 1.2) if f.kind in _DIRECT_FIRE]
    if doctrine.weighs_odds and heavies and not _charges(picture, army, bulk):
        # Guns do not fire while they drive, so they halt before an advancing enemy can meet them.
        facing_to = min(heavies, key=lambda point: math.dist(point, bulk))
        km = min(
            km, max((math.dist(facing_to, bulk) - _CONTACT_KM) / 2.2, _creep_km(picture, army))
        )
    pack = [f for f in picture.guns_near(bulk, 300, 1.2) if TYPE_OF[f.kind] == "patrol_buggy"]
    if doctrine.weighs_odds and sum(foe.worth for foe in pack) > 0.6 * worth(army):
        km = min(km, _creep_km(picture, army))
    point = picture.along_road(bulk, approach, km)
    return Front(point, bearing(point, facing_to), bulk)


def deploy_army(
    picture: Picture, doctrine: Doctrine, plan: Plan, front: Front, army: dict[str, OwnUnit]
) -> None:
    screens = doctrine.weighs_odds and not _charges(picture, list(army.values()), front.point)
    zone = front.cover(plan, "front", _SCREEN_KM if screens else _CHARGE_KM)
    for type_ in MAIN_FORCE:
        units = {id_: unit for id_, unit in army.items() if TYPE_OF[unit.kind] == type_}
        for n, (id_, unit) in enumerate(units.items()):
            aside = _KM_APART * (n % 5 - (min(len(units), 5) - 1) / 2)
            post = front.place(picture, _KM_AHEAD[type_] - _KM_APART * (n // 5 % 3), aside)
            if type_ == "artillery":
                post = _leashed(picture, post, _ARTILLERY_LEASH_SHARE * _range_km(unit))
            if unit.kind in TANKS:
                plan.order(id_, Overwatch(post, zone))
            elif doctrine.keeps_formation and _has_targets(picture, unit):
                plan.order(id_, Guard(unit.position))
            elif type_ == "cannon" and _must_refill(picture, doctrine, unit):
                plan.order(id_, Move((picture.nearest_source(unit.position),)))
            else:
                settled = math.dist(unit.position, post) < _KM_APART
                plan.order(id_, Guard(unit.position if settled else post))


def _charges(picture: Picture, army: list[OwnUnit], near: Point) -> bool:
    """Tanks close in when they are most of the army, or when Artillery is most of the enemy's."""
    tanks = worth(unit for unit in army if unit.kind in TANKS)
    return tanks > 0.6 * worth(army) or exposed_battery(picture, near) is not None


def _creep_km(picture: Picture, army: list[OwnUnit]) -> float:
    """An army with nothing to shoot at edges forward, or two of them would wait for ever."""
    return 0.0 if any(_has_targets(picture, unit) for unit in army) else _KM_APART + 2


def _within_supply(picture: Picture, doctrine: Doctrine, army: list[OwnUnit], goal: Point) -> Point:
    """With no truck, the army goes only as far as it can fight and still drive back."""
    if picture.turns_left <= 5 or (doctrine.runs_supplies and picture.own("supply_truck")):
        return goal
    return _leashed(picture, goal, _LEASH_SHARE * statistics.median(map(_range_km, army)))


def _leashed(picture: Picture, goal: Point, km: float) -> Point:
    return picture.along_road(picture.nearest_source(goal), goal, km)


def _range_km(unit: OwnUnit) -> float:
    return unit.stats.speed * unit.stats.supply_tank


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
