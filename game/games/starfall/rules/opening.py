"""How a game begins: afresh, straight into survival, or as the sequel to a finished game."""

from collections.abc import Sequence
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.engine.ruleset import Perks
from game.engine.teams import side_by_side
from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.colonies import limits_of
from game.games.starfall.rules.diplomacy import ally_partners
from game.games.starfall.rules.economy import forecast_empire
from game.games.starfall.rules.figures import (
    BRANCHES,
    DESIGNS,
    FIRST_WAVE_TURN,
    GUARDIAN_BATTLESHIPS,
    HOME_SIZE,
    Owner,
    Ships,
    level_cost,
)
from game.games.starfall.rules.galaxy import Sky, generate
from game.games.starfall.rules.probes import probe_tech_by
from game.games.starfall.rules.research import deal_first_hand, settle_inventions
from game.games.starfall.rules.scoring import survivors
from game.games.starfall.rules.settings import STARS_PER_WEDGE, Settings
from game.games.starfall.rules.state import Colony, Fleet, Memory, Player, State
from game.games.starfall.rules.turn import abilities_of, copy_of, empire_in, launch
from game.quantum import QuantumLevels


def start(settings: Settings, seats: int, rng: Random) -> State:
    sky = generate(seats, STARS_PER_WEDGE[settings.galaxy], rng)
    if settings.teams:
        places = [(sky.stars[home].x, sky.stars[home].y) for home in sky.homes]
        sky = sky._replace(homes=[sky.homes[n] for n in side_by_side(settings.teams, places, rng)])
    state = State(
        settings=settings,
        designs=DESIGNS,
        generated=True,
        turn=1,
        stars=sky.stars,
        colonies={},
        fleets={},
        players=[
            Player(dict.fromkeys(BRANCHES, 0), dict.fromkeys(BRANCHES, 0.0), scouted=[home])
            for home in sky.homes
        ],
        memories=[Memory() for _ in sky.homes],
        probe_tech=dict.fromkeys(BRANCHES, 0),
        news=[],
        most_colonies=0,
    )
    ally_partners(state.players, settings.teams)
    _station(state, "guardians", {"battleship": GUARDIAN_BATTLESHIPS}, sky.ancient, rng)
    for player in state.players:
        deal_first_hand(player, rng)
    if settings.mode == "survival":
        _settle_everything(state, sky)
        _advance_research(state, rng)
    else:
        for seat, home in enumerate(sky.homes):
            state.colonies[home] = Colony(seat, HOME_SIZE, HOME_SIZE)
            _station(state, seat, {"cruiser": 1.0}, home, rng)
    state.most_colonies = len(state.colonies)
    return state


def _station(state: State, owner: Owner, ships: Ships, star: str, rng: Random) -> None:
    launch(state, Fleet(owner, ships, star, state.stars[star].x, state.stars[star].y), rng)


def _settle_everything(state: State, sky: Sky) -> None:
    state.turn, seats = FIRST_WAVE_TURN, range(len(state.players))
    for id_, star in sky.stars.items():
        if id_ != sky.ancient:
            away = [round(distance(star, sky.stars[home]), 6) for home in sky.homes]
            owner = away.index(min(away))
            limits = limits_of(star, abilities_of(state, owner))
            state.colonies[id_] = Colony(
                owner, limits.population.value, limits.factories.value, limits.troops.value
            )
    for seat, player in enumerate(state.players):
        player.scouted = sorted(sky.stars)
        player.relations = {other: "alliance" for other in seats if other != seat}
        player.stances = dict(player.relations)


def _advance_research(state: State, rng: Random) -> None:
    seats, level = range(len(state.players)), 0
    while level_cost(level + 1) <= max(
        forecast_empire(empire_in(state, seat)).research.value for seat in seats
    ):
        level += 1
        for player in state.players:
            player.tech = dict.fromkeys(BRANCHES, level)
    for seat, player in enumerate(state.players):
        settle_inventions(seat, player, rng)


def sequel(finished: State, perks: Sequence[Perks]) -> tuple[Settings, State] | None:
    if finished.settings.mode == "survival" or not finished.ending or not survivors(finished):
        return None
    levels = parse(list(perks), list[QuantumLevels], SetupError, "settings.quantum")
    settings = replace(
        finished.settings, mode="survival", turn_limit=None, quantum=levels, teams=UNSET
    )
    return settings, replace(
        copy_of(finished), settings=settings, ending=None, probe_tech=probe_tech_by(finished.turn)
    )
