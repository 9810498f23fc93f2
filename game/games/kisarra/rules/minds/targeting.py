"""Choosing a target and keeping it."""

import math
from collections.abc import Callable, Collection

from game.games.kisarra.rules.activities import Against
from game.games.kisarra.rules.designs import ARMED
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.minds.intents import Attack, Drive, Intent, Wait
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.state import Unit

MUCH_BETTER = 0.5
RETHINK_TICKS = 4


def choose_target(
    unit: Unit,
    side: Side,
    enemies: Collection[Seen],
    allowed: Callable[[Seen], bool],
    measure: Callable[[Seen], float],
) -> Seen | None:
    """Military before economic, then the lowest measure. `enemies` holds all that are allowed."""
    memory = unit.memory
    if not enemies and memory.target is None:
        memory.rethink_at = side.now + RETHINK_TICKS
        return None
    kept = side.sighted.enemy(memory.target)
    if kept is not None and not allowed(kept):
        kept = None
    if kept is not None and side.now < memory.rethink_at:
        return kept
    best = (
        _lowest([enemy for enemy in enemies if enemy.kind in ARMED], allowed, measure)
        or _lowest([enemy for enemy in enemies if enemy.kind not in ARMED], allowed, measure)
        or kept
    )
    if kept and best and best is not kept and not _is_much_better(best, kept, measure):
        best = kept
    memory.target = None if best is None else best.id
    memory.rethink_at = side.now + RETHINK_TICKS
    return best


def _lowest(
    enemies: list[Seen], allowed: Callable[[Seen], bool], measure: Callable[[Seen], float]
) -> Seen | None:
    if len(enemies) > 1:
        enemies.sort(key=measure)
    for enemy in enemies:
        if allowed(enemy):
            return enemy
    return None


def _is_much_better(new: Seen, kept: Seen, measure: Callable[[Seen], float]) -> bool:
    if (new.kind in ARMED) != (kept.kind in ARMED):
        return new.kind in ARMED
    return measure(new) <= MUCH_BETTER * measure(kept) and measure(new) < measure(kept)


def in_range(unit: Unit, enemy: Seen) -> bool:
    km = math.dist(unit.position, enemy.position)
    return unit.stats.min_range - EPSILON <= km <= unit.stats.max_range + EPSILON


def can_close_on(unit: Unit, side: Side, enemy: Seen) -> bool:
    """False for an enemy that is out of range of all the ground that the unit can reach."""
    if side.now < unit.memory.rethink_at and enemy.id == unit.memory.target:
        return True
    approach = side.navigator.roads.nearest_reachable(unit.position, enemy.position)
    return math.dist(approach, enemy.position) <= unit.stats.max_range


def attack(enemy: Seen) -> Attack:
    return Attack(Against("attacking", enemy.kind, enemy.id), enemy.id, enemy.position)


def chase(unit: Unit, side: Side, enemy: Seen) -> Intent:
    route = side.navigator.pursue(unit, enemy.position)
    if route.waypoints:
        return Drive(Against("chasing", enemy.kind, enemy.id), route)
    return Wait(Against("no_road_to_target", enemy.kind, enemy.id))
