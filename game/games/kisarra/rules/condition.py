"""What a unit's health and supplies let it do."""

from game.games.kisarra.rules.designs import EMPTY_SIGHT_KM
from game.games.kisarra.rules.state import Unit

SUPPLIES_PER_HOUR = 1.0
FULL_SPEED_ABOVE = 0.75
SLOWEST_SHARE = 1 / 3
REPAIR_UP_TO = 0.8


def vigour(health: float, max_health: float) -> float:
    """The share of its speed, and of its feeding rate, that damage leaves a unit."""
    share = health / max_health
    if share >= FULL_SPEED_ABOVE:
        return 1.0
    return SLOWEST_SHARE + (1 - SLOWEST_SHARE) * share / FULL_SPEED_ABOVE


def speed_of(unit: Unit) -> float:
    stats = unit.stats
    if unit.health >= FULL_SPEED_ABOVE * stats.max_health:
        return stats.speed
    return stats.speed * vigour(unit.health, stats.max_health)


def sight_of(unit: Unit, default_sight_km: float) -> float:
    if unit.supplies <= 0.0:
        return EMPTY_SIGHT_KM
    return default_sight_km if unit.memory.on_station else unit.stats.sight


def wants_repair(unit: Unit) -> bool:
    return unit.health < REPAIR_UP_TO * unit.stats.max_health and unit.repairs_itself


def wants_retreat(unit: Unit) -> bool:
    hurt = unit.health < unit.retreat_below * unit.stats.max_health
    return hurt and wants_repair(unit) and unit.stats.speed > 0
