"""The order of things within a tick."""

from random import Random

from game.engine.teams import team_of
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, TICKS_PER_TURN
from game.games.kisarra.rules.scoring import pooled, tally_of, whole
from game.games.kisarra.rules.sight import Sight
from game.games.kisarra.rules.state import State
from game.games.kisarra.rules.ticks import combat, deciding, digging, driving, feeding, upkeep
from game.games.kisarra.rules.ticks.eyes import Eyes
from game.games.kisarra.rules.ticks.field import Field
from game.games.kisarra.rules.ticks.watching import Lookout

_FIGURES_TICKS = TICKS_PER_HOUR // 2


def play_ticks(state: State, rng: Random) -> Field:
    """Changes `state` in place."""
    field = Field(state, rng)
    lookout = Lookout(field)
    lookout.look()
    _note_figures(field)
    while field.tick < TICKS_PER_TURN:
        play_tick(field, lookout.eyes)
        lookout.look()
        if field.tick % _FIGURES_TICKS == 0:
            _note_figures(field)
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


def _note_figures(field: Field) -> None:
    tallies = [tally_of(side.player, side.units) for side in field.sides]
    for seat, side in enumerate(field.sides):
        witness = field.journal.witnesses[seat]
        now = pooled([tallies[each] for each in team_of(field.state.settings.teams, seat)])
        figures = (int(side.player.stock), whole(now.collected), whole(now.frags), now.score)
        if not witness.figures or witness.figures[-1][1:] != figures:
            witness.figures.append((field.tick, *figures))
