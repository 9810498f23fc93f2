"""The Explore order: to unseen ground first, and then to the ground unseen for longest."""

import math

import numpy as np
from scipy.ndimage import uniform_filter

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, centres, km_from
from game.games.kisarra.rules.condition import speed_of
from game.games.kisarra.rules.designs import SCOUTS
from game.games.kisarra.rules.measures import (
    CELL_KM,
    MAX_MAP_SIDE,
    TICKS_PER_HOUR,
    cell_at,
    centre,
    index_at,
)
from game.games.kisarra.rules.minds.intents import Intent, Wait
from game.games.kisarra.rules.minds.refills import TOP_UP_BELOW
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.supply_runs import reserve_of, source_for
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import Explore
from game.games.kisarra.rules.state import NEVER, Unit

_LEAST_DRIVE_TICKS = TICKS_PER_HOUR
"""A goal at the edge of sight is seen at once, and choosing anew each time would be a zigzag."""
_GOALS_SHUNNED = 6
_CLAIMED_SHARE = 0.05
"""What ground is still worth once another explorer is bound for it, or a scout has fled from it."""
_NOTHING_TO_EXPLORE = Wait("nothing_to_explore")


def give_up_when_chased(unit: Unit, side: Side) -> None:
    """A scout that went back to the same goal would meet the same enemy."""
    memory = unit.memory
    if memory.fleeing_from and memory.looking_at is not None:
        memory.shunned = (*memory.shunned, memory.looking_at)[-_GOALS_SHUNNED:]
        memory.looking_at, memory.look_again_at = None, 0


def explore(unit: Unit, side: Side) -> Intent:
    memory = unit.memory
    if memory.looking_at is not None and _is_done_with(unit, side, memory.looking_at):
        memory.looking_at, memory.look_again_at = None, 0
    if memory.looking_at is None and side.now >= memory.look_again_at:
        memory.looking_at = _next_goal(unit, side)
        memory.look_again_at = side.now + _LEAST_DRIVE_TICKS
        memory.revisiting = memory.looking_at is not None and (
            side.last_seen.item(memory.looking_at) != NEVER
        )
    if memory.looking_at is None:
        return _NOTHING_TO_EXPLORE
    goal = centre(cell_at(memory.looking_at, side.size))
    drive = drive_to(unit, side, goal, "looking_again" if memory.revisiting else "exploring")
    return drive or _NOTHING_TO_EXPLORE


def _is_done_with(unit: Unit, side: Side, cell: int) -> bool:
    goal = centre(cell_at(cell, side.size))
    route = side.navigator.route(unit, goal)
    return route.end != goal or not route.waypoints or has_seen(unit, side, cell)


def has_seen(unit: Unit, side: Side, goal: int) -> bool:
    """A goal is seen, if at all, after it was chosen."""
    since = unit.memory.look_again_at
    return side.now >= since and bool(side.seen_at[goal] >= since - _LEAST_DRIVE_TICKS)


def _next_goal(unit: Unit, side: Side) -> int | None:
    cells, km = _within_a_tank(unit, side)
    if not len(cells):
        return None
    worth, seen = _worth(unit, side), side.last_seen[cells]
    safe = ~_behind_an_enemy(unit, side, cells)
    if safe.any():
        cells, km, seen = cells[safe], km[safe], seen[safe]
    if (unseen := seen == NEVER).any():
        new_ground = worth * (side.last_seen == NEVER).reshape(worth.shape)
        gain = uniform_filter(new_ground, 2 * _cells_seen(unit) + 1, mode="constant").ravel()
        merit = gain[cells] / (km + CELL_KM)
        return int(cells[unseen][merit[unseen].argmax()])
    return int(cells[np.lexsort((km, seen, -worth.ravel()[cells]))[0]])


def _within_a_tank(unit: Unit, side: Side) -> tuple[Ints, Floats]:
    """The cells out of sight that it could go and see from a source, and about how far they are."""
    here, regions = index_at(unit.position, side.size), side.navigator.roads.regions
    joined = regions == regions[here] if regions[here] else regions > 0
    cells = (joined & (side.last_seen < side.now)).nonzero()[0]
    km = km_from(unit.position, centres(side.size)[cells])
    home_km = side.navigator.km_to(source_for(unit, side).position)
    if home_km[here] == math.inf:
        return cells, km
    range_km = (TOP_UP_BELOW * unit.stats.supply_tank - reserve_of(unit)) * speed_of(unit)
    near = 2 * (home_km[cells] - unit.stats.sight) <= range_km
    return cells[near], np.maximum(km, np.abs(home_km[cells] - home_km[here]))[near]


def _worth(unit: Unit, side: Side) -> Floats:
    """By row and column."""
    worth, reach = np.ones((side.size, side.size)), _cells_seen(unit)
    others = [
        other.memory.looking_at
        for other in side.units
        if other is not unit and isinstance(other.order, Explore)
    ]
    for cell in (*others, *unit.memory.shunned):
        if cell is not None:
            x, y = cell_at(cell, side.size)
            rows, columns = (slice(max(n - reach, 0), n + reach + 1) for n in (y, x))
            worth[rows, columns] = _CLAIMED_SHARE
    return worth


def _behind_an_enemy(unit: Unit, side: Side, cells: Ints) -> Mask:
    """For a scout: whether the straight way there leads into the nearest enemy's sight."""
    if unit.kind not in SCOUTS or not side.sighted.enemies:
        return np.zeros(len(cells), bool)
    enemy = side.sighted.nearest_enemy(unit)
    ways = centres(side.size)[cells] - unit.position
    to_enemy = np.subtract(enemy.position, unit.position)
    shares = (ways @ to_enemy / np.maximum((ways**2).sum(axis=1), 1.0)).clip(0, 1)
    passing_km = km_from((to_enemy[0], to_enemy[1]), ways * shares[:, None])
    exposed: Mask = (shares > 0) & (passing_km <= side.catalogue[enemy.kind].sight + CELL_KM)
    return exposed


def _cells_seen(unit: Unit) -> int:
    return max(1, math.ceil(min(unit.stats.sight / CELL_KM, MAX_MAP_SIDE)))
