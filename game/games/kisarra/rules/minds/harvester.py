"""The Harvester."""

import math

from game.games.kisarra.rules.measures import EPSILON, TICKS_PER_HOUR
from game.games.kisarra.rules.minds.intents import Dig, Intent, Unload, Wait
from game.games.kisarra.rules.minds.prospecting import WORTH_DIGGING_KG, choose_spot
from game.games.kisarra.rules.minds.refills import fill_up
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.supply_runs import refill_in_time
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import AutoHarvest
from game.games.kisarra.rules.state import Unit

_AUTO_RETHINK_TICKS = 3 * TICKS_PER_HOUR
_FIND_RANGE_KM = 80.0
"""Farther finds wait for the next regular calculation."""
_UNLOADING = Unload("unloading")
_NOTHING_TO_DIG = Wait("nothing_to_dig")


def unload(unit: Unit, side: Side) -> Intent | None:
    """Having unloaded, the Harvester refills."""
    memory = unit.memory
    if unit.cargo > 0.0:
        if not side.base.reaches(unit.position):
            return None
        memory.delivering, memory.spot = True, None
        return _UNLOADING
    if memory.delivering:
        memory.delivering, memory.rethink_at = False, 0
        return fill_up(unit, side)
    return None


def refill_if_told(unit: Unit, side: Side) -> Intent | None:
    if isinstance(unit.order, AutoHarvest) and not unit.order.refill:
        return None
    return refill_in_time(unit, side)


def deliver_when_full(unit: Unit, side: Side) -> Intent | None:
    if unit.cargo < unit.stats.cargo_tank - EPSILON:
        return None
    unit.memory.spot = None
    return drive_to(unit, side, side.base.position, "taking_cargo_home") or Wait("full")


def dig(unit: Unit, side: Side) -> Intent | None:
    memory = unit.memory
    cell = None if memory.spot is None else side.cell_under(memory.spot)
    if should_rethink(unit, side, cell):
        memory.spot = choose_spot(unit, side)
        cell = None if memory.spot is None else side.cell_under(memory.spot)
        auto = isinstance(unit.order, AutoHarvest) and memory.spot is not None
        memory.rethink_at = side.now + (_AUTO_RETHINK_TICKS if auto else TICKS_PER_HOUR)
    if memory.spot is None or cell is None:
        return None
    memory.looking_at = None
    if unit.position == memory.spot:
        return Dig("digging", cell)
    drive = drive_to(unit, side, memory.spot, "going_to_dig")
    if drive is None or drive.route.end != memory.spot:
        memory.spot = None
        return None
    if isinstance(unit.order, AutoHarvest):
        memory.rethink_at += 1  # Only news changes the sums while it drives.
    return drive


def wait_at_base(unit: Unit, side: Side) -> Intent:
    if not side.base.reaches(unit.position):
        return drive_to(unit, side, side.base.position, "going_home_to_wait") or _NOTHING_TO_DIG
    if refill := fill_up(unit, side):
        unit.memory.rethink_at = 0
    return refill or _NOTHING_TO_DIG


def should_rethink(unit: Unit, side: Side, cell: int | None) -> bool:
    memory = unit.memory
    if side.now >= memory.rethink_at:
        return True
    if cell is None:
        return _has_better_find(unit, side, 0.0)
    kg, order = side.known_kg[cell], unit.order
    if kg < WORTH_DIGGING_KG or cell in side.disappointments:
        return True
    if side.finds and _has_better_find(unit, side, kg):
        return True
    return type(order) is AutoHarvest and side.danger.threatens(cell, order.caution)


def _has_better_find(unit: Unit, side: Side, kg: float) -> bool:
    for point, found_kg in side.finds:
        if found_kg > kg and math.dist(point, unit.position) < _FIND_RANGE_KM:
            return True
    return False
