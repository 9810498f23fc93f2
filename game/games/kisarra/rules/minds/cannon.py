"""The Cannon."""

from game.games.kisarra.rules.minds.intents import Intent, Wait
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.targeting import attack, choose_target, in_range
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import Guard, Suppress
from game.games.kisarra.rules.state import Unit

_POSTED = (Guard, Suppress)
_GUARDING = Wait("guarding")


def take_position(unit: Unit, side: Side) -> Intent | None:
    assert isinstance(unit.order, _POSTED)
    return drive_to(unit, side, unit.order.point or unit.position, "going_to_fire")


def guard(unit: Unit, side: Side) -> Intent:
    return shoot_the_weakest(unit, side) or _GUARDING


def shoot_the_weakest(unit: Unit, side: Side) -> Intent | None:
    near = side.sighted.enemies_within(unit, unit.stats.max_range)
    target = choose_target(unit, side, near, lambda e: in_range(unit, e), lambda e: e.health)
    return None if target is None else attack(target)
