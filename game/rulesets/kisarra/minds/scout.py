"""The Scout Bike."""

import math
from itertools import repeat

from game.rulesets.kisarra.measures import Point, offset, on_map
from game.rulesets.kisarra.minds.intents import Drive, Intent, Wait
from game.rulesets.kisarra.minds.side import Side
from game.rulesets.kisarra.minds.travel import drive_to
from game.rulesets.kisarra.orders import Station
from game.rulesets.kisarra.state import Unit

SIGHT_MARGIN_KM = 5.0
ESCAPE_POINTS = 12
ESCAPE_RADIUS_KM = 6.0
ESCAPE_AFTERWARDS_TICKS = 10

_ON_STATION = Wait("On station")
_CORNERED = Wait("Cornered")
_CIRCLE = [offset((0, 0), 360 * n / ESCAPE_POINTS, ESCAPE_RADIUS_KM) for n in range(ESCAPE_POINTS)]


def escape(unit: Unit, side: Side) -> Intent | None:
    memory = unit.memory
    memory.on_station = False
    if side.km_outside_enemy_sight(unit) <= SIGHT_MARGIN_KM:
        memory.fleeing_from = _closest_enemies(unit, side)
        memory.fleeing_until = side.now + ESCAPE_AFTERWARDS_TICKS
    elif not memory.fleeing_from:
        return None
    elif side.now > memory.fleeing_until:
        memory.fleeing_from = ()
        return None
    refuge = _farthest_place(unit.position, side, memory.fleeing_from)
    if refuge == unit.position:
        return _CORNERED
    return Drive("Escaping", side.navigator.dash(unit, refuge))


def keep_station(unit: Unit, side: Side) -> Intent:
    assert isinstance(unit.order, Station)
    drive = drive_to(unit, side, unit.order.point, "Driving to its station")
    unit.memory.on_station = drive is None
    return drive or _ON_STATION


def _closest_enemies(unit: Unit, side: Side) -> tuple[Point, ...]:
    """No farther enemy can be the nearest to any of the places that the scout looks at."""
    km = side.km_to_enemies(unit)
    close = side.enemies_where(km <= side.km_to_nearest_enemy(unit) + 2 * ESCAPE_RADIUS_KM)
    return tuple([enemy.position for enemy in close])


def _farthest_place(here: Point, side: Side, threats: tuple[Point, ...]) -> Point:
    x, y = here
    places = [here, *[(x + dx, y + dy) for dx, dy in _CIRCLE]]
    room = [math.inf] * len(places)
    for threat in threats:
        room = list(map(min, room, map(math.dist, places, repeat(threat))))
    while (place := places[best := room.index(max(room))]) != here:
        if on_map(place, side.size) and side.navigator.roads.is_clear(here, place):
            break
        room[best] = -1
    return place
