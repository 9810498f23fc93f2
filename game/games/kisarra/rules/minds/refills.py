"""When a unit takes supplies from a source within its reach."""

from game.games.kisarra.rules.condition import wants_repair
from game.games.kisarra.rules.designs import kinds_of
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.minds.intents import Intent, Refill, Wait
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.sources import naming
from game.games.kisarra.rules.orders import Standby
from game.games.kisarra.rules.state import Unit

TOP_UP_BELOW = 0.9
TOPS_UP = kinds_of("tank", "patrol_buggy", "scout_bike")
A_DROP = 1e-6

_STRANDED = Wait("out_of_supplies")


def least_refill(unit: Unit) -> float:
    """What a source must hold before this unit takes anything from it."""
    missing = unit.stats.supply_tank - unit.supplies
    if unit.kind in TOPS_UP:
        return missing / 2
    if unit.kind == "supply_truck" and not isinstance(unit.order, Standby):
        return A_DROP
    return missing


def full_enough(unit: Unit) -> float:
    """With so many supplies, it takes none from a source."""
    return (TOP_UP_BELOW if unit.kind in TOPS_UP else 1.0) * unit.stats.supply_tank


def fill_up(unit: Unit, side: Side) -> Refill | None:
    if unit.supplies >= full_enough(unit):
        return None
    for source in side.sources:
        if source.reaches(unit.position) and source.supplies >= least_refill(unit) - EPSILON:
            reason = naming(source, "refilling_at_base", "refilling_at_depot")
            return Refill(reason, source, least_refill(unit))
    return None


def refill_or_strand(unit: Unit, side: Side) -> Intent | None:
    """An empty tank, or one that repair has drained to half, is refilled where that is possible."""
    if unit.supplies > unit.stats.supply_tank * 0.5 + EPSILON:
        return None
    if unit.supplies <= 0.0:
        return fill_up(unit, side) or _STRANDED
    return fill_up(unit, side) if wants_repair(unit) else None
