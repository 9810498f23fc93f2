"""A scenario's `position`. Whatever it leaves out is as at the usual start."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.codec import plain
from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.games.flanks.rules.marching import occupy
from game.games.flanks.rules.orders import MOST_MARCHES, March
from game.games.flanks.rules.regions import REGIONS, SEATS, check_border, region_named
from game.games.flanks.rules.settings import Settings
from game.games.flanks.rules.state import Column, State, start
from game.games.flanks.rules.troops import MOST_OF_AN_ARM, NOBODY, Count, GivenTroops, total

_Seat = Annotated[int, Meta(ge=SEATS[0], le=SEATS[-1])]
_Turn = Annotated[int, Meta(ge=1)]
_A_MAPFUL = Meta(max_length=len(REGIONS))
_Garrisons = Annotated[dict[str, GivenTroops], _A_MAPFUL]


class _Column(March, frozen=True):
    seat: _Seat
    arrives: _Turn


class _Position(Struct, forbid_unknown_fields=True):
    turn: _Turn = 1
    owners: Annotated[dict[str, _Seat | None], _A_MAPFUL] = {}
    troops: tuple[_Garrisons, _Garrisons] | None = None
    marches: Annotated[list[_Column], Meta(max_length=4 * MOST_MARCHES)] = []
    clouds: Annotated[list[str], _A_MAPFUL] | None = None
    points: tuple[Count, Count] = (0, 0)
    losses: tuple[GivenTroops, GivenTroops] = (NOBODY, NOBODY)
    over: bool = False


def to_position(state: State) -> object:
    return plain({key: getattr(state, key) for key in _Position.__struct_fields__})


def from_position(settings: Settings, seats: int, raw: object, rng: Random) -> State:
    given = parse(raw, _Position, SetupError, "position")
    if given.turn > settings.turns:
        raise SetupError("position.turn", f"the game ends after turn {settings.turns}")
    state = start(settings, seats, rng)
    state.turn, state.over = given.turn, given.over
    state.points, state.losses = list(given.points), list(given.losses)
    if given.clouds is not None:
        state.clouds = sorted({_region(name, "clouds") for name in given.clouds})
    if given.troops is not None:
        state.troops = [{} for _ in SEATS]
        for seat in SEATS:
            for name, troops in given.troops[seat].items():
                state.station(seat, _region(name, f"troops[{seat}]"), troops)
    state.marches = [
        _column(state, column, f"marches[{index}]") for index, column in enumerate(given.marches)
    ]
    _check_armies(state)
    owners = {_region(name, "owners"): owner for name, owner in given.owners.items()}
    state.owners |= owners
    for capture in occupy(state):
        if capture.region in owners:
            cause = f"seat {capture.seat} is alone there, and so owns it"
            raise SetupError(f"position.owners.{capture.region}", cause)
    return state


def _region(text: str, place: str) -> str:
    return region_named(text, SetupError, f"position.{place}")


def _column(state: State, given: _Column, place: str) -> Column:
    origin, goal = _region(given.origin, f"{place}.from"), _region(given.goal, f"{place}.to")
    check_border(origin, goal, SetupError, f"position.{place}.to")
    if not any(given.troops):
        raise SetupError(f"position.{place}.troops", "a march needs at least one unit")
    # Where a battle waits, this turn's marches have been played.
    earliest = state.turn + bool(state.battles)
    latest = state.turn + max(max(ground.march_turns) for _, ground in state.figures.grounds)
    if not earliest <= given.arrives <= latest:
        raise SetupError(f"position.{place}.arrives", f"give a turn from {earliest} to {latest}")
    return Column(given.seat, origin, goal, given.troops, given.arrives)


def _check_armies(state: State) -> None:
    for seat in SEATS:
        marching = [column.troops for column in state.marches if column.seat == seat]
        if max(total([*state.troops[seat].values(), *marching])) > MOST_OF_AN_ARM:
            cause = f"a side may have {MOST_OF_AN_ARM} of each type at most"
            raise SetupError(f"position.troops[{seat}]", cause)
