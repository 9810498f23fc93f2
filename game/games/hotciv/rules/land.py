"""Terrain, and which cells of a map touch and lead to which."""

from collections import deque
from functools import lru_cache

from game.engine.sentences import gettext_noop

Cell = tuple[int, int]
"""Row, then column."""
Map = tuple[str, ...]

LARGEST_SIDE = 16
OCEAN, PLAINS, FOREST, HILLS, MOUNTAIN = ".", "o", "f", "h", "M"
TERRAIN_NAMES = {
    PLAINS: gettext_noop("plains"),
    FOREST: gettext_noop("forest"),
    HILLS: gettext_noop("hills"),
    MOUNTAIN: gettext_noop("mountain"),
    OCEAN: gettext_noop("ocean"),
}
IMPASSABLE = (OCEAN, MOUNTAIN)
COMPASS = {
    (-1, 0): "north",
    (-1, 1): "north-east",
    (0, 1): "east",
    (1, 1): "south-east",
    (1, 0): "south",
    (1, -1): "south-west",
    (0, -1): "west",
    (-1, -1): "north-west",
}


class Land:
    def __init__(self, rows: Map) -> None:
        self.terrain = {
            (row, column): tile for row, line in enumerate(rows) for column, tile in enumerate(line)
        }
        self.around = {
            (row, column): [
                cell
                for down, east in COMPASS
                if (cell := (row + down, column + east)) in self.terrain
            ]
            for row, column in self.terrain
        }
        """From north, clockwise."""
        self.exits = {
            at: [cell for cell in cells if self.terrain[cell] not in IMPASSABLE]
            for at, cells in self.around.items()
        }
        self._steps: dict[Cell, dict[Cell, int]] = {}

    def steps_to(self, goal: Cell) -> dict[Cell, int]:
        """For each cell that leads there, nearest first, if no unit is in the way."""
        if goal not in self._steps:
            steps, frontier = {goal: 0}, deque([goal])
            while frontier:
                at = frontier.popleft()
                for cell in self.exits[at]:
                    if cell not in steps:
                        steps[cell] = steps[at] + 1
                        frontier.append(cell)
            self._steps[goal] = steps
        return self._steps[goal]


@lru_cache(maxsize=8)
def land_of(rows: Map) -> Land:
    return Land(rows)
