"""Time and space. Distances are km, and angles are degrees clockwise from east."""

import math
from collections.abc import Sequence

Point = tuple[float, float]
Cell = tuple[int, int]
Polygon = tuple[Point, ...]

CELL_KM = 20.0
MAX_MAP_SIDE = 120
TICKS_PER_HOUR = 20
TICKS_PER_TURN = 200
HOURS_PER_TURN = TICKS_PER_TURN // TICKS_PER_HOUR
EPSILON = 1e-9

SAND, MOUNTAIN, BASE, UNSEEN = "s", "m", "b", "?"


def clock(turn: int, tick: int = 0) -> int:
    """Ticks since the game began."""
    return (turn - 1) * TICKS_PER_TURN + tick


def cell_of(point: Point, size: int) -> Cell:
    """The map's east and south edges belong to its last cells."""
    x, y = math.trunc(point[0] / CELL_KM), math.trunc(point[1] / CELL_KM)
    return (x if x < size else size - 1, y if y < size else size - 1)


def index_of(cell: Cell, size: int) -> int:
    """The cell's place in a row-major list."""
    return cell[1] * size + cell[0]


def index_at(point: Point, size: int) -> int:
    x, y = math.trunc(point[0] / CELL_KM), math.trunc(point[1] / CELL_KM)
    return (y if y < size else size - 1) * size + (x if x < size else size - 1)


def cell_at(index: int, size: int) -> Cell:
    return (index % size, index // size)


def cell_key(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def centre(cell: Cell) -> Point:
    return ((cell[0] + 0.5) * CELL_KM, (cell[1] + 0.5) * CELL_KM)


def nearest_in(cell: Cell, point: Point, inset_km: float) -> Point:
    left, top = cell[0] * CELL_KM, cell[1] * CELL_KM
    return (
        min(max(point[0], left + inset_km), left + CELL_KM - inset_km),
        min(max(point[1], top + inset_km), top + CELL_KM - inset_km),
    )


def on_map(point: Point, size: int) -> bool:
    return 0 <= point[0] <= size * CELL_KM and 0 <= point[1] <= size * CELL_KM


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def turn_between(facing: float, wanted: float) -> float:
    """The shorter turn, from -180 to 180."""
    return (wanted - facing + 180) % 360 - 180


def offset(point: Point, direction: float, km: float) -> Point:
    angle = math.radians(direction)
    return (point[0] + km * math.cos(angle), point[1] + km * math.sin(angle))


def between(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def middle(points: Sequence[Point]) -> Point:
    return (sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points))
