"""Shortest paths between the centres of open cells."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.rulesets.kisarra.arrays import Floats, Ints, Mask
from game.rulesets.kisarra.measures import CELL_KM, MAX_MAP_SIDE, Cell, cell_at, index_of

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))

_ROUND_A_CELL = sorted(STEPS, key=lambda step: math.atan2(*step))
_NO_ROAD_KM = 1e9
_FIRST_MARGIN_CELLS = 4
_WINDOW_STEP_CELLS = 4
_BLOCKED_STEPS = [
    (from_x, from_y, slot)
    for slot, (dx, dy) in enumerate(STEPS)
    for from_x, from_y in {(-dx, -dy), (-dx, 0), (0, -dy)} - {(0, 0)}
]
"""The steps that a closed cell ends: those into it, and the diagonal ones past its corners."""


class Grid:
    def __init__(self, closed: Mask, size: int) -> None:
        self._size = size
        self._open = ~closed.reshape(size, size)
        self._regions: Ints | None = None
        self._windows: dict[tuple[int, int], csr_array] = {}
        self._trees: dict[int, Ints] = {}
        """From the distance fields of single cells: each cell's next step toward that one."""
        padded = np.pad(self._open, 1)

        def beside(dx: int, dy: int) -> Mask:
            return padded[1 + dy : 1 + dy + size, 1 + dx : 1 + dx + size]

        self._km = np.empty((size, size, len(STEPS)))
        for slot, (dx, dy) in enumerate(STEPS):
            passable = beside(dx, dy)
            if dx and dy:
                passable = passable & beside(dx, 0) & beside(0, dy)
            self._km[:, :, slot] = np.where(passable, CELL_KM * math.hypot(dx, dy), _NO_ROAD_KM)

    def close(self, cell: Cell) -> None:
        x, y = cell
        self._open[y, x] = False
        if self._regions is not None and not self._may_split_a_region(x, y):
            self._regions[index_of(cell, self._size)] = 0
        else:
            self._regions = None
        for dx, dy, slot in _BLOCKED_STEPS:
            if 0 <= x + dx < self._size and 0 <= y + dy < self._size:
                self._km[y + dy, x + dx, slot] = _NO_ROAD_KM

    def _may_split_a_region(self, x: int, y: int) -> bool:
        """Not if the open cells round this one form a single arc, which leads round it."""
        size = self._size
        ring = [
            0 <= x + dx < size and 0 <= y + dy < size and self._open.item(y + dy, x + dx)
            for dx, dy in _ROUND_A_CELL
        ]
        return sum(now and not before for before, now in pairwise([ring[-1], *ring])) > 1

    @property
    def regions(self) -> Ints:
        """Equal for cells that a road joins, and 0 for closed ones."""
        if self._regions is None:
            labels, _ = ndimage.label(self._open)
            self._regions = labels.ravel()
        return self._regions

    def km_field(self, origins: Sequence[int] | Ints) -> Floats:
        """From the nearest origin to every cell, and infinite where no road leads."""
        graph = self._window(0, 0, self._size, self._size)
        field: Floats
        field, tree, _ = dijkstra(
            graph, indices=origins, min_only=True, limit=_NO_ROAD_KM / 2, return_predecessors=True
        )
        if len(origins) == 1:
            self._trees[int(origins[0])] = tree
        return field

    def bends(self, start: Cell, end: Cell) -> list[Cell]:
        """A path's first cell, the cells where it turns, and its last. A road must join the two."""
        return (
            self._recall(start, end) or self._recall(end, start)[::-1] or self._search(start, end)
        )

    def _recall(self, start: Cell, end: Cell) -> list[Cell]:
        """A path that was shortest, and is still open, is still shortest."""
        size = self._size
        here, there = index_of(start, size), index_of(end, size)
        tree = self._trees.get(there)
        if tree is None or tree[here] < 0:
            return []
        path = _walk(tree, here, there)
        slots = {dy * size + dx: slot for slot, (dx, dy) in enumerate(STEPS)}
        steps = [cell * len(STEPS) + slots[onward - cell] for cell, onward in pairwise(path)]
        if self._km.take(steps).max() >= _NO_ROAD_KM:
            return []
        return [cell_at(index, size) for index in _turns(path)]

    def _search(self, start: Cell, end: Cell) -> list[Cell]:
        """Within a window that grows until a way outside it could be only a little shorter."""
        margin = _FIRST_MARGIN_CELLS
        while True:
            left, width = self._span(start[0], end[0], margin)
            top, height = self._span(start[1], end[1], margin)
            here, there = ((y - top) * width + x - left for x, y in (start, end))
            graph = self._window(left, top, width, height)
            limit = _NO_ROAD_KM / 2
            if not width == height == self._size:
                limit = (0.05 * math.dist(start, end) + 2 * margin) * CELL_KM
            _charge_only_detours(graph, here, width, height)
            _, tree = dijkstra(graph, indices=there, limit=limit, return_predecessors=True)
            if tree[here] >= 0 or here == there or width == height == self._size:
                break
            margin *= 3
        turns = _turns(_walk(tree, here, there))
        return [(left + index % width, top + index // width) for index in turns]

    def _span(self, a: int, b: int, margin: int) -> tuple[int, int]:
        wanted = abs(a - b) + 1 + 2 * margin
        length = min(wanted + -wanted % _WINDOW_STEP_CELLS, self._size)
        return min(max(min(a, b) - margin, 0), self._size - length), length

    def _window(self, left: int, top: int, width: int, height: int) -> csr_array:
        """Windows of one shape share a graph, because making one costs more than searching it."""
        neighbours, starts, leaving = _links(width, height)
        km = self._km[top : top + height, left : left + width].flatten()
        km[leaving] = _NO_ROAD_KM
        graph = self._windows.get((width, height))
        if graph is None:
            graph = csr_array((km, neighbours, starts), (width * height,) * 2)
            if width * height <= 1600 or width == height == self._size:
                self._windows[width, height] = graph
        graph.data = km
        return graph


def _charge_only_detours(graph: csr_array, goal: int, width: int, height: int) -> None:
    """Takes from each edge what it gains toward the goal, which turns Dijkstra's search into A*."""
    y, x = divmod(goal, width)
    top, left = MAX_MAP_SIDE - y, MAX_MAP_SIDE - x
    graph.data -= _gains()[top : top + height, left : left + width].ravel()


@lru_cache(maxsize=1)
def _gains() -> Floats:
    """By offset from a goal and by step: how much nearer the step comes, on open ground."""
    dy, dx = np.ogrid[-MAX_MAP_SIDE : MAX_MAP_SIDE + 1, -MAX_MAP_SIDE : MAX_MAP_SIDE + 1]

    def km(dx: Ints, dy: Ints) -> Floats:
        long, short = np.maximum(abs(dx), abs(dy)), np.minimum(abs(dx), abs(dy))
        return (long + (math.sqrt(2) - 1) * short) * CELL_KM

    # Slightly less than the whole gain, so that no edge falls to zero or below.
    return np.stack([km(dx, dy) - km(dx + x, dy + y) for x, y in STEPS], axis=2) * (1 - 1e-6)


def _walk(tree: Ints, leaf: int, root: int) -> list[int]:
    path = [leaf]
    while leaf != root:
        path.append(leaf := tree.item(leaf))
    return path


def _turns(path: list[int]) -> list[int]:
    inner = [b for a, b, c in zip(path, path[1:], path[2:], strict=False) if b - a != c - b]
    return [path[0], *inner, path[-1]]


@lru_cache(maxsize=256)
def _links(width: int, height: int) -> tuple[NDArray[np.int32], NDArray[np.int32], Ints]:
    """A window's edges in sparse-row form, and those among them that would leave it."""
    y, x = np.divmod(np.arange(width * height)[:, None], width)
    to_x, to_y = x + [dx for dx, _ in STEPS], y + [dy for _, dy in STEPS]
    leaving = (to_x < 0) | (to_x >= width) | (to_y < 0) | (to_y >= height)
    neighbours = np.where(leaving, 0, to_y * width + to_x).astype(np.int32).ravel()
    starts = np.arange(0, neighbours.size + 1, len(STEPS), dtype=np.int32)
    return neighbours, starts, np.flatnonzero(leaving)
