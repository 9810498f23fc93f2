"""A Harvester with nothing to dig goes to see whether the ground has grown back."""

import numpy as np

from game.games.kisarra.rules.arrays import Ints, Mask, centres, km_from
from game.games.kisarra.rules.condition import speed_of
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, TICKS_PER_TURN, cell_at, centre
from game.games.kisarra.rules.minds.intents import Intent
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.supply_runs import RESERVE
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import AutoHarvest, Harvest
from game.games.kisarra.rules.state import NEVER, UNGAUGED, Unit

WORTH_A_LOOK_KG = 3.0
UNGAUGED_STALE_TURNS = 3
"""A cell that the side has never watched for growth may have regrown after this long."""

_NO_ROAD_KM = 1e9


def go_and_look(unit: Unit, side: Side) -> Intent | None:
    """It delivers first. What it then sees reaches `dig` as any find does."""
    memory = unit.memory
    if unit.cargo > 0:
        return None
    if memory.looking_at is not None and _is_settled(unit, side, memory.looking_at):
        memory.looking_at, memory.look_again_at = None, 0
    if side.now >= memory.look_again_at:
        memory.looking_at = _nearest_worth_a_look(unit, side)
        memory.look_again_at = side.now + TICKS_PER_HOUR
    if memory.looking_at is None:
        return None
    goal = centre(cell_at(memory.looking_at, side.size))
    return drive_to(unit, side, goal, "going_to_see_regrowth")


def _is_settled(unit: Unit, side: Side, cell: int) -> bool:
    in_sight = side.last_seen.item(cell) >= side.now
    if in_sight and side.gauge.regeneration.item(cell) != UNGAUGED:
        return True
    return isinstance(unit.order, AutoHarvest) and side.danger.threatens(cell, unit.order.caution)


def _nearest_worth_a_look(unit: Unit, side: Side) -> int | None:
    cells = _may_have_regrown(side).nonzero()[0]
    if isinstance(unit.order, Harvest):
        cells = np.intersect1d(cells, side.zones[unit.order.zone].cells)
    cells = _left_by_the_others(unit, side, cells)
    if not len(cells):
        return None
    home_km = np.minimum(side.navigator.km_to(side.base.position), _NO_ROAD_KM)
    from_home_km = home_km[cells] - home_km[side.cell_under(unit.position)]
    there_km = np.maximum(km_from(unit.position, centres(side.size)[cells]), from_home_km)
    possible = there_km + home_km[cells] <= (unit.supplies - RESERVE) * speed_of(unit)
    cells = cells[possible][there_km[possible].argsort(kind="stable")]
    if isinstance(unit.order, AutoHarvest) and len(cells):
        cells = cells[~side.danger.covers(cells, unit.order.caution)]
    return int(cells[0]) if len(cells) else None


def _may_have_regrown(side: Side) -> Mask:
    unseen_for = side.now - side.last_seen
    grown = side.gauge.likely_amounts(side.betirium, unseen_for) - side.betirium
    stale = (side.last_seen != NEVER) & (unseen_for >= UNGAUGED_STALE_TURNS * TICKS_PER_TURN)
    maybe: Mask = (grown >= WORTH_A_LOOK_KG) | (stale & (side.gauge.regeneration == UNGAUGED))
    return maybe


def _left_by_the_others(unit: Unit, side: Side, cells: Ints) -> Ints:
    points = centres(side.size)
    for other in side.harvesters:
        if len(cells) and other is not unit and other.memory.looking_at is not None:
            goal = centre(cell_at(other.memory.looking_at, side.size))
            cells = cells[km_from(goal, points[cells]) > other.stats.sight]
    return cells
