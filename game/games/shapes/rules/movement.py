"""Where vehicles can go."""

from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.pieces import SHIPS, Kind, Piece


def suits(field: Field, kind: Kind, at: Cell) -> bool:
    return (at in field.land.water) == (kind in SHIPS)


def routes(field: Field, vehicle: Piece) -> dict[Cell, Cell]:
    """Each square on which a move could end, whatever is there, and the square before it."""
    came_from, edge = {vehicle.at: vehicle.at}, [vehicle.at]
    for _ in range(field.figures[vehicle.kind].reach):
        reached = []
        for at in edge:
            for to, between in field.land.steps[at].items():
                if to not in came_from and field.is_gap(between):
                    came_from[to] = at
                    reached.append(to)
        edge = [at for at in reached if at not in field.squares and suits(field, vehicle.kind, at)]
    del came_from[vehicle.at]
    return came_from


def shifted(carrier: Piece, start: Cell, to: Cell) -> list[Cell]:
    return [(row + to[0] - start[0], column + to[1] - start[1]) for row, column in carrier.cells]
