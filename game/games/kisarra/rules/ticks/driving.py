"""Moving and turning."""

import math

from game.games.kisarra.rules.condition import speed_of
from game.games.kisarra.rules.designs import EMPTY_SIGHT_KM, TANKS
from game.games.kisarra.rules.lines import cells_on_line
from game.games.kisarra.rules.measures import EPSILON, TICKS_PER_HOUR, Point, bearing, turn_between
from game.games.kisarra.rules.minds.intents import Drive, Face
from game.games.kisarra.rules.minds.navigation import Route
from game.games.kisarra.rules.state import Unit
from game.games.kisarra.rules.ticks.field import Field, Tick

TURRET_ARC = 90.0
TURRET_RETURN_SHARE = 0.25
"""Of its turning rate, at which a driving Tank's turret drifts back to the front."""


def move_units(field: Field, tick: Tick) -> None:
    for unit, drive in tick.wanting(Drive):
        route, heading = drive.route, unit.heading
        if (
            route.strides_left > 0
            and unit.health == route.stride_health
            and heading == route.course
            and not unit.turret
        ):
            (x, y), (dx, dy) = unit.position, route.stride
            unit.position = (x + dx, y + dy)
            route.strides_left -= 1
            tick.moved[unit.id] = unit
        elif _advance(field, unit, route):
            tick.moved[unit.id] = unit
            unit.weapon.load_ticks = 0
        elif unit.heading != heading:
            tick.busy[unit.id] = unit
    for unit, face in tick.wanting(Face):
        if unit.position != face.point:
            unit.heading = bearing(unit.position, face.point)


def lay_gun(unit: Unit, target: Point) -> bool:
    """Turns toward a target, and tells whether the gun now points at it."""
    wanted = bearing(unit.position, target)
    if unit.kind not in TANKS:
        unit.heading = wanted
        return True
    _turn_body(unit, wanted)
    aside = turn_between(unit.heading, wanted)
    _turn_turret(unit, min(max(aside, -TURRET_ARC), TURRET_ARC), unit.stats.turret_turn_rate)
    return abs(aside - unit.turret) < 1e-6


def _advance(field: Field, unit: Unit, route: Route) -> bool:
    km, waypoints, moved = speed_of(unit) / TICKS_PER_HOUR, route.waypoints, False
    route.strides_left = 0
    sees_the_way = km < EMPTY_SIGHT_KM and km < unit.stats.sight
    if unit.turret:
        _turn_turret(unit, 0, TURRET_RETURN_SHARE * unit.stats.turret_turn_rate)
    while km > 0 and waypoints:
        here, there = unit.position, waypoints[0]
        if route.course != unit.heading and not _face_course(unit, route, may_turn=not moved):
            break
        gap = math.dist(here, there)
        if gap > km + EPSILON:
            (x, y), share = here, km / gap
            dx, dy = route.stride = ((there[0] - x) * share, (there[1] - y) * share)
            there = (x + dx, y + dy)
            if sees_the_way and not moved:
                route.strides_left = math.trunc(gap / km) - 2
                route.stride_health = unit.health
        if not sees_the_way and _runs_into_the_unseen(field, unit, there):
            break
        if there is waypoints[0]:
            del waypoints[0]
            route.course = None
        unit.position, km, moved = there, km - gap, moved or gap > 0
    return moved


def _face_course(unit: Unit, route: Route, *, may_turn: bool) -> bool:
    if route.course is None:
        here, there = unit.position, route.waypoints[0]
        route.course = bearing(here, there) if math.dist(here, there) > EPSILON else unit.heading
    if unit.kind not in TANKS:
        unit.heading = route.course
    elif may_turn:
        _turn_body(unit, route.course)
    return unit.heading == route.course


def _runs_into_the_unseen(field: Field, unit: Unit, there: Point) -> bool:
    """A unit that outruns its sight stops short of a closed cell, and plans again."""
    closed = field.closed[unit.owner]
    cells = cells_on_line(unit.position, there, field.size, closed)
    if not cells or cells[-1] not in closed:
        return False
    field.reveal(unit.owner, cells[-1])
    field.sides[unit.owner].navigator.forget_route(unit)
    field.rouse(unit.id)
    return True


def _turn_body(unit: Unit, wanted: float) -> None:
    turn, most = turn_between(unit.heading, wanted), unit.stats.body_turn_rate / TICKS_PER_HOUR
    arrives = abs(turn) <= most + 1e-6
    unit.heading = wanted if arrives else (unit.heading + math.copysign(most, turn)) % 360


def _turn_turret(unit: Unit, wanted: float, degrees_per_hour: float) -> None:
    most = degrees_per_hour / TICKS_PER_HOUR
    unit.turret += min(max(wanted - unit.turret, -most), most)
