"""The Scout Bike."""

import math

import numpy as np

from game.rulesets.kisarra.measures import Point, on_map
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
_PLACES = np.append(
    0, ESCAPE_RADIUS_KM * np.exp(1j * np.linspace(0, math.tau, ESCAPE_POINTS, False))
)
"""Where it is and the circle round it, as complex offsets."""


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
    return tuple(e.position for e in side.enemies_where(km <= km.min() + 2 * ESCAPE_RADIUS_KM))


def _farthest_place(here: Point, side: Side, threats: tuple[Point, ...]) -> Point:
    places = _PLACES + complex(*here)
    room = np.abs(places - np.array([[complex(*threat)] for threat in threats])).min(axis=0)
    for n in (-room).argsort(kind="stable").tolist():
        place = (places.item(n).real, places.item(n).imag)
        if on_map(place, side.size) and side.navigator.roads.is_clear(here, place):
            return place
    return here
