"""Leaving a job for the nearest source before the supplies run out."""

from game.rulesets.kisarra.measures import Point, index_at
from game.rulesets.kisarra.minds.intents import Drive, Intent, Wait
from game.rulesets.kisarra.minds.navigation import hours_along
from game.rulesets.kisarra.minds.refills import TOP_UP_BELOW, TOPS_UP, fill_up
from game.rulesets.kisarra.minds.side import Side
from game.rulesets.kisarra.minds.sources import Source
from game.rulesets.kisarra.state import Unit

RESERVE = 2.0
RESUME_WITH = 4.0
"""Above RESERVE and below what a Supply Truck feeds a unit up to, so a fed unit turns back once."""


def nearest_source(side: Side, point: Point, holding: float = 0.0) -> Source:
    """By road. The base always counts, because Betirium reaches it every turn."""
    if len(side.sources) == 1:
        return side.base
    here = index_at(point, side.size)
    stocked = [s for s in side.sources if s is side.base or s.supplies >= holding]
    return min(stocked, key=lambda source: side.navigator.km_to(source.position).item(here))


def can_spare(unit: Unit, side: Side, source: Source, spare: float) -> bool:
    """Whether the unit can drive to the source and arrive with more than `spare` supplies."""
    hours = unit.supplies - spare
    if source.reaches(unit.position):
        return hours > 0
    navigator = side.navigator
    return hours > navigator.most_hours(unit, source.position) or hours > navigator.trip_hours(
        unit, unit.position, source.position
    )


def go_and_refill(unit: Unit, side: Side, source: Source) -> Intent:
    if source.reaches(unit.position):
        return fill_up(unit, side) or Wait(f"Waiting until the {source.name} can refill it")
    route = side.navigator.route(unit, source.position)
    if not route.waypoints or unit.stats.speed <= 0:
        return Wait("Short of supplies, with no way to a source")
    hours = hours_along(unit, unit.position, route.waypoints)
    reason = f"{unit.supplies:.0f} supplies left, {source.name} {hours:.0f} h away"
    return Drive(f"Going to refill: {reason}", route)


def refill_in_time(unit: Unit, side: Side) -> Intent | None:
    tank, memory = unit.stats.supply_tank, unit.memory
    source = nearest_source(side, unit.position, tank / 2 if unit.kind in TOPS_UP else tank)
    if not memory.refilling:
        if unit.supplies >= TOP_UP_BELOW * tank or can_spare(unit, side, source, RESERVE):
            return None
        if unit.stats.speed <= 0 or side.navigator.most_hours(unit, source.position) == float(
            "inf"
        ):
            return None
        memory.refilling, memory.target, memory.spot = True, None, None
        memory.deadline, memory.arrived = None, False
    elif not source.reaches(unit.position) and _was_fed(unit, side, source):
        memory.refilling = False
        return None
    return go_and_refill(unit, side, source)


def _was_fed(unit: Unit, side: Side, source: Source) -> bool:
    route = side.navigator.route(unit, source.position)
    return unit.supplies > hours_along(unit, unit.position, route.waypoints) + RESUME_WITH
