"""Moving and turning."""

import math

from game.rulesets.kisarra.condition import speed_of
from game.rulesets.kisarra.designs import TANKS
from game.rulesets.kisarra.measures import (
    CELL_KM,
    EPSILON,
    TICKS_PER_HOUR,
    Point,
    bearing,
    between,
    turn_between,
)
from game.rulesets.kisarra.minds.intents import Drive, Face
from game.rulesets.kisarra.roads import cells_on_line
from game.rulesets.kisarra.state import Unit
from game.rulesets.kisarra.ticks.field import Field, Tick

TURRET_ARC = 90.0
TURRET_RETURN_SHARE = 0.25
"""Of its turning rate, at which a driving Tank's turret drifts back to the front."""


def move_units(field: Field, tick: Tick) -> None:
    for unit, drive in tick.wanting(Drive):
        start, heading = unit.position, unit.heading
        _advance(field, unit, drive.route.waypoints)
        if unit.position != start:
            tick.moved.add(unit.id)
            unit.weapon.load_ticks = 0
        elif unit.heading == heading:
            continue
        tick.busy.add(unit.id)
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


def _advance(field: Field, unit: Unit, waypoints: list[Point]) -> None:
    km = speed_of(unit) / TICKS_PER_HOUR
    is_tank = unit.kind in TANKS
    if is_tank and unit.turret:
        _turn_turret(unit, 0, TURRET_RETURN_SHARE * unit.stats.turret_turn_rate)
    while km > 0 and waypoints:
        here, ahead = unit.position, waypoints[0]
        gap = math.dist(here, ahead)
        if gap > EPSILON:
            if not is_tank:
                unit.heading = bearing(here, ahead)
            elif not _turn_body(unit, bearing(here, ahead)):
                return
        arrives = gap <= km + EPSILON
        there = ahead if arrives else between(here, ahead, km / gap)
        if _runs_into_the_unseen(field, unit, there):
            return
        unit.position = there
        if arrives:
            del waypoints[0]
        km = 0 if is_tank else km - gap


def _runs_into_the_unseen(field: Field, unit: Unit, there: Point) -> bool:
    """A unit that outruns its sight stops short of a closed cell, and plans again."""
    here = unit.position
    if here[0] // CELL_KM == there[0] // CELL_KM and here[1] // CELL_KM == there[1] // CELL_KM:
        return False
    for cell in cells_on_line(here, there, field.size):
        if cell in field.closed[unit.owner]:
            field.reveal(unit.owner, cell)
            field.sides[unit.owner].navigator.forget_route(unit)
            return True
    return False


def _turn_body(unit: Unit, wanted: float) -> bool:
    turn, most = turn_between(unit.heading, wanted), unit.stats.body_turn_rate / TICKS_PER_HOUR
    if abs(turn) <= most + 1e-6:
        unit.heading = wanted
        return True
    unit.heading = (unit.heading + math.copysign(most, turn)) % 360
    return False


def _turn_turret(unit: Unit, wanted: float, degrees_per_hour: float) -> None:
    most = degrees_per_hour / TICKS_PER_HOUR
    unit.turret += min(max(wanted - unit.turret, -most), most)
