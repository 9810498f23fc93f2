"""The Tank."""

import math

from game.games.kisarra.rules.lines import is_clear
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.minds.intents import Intent, Wait
from game.games.kisarra.rules.minds.refills import fill_up, refill_or_strand
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.targeting import (
    attack,
    can_close_on,
    chase,
    choose_target,
    in_range,
)
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import Overwatch
from game.games.kisarra.rules.state import Unit

_HOLDING = Wait("holding_ground")


def strand_when_empty(unit: Unit, side: Side) -> Intent | None:
    """Any other refill waits until the Tank has no target."""
    return refill_or_strand(unit, side) if unit.supplies <= 0.0 else None


def attack_in_zone(unit: Unit, side: Side) -> Intent | None:
    assert isinstance(unit.order, Overwatch)
    inside = side.sighted.enemies_in(unit.order.zone)
    if not inside:
        return None

    def km(enemy: Seen) -> float:
        return math.dist(unit.position, enemy.position)

    def allowed(enemy: Seen) -> bool:
        too_close = km(enemy) < unit.stats.min_range - EPSILON
        return enemy.id in inside and not too_close and can_close_on(unit, side, enemy)

    target = choose_target(unit, side, inside.values(), allowed, km)
    if target is None:
        return None
    return attack(target) if _can_hit(unit, side, target) else chase(unit, side, target)


def go_to_watch_point(unit: Unit, side: Side) -> Intent | None:
    assert isinstance(unit.order, Overwatch)
    drive = drive_to(unit, side, unit.order.point, "going_to_watch")
    return drive and (fill_up(unit, side) or drive)


def hold_ground(unit: Unit, side: Side) -> Intent:
    return shoot_from_here(unit, side) or fill_up(unit, side) or _HOLDING


def shoot_from_here(unit: Unit, side: Side) -> Intent | None:
    near = side.sighted.enemies_within(unit, unit.stats.max_range)
    target = choose_target(
        unit,
        side,
        near,
        lambda enemy: _can_hit(unit, side, enemy),
        lambda enemy: math.dist(unit.position, enemy.position),
    )
    return attack(target) if target else None


def _can_hit(unit: Unit, side: Side, enemy: Seen) -> bool:
    return in_range(unit, enemy) and is_clear(
        unit.position, enemy.position, side.size, side.mountains
    )
