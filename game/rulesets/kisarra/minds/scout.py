"""The Scout Bike."""

import math

from game.rulesets.kisarra.designs import SCOUTS, TYPE_OF
from game.rulesets.kisarra.measures import Point, offset, on_map
from game.rulesets.kisarra.minds.intents import Intent, Wait
from game.rulesets.kisarra.minds.side import Side
from game.rulesets.kisarra.minds.travel import drive_to
from game.rulesets.kisarra.orders import Station
from game.rulesets.kisarra.state import Unit

SIGHT_MARGIN_KM = 5.0
ESCAPE_POINTS = 12
ESCAPE_RADIUS_KM = 6.0
ESCAPE_AFTERWARDS_TICKS = 10

_ON_STATION = Wait("On station")


def escape(unit: Unit, side: Side) -> Intent | None:
    memory = unit.memory
    memory.on_station = False
    if _could_be_seen(unit, side):
        memory.fleeing_from = tuple(e.position for e in side.enemies_within(unit, _alert_km(side)))
        memory.fleeing_until = side.now + ESCAPE_AFTERWARDS_TICKS
    elif not memory.fleeing_from:
        return None
    elif side.now > memory.fleeing_until:
        memory.fleeing_from = ()
        return None
    refuge = _farthest_place(unit.position, side, memory.fleeing_from)
    return drive_to(unit, side, refuge, "Escaping") or Wait("Cornered")


def keep_station(unit: Unit, side: Side) -> Intent:
    assert isinstance(unit.order, Station)
    drive = drive_to(unit, side, unit.order.point, "Driving to its station")
    unit.memory.on_station = drive is None
    return drive or _ON_STATION


def _alert_km(side: Side) -> float:
    """No enemy beyond this can matter."""
    return max(side.catalogue[TYPE_OF[kind]].sight for kind in SCOUTS) + 2 * ESCAPE_RADIUS_KM


def _could_be_seen(unit: Unit, side: Side) -> bool:
    return bool(side.enemies) and any(
        math.dist(unit.position, enemy.position)
        <= side.catalogue[TYPE_OF[enemy.kind]].sight + SIGHT_MARGIN_KM
        for enemy in side.enemies_within(unit, _alert_km(side))
    )


def _farthest_place(here: Point, side: Side, threats: tuple[Point, ...]) -> Point:
    nearest = min(math.dist(here, threat) for threat in threats)
    close = [t for t in threats if math.dist(here, t) <= nearest + 2 * ESCAPE_RADIUS_KM]
    around = [offset(here, 360 * n / ESCAPE_POINTS, ESCAPE_RADIUS_KM) for n in range(ESCAPE_POINTS)]
    places = sorted([here, *around], key=lambda place: -min([math.dist(place, t) for t in close]))
    return next(
        place
        for place in places
        if place == here
        or (on_map(place, side.size) and side.navigator.roads.is_clear(here, place))
    )
