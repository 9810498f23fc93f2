"""Leaving an order to be repaired at a source, and taking it up again."""

from game.games.kisarra.rules.commissioning import give_order
from game.games.kisarra.rules.condition import wants_repair, wants_retreat
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.minds.intents import Intent, Wait
from game.games.kisarra.rules.minds.refills import fill_up
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.sources import Source, naming
from game.games.kisarra.rules.minds.supply_runs import source_for, spare_supplies
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import Move, Standby
from game.games.kisarra.rules.state import Memory, Unit


def is_retreating(unit: Unit, side: Side) -> bool:
    """A unit that would strand on the way stays with its order, where it can still fight."""
    if unit.memory.retreated_from is None:
        if not wants_retreat(unit) or spare_supplies(unit, side, _workshop(unit, side), 0.0) < 0:
            return False
        unit.memory = Memory(retreated_from=unit.position)
    return True


def drive_to_workshop(unit: Unit, side: Side) -> Intent | None:
    source = _workshop(unit, side)
    if source.reaches(unit.position) or not wants_repair(unit):
        return None
    reason = naming(source, "retreating", "retreating")
    return drive_to(unit, side, source.position, reason) or Wait("no_road_to_source")


def wait_for_repair(unit: Unit, side: Side) -> Intent:
    """Standing by is done at a place, so such a unit drives back to it."""
    source, post = _workshop(unit, side), unit.memory.retreated_from
    if wants_repair(unit):
        return Wait(naming(source, "being_repaired", "being_repaired"))
    unit.memory = Memory()
    if isinstance(unit.order, Standby) and post is not None and not source.reaches(post):
        give_order(unit, Move((post,)))
    return fill_up(unit, side) or Wait("repaired")


def _workshop(unit: Unit, side: Side) -> Source:
    """It stays at a depot that has run low, as long as its own tank pays for the repair."""
    if unit.supplies > unit.stats.supply_tank / 2 + EPSILON:
        for source in side.sources:
            if source.reaches(unit.position):
                return source
    return source_for(unit, side)
