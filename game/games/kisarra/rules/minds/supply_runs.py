"""Leaving a job for the nearest source before the supplies run out."""

import math

from game.games.kisarra.rules.activities import MOST_HOURS, GoingToRefill
from game.games.kisarra.rules.designs import SCOUTS
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, Point, index_at
from game.games.kisarra.rules.minds.intents import Drive, Intent, Wait
from game.games.kisarra.rules.minds.navigation import hours_along
from game.games.kisarra.rules.minds.refills import TOP_UP_BELOW, TOPS_UP, fill_up
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.sources import Depot, Source, naming
from game.games.kisarra.rules.state import Unit

RESERVE = 2.0
SCOUT_RESERVE_SHARE = 0.3
RESUME_WITH = 4.0
"""Above RESERVE and below what a Supply Truck feeds a unit up to, so a fed unit turns back once."""

_LONGEST_UNCHECKED_TICKS = TICKS_PER_HOUR
RECKONING_TICKS = 5


def nearest_source(side: Side, point: Point, holding: float = 0.0) -> Source:
    """By road. The base always counts, because Betirium reaches it every turn."""
    if len(side.sources) == 1:
        return side.base
    here = index_at(point, side.size)
    stocked = [s for s in side.sources if s is side.base or s.supplies >= holding]
    return min(stocked, key=lambda source: side.navigator.km_to(source.position).item(here))


def reserve_of(unit: Unit) -> float:
    """A scout's way home may be lengthened by escapes."""
    return max(RESERVE, SCOUT_RESERVE_SHARE * unit.stats.supply_tank * (unit.kind in SCOUTS))


def source_for(unit: Unit, side: Side) -> Source:
    """The nearest one that could refill it from empty."""
    tank = unit.stats.supply_tank
    return nearest_source(side, unit.position, tank / 2 if unit.kind in TOPS_UP else tank)


def spare_supplies(unit: Unit, side: Side, source: Source, reserve: float) -> float:
    """What the unit has beyond the trip to a source and a reserve. Only the sign is exact."""
    hours = unit.supplies - reserve
    if source.reaches(unit.position):
        return hours
    most = side.navigator.most_hours(unit, source.position)
    if hours > most:
        return hours - most
    least = side.navigator.least_hours(unit, source.position)
    return hours - (least if hours < least else side.navigator.hours_to(unit, source.position))


def next_check(side: Side, spare: float) -> int:
    """An hour of driving away costs two: one used, and one more to come back."""
    return side.now + min(int(spare / 2 * TICKS_PER_HOUR), _LONGEST_UNCHECKED_TICKS)


def go_and_refill(unit: Unit, side: Side, source: Source) -> Intent:
    if source.reaches(unit.position):
        return fill_up(unit, side) or Wait(naming(source, "waiting_for_base", "waiting_for_depot"))
    route = side.navigator.route(unit, source.position)
    if not route.waypoints or unit.stats.speed <= 0:
        return Wait("no_road_to_source")
    if isinstance(unit.activity, GoingToRefill) and side.now % TICKS_PER_HOUR:
        return Drive(unit.activity, route)
    hours = min(hours_along(unit, unit.position, route.waypoints), MOST_HOURS)
    serial = source.serial if isinstance(source, Depot) else 0
    return Drive(GoingToRefill(source.kind, round(unit.supplies), round(hours), serial), route)


def refill_in_time(unit: Unit, side: Side) -> Intent | None:
    memory = unit.memory
    if not memory.refilling and side.now < memory.check_supplies_at:
        return None
    source = source_for(unit, side)
    if not memory.refilling:
        if not _must_leave(unit, side, source):
            return None
        memory.refilling, memory.target, memory.spot = True, None, None
        memory.deadline, memory.arrived, memory.rethink_at = None, False, 0
    elif side.now % RECKONING_TICKS == 0 and was_fed(unit, side, source):
        memory.refilling = False
        return None
    return go_and_refill(unit, side, source)


def _must_leave(unit: Unit, side: Side, source: Source) -> bool:
    """A nearly full tank would gain nothing from the trip, however far from a source it is."""
    spare = unit.supplies - TOP_UP_BELOW * unit.stats.supply_tank
    if spare >= 0 or (spare := spare_supplies(unit, side, source, reserve_of(unit))) > 0:
        unit.memory.check_supplies_at = next_check(side, spare)
        return False
    return (
        source.reaches(unit.position) or side.navigator.most_hours(unit, source.position) < math.inf
    )


def was_fed(unit: Unit, side: Side, source: Source) -> bool:
    if source.reaches(unit.position):
        return False
    route = side.navigator.route(unit, source.position)
    spare = unit.supplies - (reserve_of(unit) - RESERVE)
    return spare > hours_along(unit, unit.position, route.waypoints) + RESUME_WITH
