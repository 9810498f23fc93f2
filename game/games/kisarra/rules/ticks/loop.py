"""The order of things within a tick."""

from random import Random

from game.games.kisarra.rules.measures import TICKS_PER_HOUR, TICKS_PER_TURN
from game.games.kisarra.rules.sight import Sight
from game.games.kisarra.rules.state import State
from game.games.kisarra.rules.ticks import combat, deciding, digging, driving, feeding, upkeep
from game.games.kisarra.rules.ticks.eyes import Eyes
from game.games.kisarra.rules.ticks.field import Field
from game.games.kisarra.rules.ticks.recording import Recorder
from game.games.kisarra.rules.ticks.watching import Lookout


def play_ticks(state: State, rng: Random, *, recorded: bool = False) -> Field:
    """Changes `state` in place. Reports can be cut only from a turn that is recorded."""
    field = Field(state, rng)
    lookout = Lookout(field)
    recorder = Recorder(field, lookout) if recorded else None
    for tick in range(TICKS_PER_TURN + 1):
        if tick:
            play_tick(field, lookout.eyes)
        lookout.look()
        if recorder:
            recorder.note_tick()
    state.deposits = field.ground.deposits()
    lookout.write_down()
    return field


def play_tick(field: Field, eyes: Eyes | Sight) -> None:
    """All but the look round that ends it."""
    field.tick += 1
    field.ground.regrow()
    if field.state.settings.rich_fields and field.tick % TICKS_PER_HOUR == 0:
        field.ground.build_pressure(field.nature)
    tick = deciding.decide(field)
    driving.move_units(field, tick)
    digging.dig(field, tick)
    combat.fight(field, tick, eyes)
    upkeep.use_supplies(field, tick)
    digging.unload(field, tick)
    upkeep.deploy(field, tick)
    upkeep.refill(tick)
    feeding.feed(field, tick)
    upkeep.repair(field, tick)
