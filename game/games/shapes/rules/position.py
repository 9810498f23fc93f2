"""A game's first state: generated, or from a scenario's `position`."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.codec import plain
from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import CELLS, SIDES, SIZE, ZONES, on_board, zone_of
from game.games.shapes.rules.land import LAND, WATER, Map, generate
from game.games.shapes.rules.legality import free_sites
from game.games.shapes.rules.movement import suits
from game.games.shapes.rules.orders import Place
from game.games.shapes.rules.pieces import CARRIER_PLANES, FIGURES, NAMES, TANK_SHOTS, Piece
from game.games.shapes.rules.settings import MOST_ROUNDS, Settings
from game.games.shapes.rules.state import ALL_NEUTRAL, NEUTRAL, State

MOST_POINTS = 999

_Count = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
_PER_SQUARE, _PER_SEAT = Meta(max_length=len(CELLS)), Meta(max_length=len(ZONES))


class _Position(Struct, forbid_unknown_fields=True):
    map: Map | None = None
    ground: Map = ALL_NEUTRAL
    claims: Annotated[tuple[Place, ...], _PER_SQUARE] = ()
    pieces: Annotated[tuple[Piece, ...], _PER_SQUARE] = ()
    round: Annotated[int, Meta(ge=0, le=MOST_ROUNDS + 1)] | None = None
    turn: _Count = 0
    points: Annotated[tuple[_Count, ...], _PER_SEAT] | None = None
    out: Annotated[tuple[_Count, ...], _PER_SEAT] = ()
    acted: _Count = 0


def start(settings: Settings, seats: int, rng: Random) -> State:
    return from_position(settings, seats, {}, rng)


def to_position(state: State) -> object:
    known = {name: getattr(state, name) for name in _Position.__struct_fields__}
    return plain(known | {"pieces": [replace(piece, id=0) for piece in state.pieces]})


def from_position(settings: Settings, seats: int, raw: object, rng: Random) -> State:
    given = parse(raw, _Position, SetupError, "position")
    state = State(
        settings=settings,
        figures=FIGURES,
        map=generate(rng) if given.map is None else given.map,
        ground=given.ground,
        claims=given.claims,
        round=int(bool(given.pieces)) if given.round is None else given.round,
        turn=given.turn,
        points=(0,) * seats if given.points is None else given.points,
        out=given.out,
        acted=given.acted,
        deeds=((),) * seats,
    )
    playing = [seat for seat in range(seats) if seat not in state.out]
    _require(len(state.points) == seats, "points", "give a number for each seat")
    _require(len(playing) + len(state.out) == seats, "out", "name seats of this game, once each")
    _require(state.turn in playing, "turn", "name a seat that is still playing")
    _check_rows("map", state.map, LAND + WATER)
    _check_rows("ground", state.ground, NEUTRAL + "".join(map(str, playing)))
    field = Field(state)
    for index, piece in enumerate(given.pieces):
        if fault := _fault_in(field, piece, playing):
            raise SetupError(f"position.pieces[{index}]", fault)
        field.put(replace(piece, id=index + 1))
    _check_holdings(field, playing)
    if given.points is None and state.round:
        field.purses[state.turn] = field.income(state.turn)
    return replace(state, pieces=tuple(field.pieces), points=tuple(field.purses))


def _require(holds: bool, key: str, cause: str) -> None:
    if not holds:
        raise SetupError(f"position.{key}", cause)


def _check_rows(key: str, rows: Map, marks: str) -> None:
    _require(len(rows) == SIZE, key, f"give {SIZE} rows")
    for index, row in enumerate(rows):
        fits = len(row) == SIZE and set(row) <= set(marks)
        _require(fits, f"{key}[{index}]", f"give {SIZE} of the characters {' '.join(marks)}")


def _fault_in(field: Field, piece: Piece, playing: list[int]) -> str:
    name, carrier = NAMES[piece.kind], piece.kind == "carrier"
    fewest, most = int(piece.kind == "troop"), FIGURES[piece.kind].room
    if piece.owner not in playing:
        return "its owner is not a seat that is still playing"
    if not all(map(on_board, piece.cells)):
        return "it is off the board"
    if piece.stern not in (SIDES[piece.at] if carrier else (None,)):
        return "a carrier, and nothing else, has a `stern` on one side of it"
    if any(at in field.squares for at in piece.cells):
        return "its square is taken"
    if piece.kind != "trap" and not all(suits(field, piece.kind, at) for at in piece.cells):
        return f"the {name} is on the wrong terrain"
    if not fewest <= piece.troops <= most:
        return f"give it from {fewest} to {most} `troops`"
    if len(piece.planes) > CARRIER_PLANES * carrier:
        return f"a carrier holds {CARRIER_PLANES} planes, and nothing else holds any"
    if not all(0 <= troops <= FIGURES["plane"].room for troops in piece.planes):
        return f"a plane holds from 0 to {FIGURES['plane'].room} troops"
    if not 0 <= piece.shots <= TANK_SHOTS * (piece.kind == "tank"):
        return f"only a tank has `shots`, up to {TANK_SHOTS}"
    return ""


def _check_holdings(field: Field, playing: list[int]) -> None:
    housed = playing if field.round else playing[: field.turn]
    homes = sorted(piece.owner for piece in field.pieces if piece.kind == "home")
    _require(homes == housed, "pieces", "each seat that has claimed needs exactly one home base")
    bases = {piece.at for piece in field.pieces if piece.kind in ("base", "advanced")}
    _require(bases.issuperset(field.claims), "claims", "only a base other than home has a claim")
    dry = all(field.ground[row][column] == NEUTRAL for row, column in field.land.water)
    _require(dry, "ground", "water is nobody's territory")
    if not field.round:
        _require(not field.out, "out", "no seat is out before the first round")
        free = {zone_of(site) for site in free_sites(field)}
        enough = len(free) >= len(playing) - len(housed)
        _require(enough, "map", "each seat still to claim needs an empty zone with a site")
