"""The Artillery."""

import math

from game.games.kisarra.rules.activities import Against
from game.games.kisarra.rules.measures import EPSILON, bearing, turn_between
from game.games.kisarra.rules.minds.aiming import SUPPRESS_HALF_ANGLE, best_aim, random_aim
from game.games.kisarra.rules.minds.intents import Bombard, Intent, Load, Wait
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.targeting import in_range
from game.games.kisarra.rules.orders import Suppress
from game.games.kisarra.rules.shells import LOAD_TICKS
from game.games.kisarra.rules.state import Unit

_RETRY_TICKS = 5
_LOADING = Load("loading_shell")
_READY = Wait("loaded")
_HOLDING_FIRE = Wait("holding_fire")


def load(unit: Unit, side: Side) -> Intent | None:
    return _LOADING if unit.weapon.load_ticks < LOAD_TICKS else None


def bombard(unit: Unit, side: Side) -> Intent:
    if side.now < unit.memory.rethink_at:
        return _HOLDING_FIRE
    near = side.sighted.enemies_within(unit, unit.stats.max_range)
    enemies = [enemy for enemy in near if in_range(unit, enemy) and _in_arc(unit, enemy)]
    if enemies and (aim := best_aim(unit, side, enemies)):
        km = [math.dist(enemy.position, aim) for enemy in enemies]
        target = enemies[km.index(min(km))]
        return Bombard(Against("shelling", target.kind, target.id), aim)
    if isinstance(unit.order, Suppress):
        if aim := random_aim(unit, side):
            return Bombard("suppressing", aim)
    elif not enemies:
        return _READY
    unit.memory.rethink_at = side.now + _RETRY_TICKS
    return _HOLDING_FIRE


def _in_arc(unit: Unit, enemy: Seen) -> bool:
    if not isinstance(unit.order, Suppress):
        return True
    aside = turn_between(unit.order.direction, bearing(unit.position, enemy.position))
    return abs(aside) <= SUPPRESS_HALF_ANGLE + EPSILON
