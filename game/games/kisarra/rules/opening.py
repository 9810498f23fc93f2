"""The first state of a match."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.engine.randomness import fork
from game.engine.teams import partners_of, side_by_side
from game.games.kisarra.rules.bonuses import improved
from game.games.kisarra.rules.commissioning import arrive
from game.games.kisarra.rules.designs import catalogue
from game.games.kisarra.rules.mapfile import bases_of, read_map
from game.games.kisarra.rules.mapgen import generate
from game.games.kisarra.rules.measures import Cell
from game.games.kisarra.rules.projects import DESIGN_OF, Project
from game.games.kisarra.rules.research import begin_research
from game.games.kisarra.rules.settings import Settings
from game.games.kisarra.rules.sight import remember, sight_between_turns
from game.games.kisarra.rules.state import NEVER, Deposits, Knowledge, Player, State

INCOME_KG = 5.0
STARTING_HARVESTERS = 2


def start(settings: Settings, seats: int, rng: Random) -> State:
    map_rng, rng = fork(rng), fork(rng)
    if settings.map is None:
        layout = generate(seats, settings.cells_per_player, map_rng)
    else:
        layout = read_map(settings.map, seats, "settings.map")
    amount = [points * settings.richness for points in layout.content]
    regeneration = [points * settings.richness for points in layout.regeneration]
    deposits = Deposits(amount, regeneration, list(map(max, amount, regeneration)))
    state = empty_state(settings, layout.rows, deposits)
    for seat, base in enumerate(_deal(bases_of(layout.rows), settings, rng)):
        player = add_player(state, base, settings.found, settings.completed, rng)
        player.stock = INCOME_KG
        stats = improved(state.catalogue["harvester"], player.quantum)
        for _ in range(STARTING_HARVESTERS):
            harvester = arrive(state, seat, "harvester", stats, rng)
            harvester.supplies = harvester.stats.supply_tank
    remember(state, sight_between_turns(state).cells, 0)
    return state


def _deal(bases: list[Cell], settings: Settings, rng: Random) -> list[Cell]:
    if settings.teams:
        return [bases[index] for index in side_by_side(settings.teams, bases, rng)]
    return rng.sample(bases, len(bases))


def empty_state(settings: Settings, rows: list[str], deposits: Deposits) -> State:
    return State(
        settings=replace(settings, map=None),
        catalogue=catalogue(settings.default_sight_range),
        turn=1,
        map=rows,
        deposits=deposits,
        players=[],
        units={},
        pressure_levels=[],
    )


def add_player(
    state: State, base: Cell, found: Sequence[Project], completed: Sequence[Project], rng: Random
) -> Player:
    cells = len(state.map) ** 2
    kinds = [DESIGN_OF[project] for project in completed if project in DESIGN_OF]
    levels = state.settings.quantum[len(state.players)] if state.settings.quantum else {}
    player = Player(
        base=base,
        stock=0.0,
        research=begin_research(found, completed, rng),
        designs={kind: improved(state.catalogue[kind], levels) for kind in kinds},
        knowledge=Knowledge(last_seen=[NEVER] * cells, betirium=[0.0] * cells),
        peace=partners_of(state.settings.teams, len(state.players)),
        quantum=levels,
    )
    state.players.append(player)
    state.pressure_levels.append(0.0)
    return player
