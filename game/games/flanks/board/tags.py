"""The labels on marches' arrows, and where they hide the least."""

from collections.abc import Sequence
from itertools import product
from math import hypot
from typing import NamedTuple

from game.games.flanks.board.hexes import Hex

TAG_HEIGHT = 19
_DIGIT_WIDTH = 8
_SHIFTS = sorted(product(range(-48, 49, 12), range(-40, 41, 10)), key=lambda shift: hypot(*shift))
_FARTHEST = max(hypot(*shift) for shift in _SHIFTS)
_AREA_WORTH_A_STEP = 4
"""A tag moves one unit farther from its arrow to uncover this much."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def overlap(self, other: "Box") -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        if across <= 0 or down <= 0:
            return 0
        return min(across, self.width, other.width) * min(down, self.height, other.height)


class Tag(NamedTuple):
    """A label on an arrow, placed from the arrow's middle."""

    text: str
    x: int = 0
    y: int = 0

    @property
    def width(self) -> int:
        return 10 + _DIGIT_WIDTH * len(self.text)

    @property
    def left(self) -> int:
        return self.x - self.width // 2

    def box(self, arrow_x: int, arrow_y: int) -> Box:
        return Box(arrow_x + self.x, arrow_y + self.y, self.width, TAG_HEIGHT)


def lettering(hexes: Sequence[Hex]) -> list[Box]:
    """Where `_map.html` draws the regions' names and forces."""
    names = [Box(each.x - 32, each.y - 64, 40, 22) for each in hexes]
    return names + [
        Box(each.x, each.y, 2 * force.half_width, 66) for each in hexes for force in each.forces
    ]


def moved_clear(tag: Tag, arrow_x: int, arrow_y: int, taken: Sequence[Box]) -> Tag:
    start = tag.box(arrow_x, arrow_y)
    reach = start._replace(width=start.width + 2 * _FARTHEST, height=start.height + 2 * _FARTHEST)
    near = [box for box in taken if box.overlap(reach)]
    best, least = tag, float("inf")
    for east, south in _SHIFTS:
        cost = _AREA_WORTH_A_STEP * hypot(east, south)
        if cost >= least:
            break
        moved = Tag(tag.text, tag.x + east, tag.y + south)
        cost += sum(map(moved.box(arrow_x, arrow_y).overlap, near))
        if cost < least:
            best, least = moved, cost
    return best
