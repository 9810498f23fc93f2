"""A game's first state: a world's start, or a scenario's `position` laid over it."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, cast

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from game.engine.codec import plain
from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.games.hotciv.rules.combat import DIE
from game.games.hotciv.rules.economy import LARGEST_CITY
from game.games.hotciv.rules.events import Ending
from game.games.hotciv.rules.land import IMPASSABLE, LARGEST_SIDE, TERRAIN_NAMES, Map, land_of
from game.games.hotciv.rules.orders import ACTIONS_PER_TURN, Place
from game.games.hotciv.rules.pieces import FIGURES, City, Focus, Kind, Unit
from game.games.hotciv.rules.settings import BLUE, RED, Settings
from game.games.hotciv.rules.state import State
from game.games.hotciv.rules.victory import ROUND_LIMIT, ending_of
from game.games.hotciv.rules.view import view
from game.games.hotciv.rules.worlds import WORLDS

_Seat = Annotated[int, Meta(ge=RED, le=BLUE)]
_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_SIDE = Meta(min_length=1, max_length=LARGEST_SIDE)
_ONE_A_CELL = Meta(max_length=LARGEST_SIDE**2)


class _City(Struct, forbid_unknown_fields=True):
    at: Place
    owner: _Seat
    size: Annotated[int, Meta(ge=1, le=LARGEST_CITY)] = 1
    treasury: _Count = 0
    food: _Count = 0
    producing: Kind = "archer"
    focus: Focus = "production"


class _Unit(Struct, forbid_unknown_fields=True):
    at: Place
    owner: _Seat
    type: Kind
    moves: Annotated[int, Meta(ge=0, le=1)] = 1
    fortified: bool = False
    id: _Count = 0
    attack: int = 0
    defence: int = 0


class _Position(Struct, forbid_unknown_fields=True):
    map: Annotated[list[Annotated[str, _SIDE]], _SIDE] | None = None
    cities: Annotated[list[_City], _ONE_A_CELL] | None = None
    units: Annotated[list[_Unit], _ONE_A_CELL] | None = None
    round: Annotated[int, Meta(ge=0, le=ROUND_LIMIT)] = 0
    turn: _Seat = RED
    actions: Annotated[int, Meta(ge=0, le=ACTIONS_PER_TURN)] = 0
    attacks: tuple[_Count, _Count] = (0, 0)
    dice: Annotated[list[Annotated[int, Meta(ge=DIE[0], le=DIE[-1])]], Meta(max_length=1000)] = []
    ending: Ending | None = None
    year: int = 0


def start(settings: Settings, seats: int, rng: Random) -> State:
    return from_position(settings, seats, {}, rng)


def to_position(state: State) -> dict[str, Any]:
    known = cast("dict[str, Any]", plain(view(state, None))) | {"dice": list(state.dice)}
    return {key: known[key] for key in _Position.__struct_fields__}


def from_position(settings: Settings, seats: int, raw: object, rng: Random) -> State:
    given, world = parse(raw, _Position, SetupError, "position"), WORLDS[settings.world]
    rows = world.map if given.map is None else _checked_map(given.map)
    cities = world.cities if given.cities is None else [City(*astuple(c)) for c in given.cities]
    units = world.units if given.units is None else _numbered(given.units)
    _check_places("cities", cities, rows)
    _check_places("units", units, rows)
    _check_units(units, cities)
    if given.ending and given.ending.winner not in (RED, BLUE, None):
        raise SetupError("position.ending.winner", "there is no such seat")
    state = State(
        settings=settings,
        figures=dict(FIGURES),
        map=rows,
        cities=tuple(sorted(cities, key=lambda city: city.at)),
        units=tuple(sorted(units, key=lambda unit: unit.at)),
        round=given.round,
        turn=given.turn,
        actions=given.actions,
        attacks=given.attacks,
        dice=given.dice,
        last_id=max((unit.id for unit in units), default=0),
    )
    return replace(state, ending=given.ending or ending_of(state))


def _checked_map(rows: list[str]) -> Map:
    for index, row in enumerate(rows):
        place = f"position.map[{index}]"
        if len(row) != len(rows[0]):
            raise SetupError(place, f"has {len(row)} cells, and the first row has {len(rows[0])}")
        for tile in row:
            if tile not in TERRAIN_NAMES:
                raise SetupError(place, f"unknown terrain {tile!r}; use {' '.join(TERRAIN_NAMES)}")
    return tuple(rows)


def _numbered(given: list[_Unit]) -> list[Unit]:
    """Ids only tell units apart, so they are dealt afresh unless they do."""
    ids = [unit.id for unit in given]
    if 0 in ids or len(set(ids)) < len(ids):
        ids = list(range(1, len(ids) + 1))
    return [
        Unit(
            id_, unit.at, unit.owner, unit.type, 0 if unit.fortified else unit.moves, unit.fortified
        )
        for id_, unit in zip(ids, given, strict=True)
    ]


def _check_places(key: str, pieces: Sequence[City | Unit], rows: Map) -> None:
    terrain, taken = land_of(rows).terrain, set()
    for index, piece in enumerate(pieces):
        place, at = f"position.{key}[{index}].at", piece.at
        if at not in terrain:
            raise SetupError(place, f"{at} is off the map")
        if terrain[at] in IMPASSABLE:
            raise SetupError(
                place, f"nothing can stand on the {TERRAIN_NAMES[terrain[at]]} at {at}"
            )
        if at in taken:
            raise SetupError(place, f"two {key} share {at}")
        taken.add(at)


def _check_units(units: Sequence[Unit], cities: Sequence[City]) -> None:
    owners = {city.at: city.owner for city in cities}
    for index, unit in enumerate(units):
        place = f"position.units[{index}]"
        if owners.get(unit.at, unit.owner) != unit.owner:
            raise SetupError(f"{place}.at", f"{unit.at} is the enemy's city")
        if unit.fortified and unit.type != "archer":
            raise SetupError(f"{place}.fortified", "only an archer can fortify")
