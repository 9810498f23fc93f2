"""The outline of a set of squares, as an SVG path."""

from random import Random

from game.boards.squares import CELL, Cell

WANDER = 5

_Point = tuple[float, float]


def coast_path(squares: set[Cell], rng: Random) -> str:
    return "".join(_curve(shore, rng) for shore in _shores(squares))


def border_path(squares: set[Cell]) -> str:
    loops = ([f"{column * CELL} {row * CELL}" for row, column in each] for each in _shores(squares))
    return "".join(f"M{' '.join(loop)}Z" for loop in loops)


def _shores(land: set[Cell]) -> list[list[Cell]]:
    """Loops of the grid's corners, each with land on its right hand."""
    edges = set()
    for row, column in land:
        corners = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
        beyond = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
        edges |= {(corners[i], corners[(i + 1) % 4]) for i in range(4) if beyond[i] not in land}
    shores = []
    while edges:
        edge: tuple[Cell, Cell] | None = min(edges)
        shore = []
        while edge:
            edges.remove(edge)
            start, (row, column) = edge
            shore.append(start)
            down, east = row - start[0], column - start[1]
            # Turning left first joins land that touches at a corner.
            ahead = [(row - east, column + down), (row + down, column + east)]
            ahead.append((row + east, column - down))
            edge = next((step for to in ahead if (step := (edge[1], to)) in edges), None)
        shores.append(shore)
    return shores


def _curve(shore: list[Cell], rng: Random) -> str:
    corners = [(column * CELL, row * CELL) for row, column in shore]
    points: list[_Point] = []
    for index, corner in enumerate(corners):
        following = corners[(index + 1) % len(corners)]
        worn = _midway(corner, _midway(corner, _midway(corners[index - 1], following)))
        for x, y in (worn, _midway(corner, following)):
            points.append((x + rng.randint(-WANDER, WANDER), y + rng.randint(-WANDER, WANDER)))
    path = "M{:g} {:g}".format(*_midway(points[-1], points[0]))
    for point, following_point in zip(points, points[1:] + points[:1], strict=True):
        path += "Q{:g} {:g} {:g} {:g}".format(*point, *_midway(point, following_point))
    return path + "Z"


def _midway(a: _Point, b: _Point) -> _Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
