"""The Supply Truck, the Freight Truck and the Depot Carrier."""

import math
from collections.abc import Iterable

from game.games.kisarra.rules.activities import AtDepot
from game.games.kisarra.rules.measures import EPSILON, Point
from game.games.kisarra.rules.minds.intents import (
    Deliver,
    GiveSupplies,
    Intent,
    Refill,
    Unfold,
    Wait,
)
from game.games.kisarra.rules.minds.navigation import hours_along
from game.games.kisarra.rules.minds.refills import A_DROP, refill_or_strand
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.sources import Depot, Source, naming
from game.games.kisarra.rules.minds.supply_runs import go_and_refill, nearest_source, next_check
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import Deploy, Feed, Shuttle
from game.games.kisarra.rules.state import Unit

TRUCK_RESERVE = 5.0
_LAST_TICK_SUPPLIES = 0.1

_NO_ROAD = Wait("no_road_to_feed")
_TOO_FAR = Wait("too_far_to_feed")
_FEEDING = GiveSupplies("feeding")


def feed(unit: Unit, side: Side) -> Intent:
    order, memory = unit.order, unit.memory
    assert isinstance(order, Feed)
    on_its_way = not memory.refilling and side.now < memory.check_supplies_at
    if on_its_way and (drive := drive_to(unit, side, order.point, "going_to_feed")):
        return drive
    source = chosen_source(side, order) or nearest_source(side, unit.position)
    back = side.navigator.trip_hours(unit, source.position, order.point)
    if back == math.inf:
        return _NO_ROAD
    if unit.stats.supply_tank < 2 * back + TRUCK_RESERVE:
        return _TOO_FAR
    topped_up = is_full(unit) and source.reaches(unit.position)
    if topped_up or not memory.refilling:
        drive = drive_to(unit, side, order.point, "going_to_feed")
        there = hours_along(unit, unit.position, drive.route.waypoints) if drive else 0.0
        spare = unit.supplies - there - back - TRUCK_RESERVE
        memory.refilling = False
        if drive and (spare >= -_LAST_TICK_SUPPLIES or topped_up):
            memory.check_supplies_at = next_check(side, spare)
            return drive
        if not drive and spare >= 1 - EPSILON:
            return _FEEDING
        if topped_up:
            return Wait("nothing_to_spare")
        memory.refilling = True
    return go_and_refill(unit, side, source)


def shuttle(unit: Unit, side: Side) -> Intent:
    order, memory = unit.order, unit.memory
    assert isinstance(order, Shuttle)
    if not memory.delivering:
        if drive := drive_to(unit, side, order.load_at, "going_to_load"):
            return refill_or_strand(unit, side) or drive
        source = next((s for s in side.sources if s.reaches(unit.position) and s.supplies), None)
        if source and not is_full(unit):
            return Refill(naming(source, "loading_supplies", "loading_supplies"), source, A_DROP)
        trip = _round_trip(unit, side, order.unload_at)
        if unit.supplies <= trip + TRUCK_RESERVE:
            return Wait("waiting_to_load")
        memory.delivering = True
    if drive := drive_to(unit, side, order.unload_at, "going_to_unload"):
        return refill_or_strand(unit, side) or drive
    memory.delivering = False
    spare = unit.supplies - side.navigator.trip_hours(unit, unit.position, order.load_at)
    depots = depots_at(unit.position, side.sources)
    if not depots or spare <= TRUCK_RESERVE:
        return Wait("nothing_to_unload")
    emptiest = min(depots, key=lambda depot: depot.supplies)
    reason = AtDepot("unloading_supplies", emptiest.serial)
    return Deliver(reason, emptiest, spare - TRUCK_RESERVE)


def depots_at(point: Point, sources: Iterable[Source]) -> list[Depot]:
    return [source for source in sources if isinstance(source, Depot) and source.reaches(point)]


def deploy(unit: Unit, side: Side) -> Intent:
    assert isinstance(unit.order, Deploy)
    if drive := drive_to(unit, side, unit.order.point, "going_to_deploy"):
        return refill_or_strand(unit, side) or drive
    return Unfold("deploying")


def serve(unit: Unit, side: Side) -> Intent:
    return Wait("ready_to_refill" if unit.supplies > 0 else "out_of_supplies")


def is_full(unit: Unit) -> bool:
    return unit.supplies >= unit.stats.supply_tank - EPSILON


def chosen_source(side: Side, order: Feed) -> Source | None:
    """None once it is destroyed."""
    for source in side.sources:
        if source.id == order.source:
            return source
    return None


def _round_trip(unit: Unit, side: Side, goal: Point) -> float:
    end = side.navigator.route(unit, goal).end
    return 2 * side.navigator.trip_hours(unit, unit.position, end)
