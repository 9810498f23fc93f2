"""New maps, and the starts of bots' tests. These run in the process pool."""

from collections.abc import Mapping
from random import Random
from typing import Any

from game.engine.errors import SetupError
from game.engine.sentences import counted_sentence
from game.games.kisarra.board.mapfiles import as_file
from game.games.kisarra.rules import mapgen, opening
from game.games.kisarra.rules.mapfile import Layout, bases_of
from game.games.kisarra.rules.measures import SAND
from game.games.kisarra.rules.position import from_position, to_position
from game.games.kisarra.rules.settings import Settings, parse_settings
from game.games.kisarra.rules.state import State

_FEWEST_CELLS_PER_PLAYER = 150


def begin(size: int | None, seats: int, rng: Random | None) -> object:
    size = size or mapgen.map_side(seats, Settings().cells_per_player)
    if rng is None:
        return as_file(Layout([SAND * size] * size, [0] * size**2, [0] * size**2))
    smallest = mapgen.map_side(seats, _FEWEST_CELLS_PER_PLAYER)
    if size < smallest:
        cause = counted_sentence(
            "a generated map for %(count)d player needs a size of %(size)d or more",
            "a generated map for %(count)d players needs a size of %(size)d or more",
            seats,
            size=smallest,
        )
        raise SetupError("", cause)
    return as_file(mapgen.generate(seats, size**2 // seats, rng))


def trial_start(raw: Mapping[str, object], file: Any, shift: int, rng: Random) -> State:
    """The rules deal the bases at random, so the sides then change seats."""
    bases = bases_of(file["terrain"])
    settings = parse_settings({**raw, "map": file}, len(bases))
    dealt = opening.start(settings, len(bases), rng)
    seats = [(bases.index(player.base) - shift) % len(bases) for player in dealt.players]
    position: Any = to_position(dealt)
    position["players"] = [position["players"][seats.index(seat)] for seat in range(len(bases))]
    for unit in position["units"].values():
        unit["owner"] = seats[unit["owner"]]
    return from_position(settings, len(bases), position, rng)
