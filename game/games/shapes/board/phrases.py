"""Squares and pieces in words."""

from string import ascii_uppercase

from game.boards.wording import counted, with_article
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.pieces import NAMES, Kind, Piece


def square_name(at: Cell) -> str:
    return f"{ascii_uppercase[at[1]]}{at[0] + 1}"


def some(kind: Kind, troops: int) -> str:
    return counted(troops, "troop") if kind == "troop" else with_article(NAMES[kind])


def piece_name(piece: Piece) -> str:
    if piece.kind == "troop":
        return counted(piece.troops, "troop")
    counts = ((piece.troops, "troop"), (len(piece.planes), "plane"))
    cargo = " and ".join(counted(count, noun) for count, noun in counts if count)
    return f"{NAMES[piece.kind]} with {cargo}" if cargo else NAMES[piece.kind]
