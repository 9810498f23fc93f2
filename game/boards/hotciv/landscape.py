"""A map as a drawing: a wandering coast, and scenery scattered over the grid."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.rulesets.hotciv.land import FOREST, HILLS, MOUNTAIN, OCEAN, PLAINS, Cell, Map, land_of

CELL = 64
"""A square's side in the drawing's units."""
WANDER = 5
SCENERY = {
    OCEAN: ("wave", "", "", ""),
    PLAINS: ("tufts", "tufts", "flowers", "meadow", ""),
    FOREST: ("pines", "oaks"),
    HILLS: ("hills",),
    MOUNTAIN: ("mountain",),
}
_STRAY = {OCEAN: 8, PLAINS: 9}

_Point = tuple[float, float]


class Landscape(NamedTuple):
    coast: str
    grid: str
    scenery: list[tuple[str, str]]
    """A drawing's name and its transform, from the back to the front."""


def centre(at: Cell) -> tuple[int, int]:
    return at[1] * CELL + CELL // 2, at[0] * CELL + CELL // 2


@lru_cache(maxsize=8)
def landscape_of(rows: Map) -> Landscape:
    rng, terrain = Random(1), land_of(rows).terrain
    shores = _shores({at for at, tile in terrain.items() if tile != OCEAN})
    height, width = len(rows) * CELL, len(rows[0]) * CELL
    grid = [f"M0 {y}H{width}" for y in range(0, height + 1, CELL)]
    grid += [f"M{x} 0V{height}" for x in range(0, width + 1, CELL)]
    scenery = []
    for at, tile in terrain.items():
        if name := rng.choice(SCENERY[tile]):
            stray = _STRAY.get(tile, 1)
            x, y = (part + rng.randint(-stray, stray) for part in centre(at))
            # The sun shines from the west, so only what casts no shadow is mirrored.
            mirror = " scale(-1 1)" if tile in _STRAY and rng.random() < 0.5 else ""
            scenery.append((name, f"translate({x} {y}){mirror}"))
    return Landscape("".join(_curve(shore, rng) for shore in shores), "".join(grid), scenery)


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
            # Turning left first joins land that touches at a corner, which units can cross.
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
