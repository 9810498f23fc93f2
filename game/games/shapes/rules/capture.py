"""Rings and sieges, by the seat whose turn it is."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.games.shapes.rules.events import Event, EventKind
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import NEIGHBOURS, SIDES, Cell, on_board
from game.games.shapes.rules.pieces import FORTS, SHIPS, Kind, Piece

SIEGE = 4
BLOCKS = ((1, 1), (1, 2), (2, 1), (2, 2))
RINGABLE: tuple[Kind, ...] = ("troop", "trap", *SHIPS, *FORTS)


def besiegers(field: Field, fort: Cell, seat: int) -> int:
    near = (field.squares.get(at) for at in NEIGHBOURS[fort])
    return sum(piece.captors for piece in near if piece and piece.owner == seat)


class Grip(NamedTuple):
    """How far a seat is with a siege."""

    held: int
    needed: int
    cramped: bool = False
    """It is counted in squares, and not in troops and boats."""

    @property
    def closed(self) -> bool:
        return self.held >= self.needed


def cramped_posts(field: Field, fort: Piece) -> list[Cell]:
    """The fort's neighbours that are free of its owner's forts, if those are fewer than usual."""
    posts = [at for at in NEIGHBOURS[fort.at] if not _is_fort_of(field, at, fort.owner)]
    return posts if len(posts) < SIEGE else []


def grip(field: Field, fort: Piece, seat: int) -> Grip:
    """By whichever way is nearer to taking the fort."""
    usual = Grip(besiegers(field, fort.at, seat), SIEGE)
    if not (posts := cramped_posts(field, fort)):
        return usual
    near = (piece for at in posts if (piece := field.squares.get(at)) and piece.owner == seat)
    held = sum(bool(piece.captors) or piece.kind in FORTS for piece in near)
    cramped = Grip(held, len(posts), cramped=True)
    return usual if usual.closed or SIEGE - usual.held < cramped.needed - held else cramped


def _is_fort_of(field: Field, at: Cell, seat: int) -> bool:
    piece = field.squares.get(at)
    return piece is not None and piece.owner == seat and piece.kind in FORTS


def capture(field: Field, *, sieges: bool = False) -> None:
    """Captives may close further rings and sieges, which then count too."""
    while True:
        falling: list[tuple[EventKind, Piece]] = [("ringed", piece) for piece in ringed(field)]
        if sieges:
            falling += [("besieged", fort) for fort in _besieged(field)]
        if not falling:
            return
        # A home base goes first, so that the claims of its other bases pass on with it.
        for way, piece in sorted(falling, key=lambda each: (each[1].kind != "home", each[1].at)):
            if field.squares[piece.at].owner != field.turn:
                _take(field, piece, way)


def ringed(field: Field) -> Iterator[Piece]:
    pieces = field.pieces
    held = {piece.at for piece in pieces if piece.owner == field.turn and piece.captors}
    for piece in pieces:
        exposed = piece.owner != field.turn and piece.kind in RINGABLE
        if exposed and not held.isdisjoint(SIDES[piece.at]):
            rings = rings_round(piece.at)
            if any(ring <= held and block.issuperset(piece.cells) for block, ring in rings):
                yield piece


def can_be_ringed(at: Cell) -> bool:
    return any(all(map(on_board, ring)) for _, ring in rings_round(at))


@cache
def rings_round(at: Cell) -> list[tuple[set[Cell], set[Cell]]]:
    """Each block that holds the square, with its ring. One past the edge can never be held."""
    rings = []
    for height, width in BLOCKS:
        for up, left in product(range(height), range(width)):
            top, first = at[0] - up, at[1] - left
            rows, columns = range(top, top + height), range(first, first + width)
            ring = {*product(rows, (first - 1, first + width))}
            ring |= {*product((top - 1, top + height), columns)}
            rings.append((set(product(rows, columns)), ring))
    return rings


def _besieged(field: Field) -> list[Piece]:
    forts = (piece for piece in field.pieces if piece.kind in FORTS and piece.owner != field.turn)
    return [fort for fort in forts if grip(field, fort, field.turn).closed]


def _take(field: Field, piece: Piece, way: EventKind) -> None:
    seat, victim = field.turn, piece.owner
    event = Event(way, seat, at=piece.at, troops=piece.troops, target=piece.kind, victim=victim)
    field.events.append(event)
    if piece.kind != "home":
        field.drop_claim(piece.at)
        field.put(replace(piece, owner=seat))
        return
    field.put(replace(piece, kind="base"))
    for each in field.pieces:
        if each.owner == victim:
            field.put(replace(each, owner=seat))
    field.ground = tuple(row.replace(str(victim), str(seat)) for row in field.ground)
    field.out += (victim,)
    field.purses[victim] = 0
    field.events.append(Event("conquered", seat, at=piece.at, victim=victim))
