"""The actions that are open to the seat whose turn it is."""

from collections.abc import Iterator
from typing import get_args

from game.games.shapes.rules import orders
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import CELLS, NEIGHBOURS, SIDES, Cell, distance, in_line, within
from game.games.shapes.rules.legality import bar
from game.games.shapes.rules.pieces import ARTILLERY_RANGE, BASES, Piece, Product


def offers(field: Field) -> list[orders.Action]:
    ideas: list[orders.Action] = [orders.End(), orders.Undo()]
    ideas += [*map(orders.Claim, field.land.sites), *map(orders.Trap, CELLS)]
    for at, piece in field.squares.items():
        if piece.owner == field.turn:
            ideas += commands(field, at)
    return [action for action in ideas if not bar(field, action)]


def commands(field: Field, at: Cell) -> Iterator[orders.Command]:
    """All that a piece of this kind could do from this square, legal now or not."""
    piece = field.squares[at]
    if piece.kind in ("boat", "car", "tank", "carrier"):
        reach = within(at, field.figures[piece.kind].reach)
        yield from (orders.Move(at, to) for to in reach if to != at)
    if piece.kind != "plane":
        for troops in range(piece.troops, 0, -1):
            yield from (orders.March(at, to, troops) for to in NEIGHBOURS[at])
    for plane in range(len(piece.payloads)):
        yield from _flights(field, at, plane)
    if piece.kind in BASES:
        yield from _base_commands(piece)
    match piece.kind:
        case "troop":
            yield from (orders.Found(at), orders.Paint(at))
        case "tank":
            yield from (orders.Shoot(at, to) for to in NEIGHBOURS[at])
        case "artillery":
            reach = within(at, ARTILLERY_RANGE)
            yield from (orders.Shoot(at, to) for to in reach if in_line(at, to) and to != at)
        case "carrier":
            yield from (orders.Rotate(at, to) for to in SIDES[at])
            yield from (orders.Arm(at, plane) for plane in range(len(piece.planes)))


def _flights(field: Field, at: Cell, plane: int) -> Iterator[orders.Fly]:
    reach = field.figures["plane"].reach
    yield from (orders.Fly(at, to, plane) for to in within(at, reach))
    for over in within(at, reach):
        target = field.squares.get(over)
        if target and target.kind == "troop" and target.owner != field.turn:
            landings = within(over, reach - distance(at, over))
            yield from (orders.Fly(at, to, plane, over) for to in landings)


def _base_commands(base: Piece) -> Iterator[orders.Command]:
    for product in get_args(Product):
        for to in NEIGHBOURS[base.at]:
            sterns = SIDES[to] if product == "carrier" else (None,)
            yield from (orders.Produce(base.at, to, product, stern) for stern in sterns)
    if base.kind == "base":
        yield orders.Advance(base.at)
    if base.kind == "home":
        yield from (orders.MoveHome(base.at, to) for to in CELLS)
    else:
        yield orders.MakeArtillery(base.at)
