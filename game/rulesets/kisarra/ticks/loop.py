"""The order of things within a tick."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from game.rulesets.kisarra.measures import TICKS_PER_HOUR, TICKS_PER_TURN
from game.rulesets.kisarra.minds.decide import decide
from game.rulesets.kisarra.state import State
from game.rulesets.kisarra.ticks import combat, digging, driving, feeding, upkeep
from game.rulesets.kisarra.ticks.field import Field, Tick
from game.rulesets.kisarra.ticks.watching import Lookout


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A turn makes many small records and no garbage cycles, so walking them is time wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def play_ticks(state: State, rng: Random) -> Field:
    """Changes `state` in place."""
    field = Field(state, rng)
    lookout = Lookout(field)
    sight = lookout.look()
    while field.tick < TICKS_PER_TURN:
        field.tick += 1
        field.ground.regrow()
        if state.settings.rich_fields and field.tick % TICKS_PER_HOUR == 0:
            field.ground.build_pressure(field.nature)
        tick = _decide_all(field)
        driving.move_units(field, tick)
        digging.dig(field, tick)
        combat.fight(field, tick, sight)
        upkeep.use_supplies(field, tick)
        digging.unload(field, tick)
        upkeep.deploy(field, tick)
        upkeep.refill(tick)
        feeding.feed(field, tick)
        upkeep.repair(field, tick)
        sight = lookout.look()
    state.deposits = field.ground.deposits()
    lookout.write_down()
    return field


def _decide_all(field: Field) -> Tick:
    tick, journal, sides = Tick(), field.journal, field.sides
    intents, units = tick.intents, tick.units
    for unit in field.state.units.values():
        intent = decide(unit, sides[unit.owner])
        intents[type(intent)].append(intent)
        units[type(intent)].append(unit)
        if intent.reason != unit.activity:
            unit.activity = intent.reason
            journal.activities[journal.rows[unit.id]].append((field.tick, intent.reason))
    return tick
