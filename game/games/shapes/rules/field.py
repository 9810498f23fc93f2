"""A working copy of a game, indexed by square, for the rules to read and change."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from game.games.shapes.rules.events import Event
from game.games.shapes.rules.grid import CELLS, Cell, within
from game.games.shapes.rules.land import Map, land_of
from game.games.shapes.rules.pieces import Kind, Piece
from game.games.shapes.rules.state import NEUTRAL, State

BASE_INCOME = 5


class Field:
    def __init__(self, state: State) -> None:
        self.state, self.figures, self.land = state, state.figures, land_of(state.map)
        self.turn, self.round, self.out = state.turn, state.round, state.out
        self.ground, self.claims, self.purses = state.ground, state.claims, list(state.points)
        self.squares = {piece.at: piece for piece in state.pieces}
        self.squares.update((piece.stern, piece) for piece in state.pieces if piece.stern)
        self.events: list[Event] = []

    @property
    def points(self) -> int:
        return self.purses[self.turn]

    @property
    def pieces(self) -> list[Piece]:
        return [piece for at, piece in self.squares.items() if at == piece.at]

    @property
    def territory(self) -> Mapping[Cell, int]:
        claims = tuple((at, self.squares[at].owner) for at in self.claims)
        return _territory(self.state.map, self.ground, claims)

    def income(self, seat: int) -> int:
        owned = (piece for piece in self.pieces if piece.owner == seat)
        return BASE_INCOME + sum(self.figures[piece.kind].income for piece in owned)

    def room_in(self, piece: Piece) -> int:
        return self.figures[piece.kind].room - piece.troops

    def is_gap(self, between: tuple[Cell, ...], vacated: Collection[Cell] = ()) -> bool:
        """Whether a step can pass between these squares."""
        return not between or any(at not in self.squares or at in vacated for at in between)

    def put(self, piece: Piece) -> None:
        for at in piece.cells:
            self.squares[at] = piece

    def remove(self, piece: Piece) -> None:
        for at in piece.cells:
            del self.squares[at]

    def create(self, kind: Kind, at: Cell, troops: int = 0, stern: Cell | None = None) -> None:
        newest = max((piece.id for piece in (*self.state.pieces, *self.pieces)), default=0)
        self.put(Piece(kind, self.turn, at, troops, stern, id=newest + 1))

    def add_troops(self, at: Cell, troops: int) -> None:
        if host := self.squares.get(at):
            self.put(replace(host, troops=host.troops + troops))
        else:
            self.create("troop", at, troops)

    def take_troops(self, at: Cell, troops: int) -> None:
        host = self.squares[at]
        if host.kind == "troop" and host.troops == troops:
            self.remove(host)
        else:
            self.put(replace(host, troops=host.troops - troops))

    def paint(self, cells: Iterable[Cell]) -> None:
        rows = [list(row) for row in self.ground]
        for row, column in cells:
            rows[row][column] = str(self.turn)
        self.ground = tuple("".join(row) for row in rows)

    def drop_claim(self, base: Cell) -> None:
        self.claims = tuple(at for at in self.claims if at != base)


@lru_cache(maxsize=32)
def _territory(rows: Map, ground: Map, claims: tuple[tuple[Cell, int], ...]) -> dict[Cell, int]:
    water = land_of(rows).water
    owners = {at: int(mark) for at in CELLS if (mark := ground[at[0]][at[1]]) != NEUTRAL}
    for base, owner in claims:
        owners.update((at, owner) for at in within(base, 1) if at not in water)
    return owners
