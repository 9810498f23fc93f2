"""Shortest paths between the centres of open cells."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from threading import Lock
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.games.kisarra.rules.arrays import Floats, Ints, Mask
from game.games.kisarra.rules.measures import CELL_KM, MAX_MAP_SIDE, Cell, cell_at, index_of

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))

_ROUND_A_CELL = sorted(STEPS, key=lambda step: math.atan2(*step))
_LINKS_CACHE_BYTES = 16 * 2**20
_NO_ROAD_KM = 1e9
_FIRST_MARGIN_CELLS = 4
_WINDOW_SIDES = (12, 16, 20, 26, 32, 40, 50, 64, 88, MAX_MAP_SIDE)
_NEAR_CELLS = 3
_SLOTS = {step: slot for slot, step in enumerate(STEPS)}
_BLOCKED_STEPS = [
    (from_x, from_y, slot)
    for slot, (dx, dy) in enumerate(STEPS)
    for from_x, from_y in {(-dx, -dy), (-dx, 0), (0, -dy)} - {(0, 0)}
]
"""The steps that a closed cell ends: those into it, and the diagonal ones past its corners."""


class _Tree(NamedTuple):
    """Within a window of the map, each cell's next step toward one goal."""

    onward: Ints
    left: int
    top: int
    width: int
    searched_from: Cell | None = None
    """A search's window was cut to suit this cell, and serves only those near it."""

    def path(self, start: Cell, goal: Cell) -> list[Cell]:
        """Empty if the tree does not reach the start."""
        onward, left, top, width, origin = self
        x, y = start[0] - left, start[1] - top
        if origin and not (
            math.dist(start, origin) <= _NEAR_CELLS
            and 0 <= x < width
            and 0 <= y * width < len(onward)
        ):
            return []
        path, index = [start], y * width + x
        while (index := onward.item(index)) >= 0:
            path.append((left + index % width, top + index // width))
        return path if path[-1] == goal else []


class Grid:
    def __init__(self, closed: Mask, size: int) -> None:
        self._size = size
        self._open = ~closed.reshape(size, size)
        self._regions: Ints | None = None
        self._trees: defaultdict[Cell, list[_Tree]] = defaultdict(list)
        """By goal, oldest first: what distance fields and searches have found."""
        self._graphs: dict[tuple[int, ...], tuple[csr_array, Ints]] = {}
        padded = np.zeros((size + 2, size + 2), bool)
        padded[1:-1, 1:-1] = self._open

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
        field, tree = self._spread(self._km.copy(), origins, _NO_ROAD_KM / 2)
        if len(origins) == 1:
            self._trees[cell_at(int(origins[0]), self._size)] = [_Tree(tree, 0, 0, self._size)]
        return field

    def bends(self, start: Cell, end: Cell) -> list[Cell]:
        """A path's first cell, the cells where it turns, and its last. A road must join the two."""
        path = self._recall(start, end) or self._recall(end, start)[::-1]
        return _turns(path or self._search(start, end))

    def _recall(self, start: Cell, end: Cell) -> list[Cell]:
        """A path that was shortest, and is still open, is still shortest."""
        for tree in reversed(self._trees.get(end, ())):
            if path := tree.path(start, end):
                for (x, y), (u, v) in pairwise(path):
                    if self._km.item(y, x, _SLOTS[u - x, v - y]) >= _NO_ROAD_KM:
                        return []
                return path
        return []

    def _search(self, start: Cell, end: Cell) -> list[Cell]:
        """Within a window that grows until a way outside it could be only a little shorter."""
        margin = _FIRST_MARGIN_CELLS
        while True:
            left, width = self._span(start[0], end[0], margin)
            top, height = self._span(start[1], end[1], margin)
            here = (start[1] - top) * width + start[0] - left
            there = (end[1] - top) * width + end[0] - left
            km = self._km[top : top + height, left : left + width]
            km = km - _gains_toward(start[0] - left, start[1] - top, width, height)
            limit = _NO_ROAD_KM / 2
            if not width == height == self._size:
                limit = (0.05 * math.dist(start, end) + 2 * margin) * CELL_KM
            _, tree = self._spread(km, [there], limit)
            if tree[here] >= 0 or here == there or width == height == self._size:
                break
            margin *= 3
        self._trees[end].append(_Tree(tree, left, top, width, start))
        return self._trees[end][-1].path(start, end)

    def _span(self, a: int, b: int, margin: int) -> tuple[int, int]:
        wanted = abs(a - b) + 1 + 2 * margin
        length = min(_WINDOW_SIDES[bisect_left(_WINDOW_SIDES, min(wanted, self._size))], self._size)
        return min(max(min(a, b) - margin, 0), self._size - length), length

    def _spread(
        self, steps_km: Floats, origins: Sequence[int] | Ints, limit: float
    ) -> tuple[Floats, Ints]:
        """By cell: the km from the nearest origin, and the next cell toward it.

        Takes over a window's step lengths, by row, column and step."""
        if steps_km.shape not in self._graphs:
            # Making a sparse array checks it, which costs more than searching it.
            pattern, leaving = _links(steps_km.shape[1], steps_km.shape[0])
            self._graphs[steps_km.shape] = copy(pattern), leaving
        graph, leaving = self._graphs[steps_km.shape]
        no_lengths, graph.data = graph.data, steps_km.ravel()
        graph.data[leaving] = _NO_ROAD_KM
        km, onward, _ = dijkstra(
            graph, indices=origins, min_only=True, limit=limit, return_predecessors=True
        )
        graph.data = no_lengths
        return km, onward


def _gains_toward(x: int, y: int, width: int, height: int) -> Floats:
    """Taking from each step what it gains toward a goal turns Dijkstra's search into A*."""
    top, left = MAX_MAP_SIDE - y, MAX_MAP_SIDE - x
    return _gains()[top : top + height, left : left + width]


@lru_cache(maxsize=1)
def _gains() -> Floats:
    """By offset from a goal and by step: how much nearer the step comes, on open ground."""
    dy, dx = np.ogrid[-MAX_MAP_SIDE : MAX_MAP_SIDE + 1, -MAX_MAP_SIDE : MAX_MAP_SIDE + 1]

    def km(dx: Ints, dy: Ints) -> Floats:
        long, short = np.maximum(abs(dx), abs(dy)), np.minimum(abs(dx), abs(dy))
        return (long + (math.sqrt(2) - 1) * short) * CELL_KM

    # Slightly less than the whole gain, so that no edge falls to zero or below.
    return np.stack([km(dx, dy) - km(dx + x, dy + y) for x, y in STEPS], axis=2) * (1 - 1e-6)


def _turns(path: list[Cell]) -> list[Cell]:
    threes = zip(path, path[1:], path[2:], strict=False)
    inner = [b for a, b, c in threes if a[0] + c[0] != 2 * b[0] or a[1] + c[1] != 2 * b[1]]
    return [path[0], *inner, path[-1]]


def _bytes_of(links: tuple[csr_array, Ints]) -> int:
    pattern, leaving = links
    return sum(part.nbytes for part in (pattern.data, pattern.indices, pattern.indptr, leaving))


@cached(LRUCache(_LINKS_CACHE_BYTES, _bytes_of), lock=Lock())
def _links(width: int, height: int) -> tuple[csr_array, Ints]:
    """A window's edges with no lengths yet, and those among them that would leave it."""
    y, x = np.divmod(np.arange(width * height)[:, None], width)
    to_x, to_y = x + [dx for dx, _ in STEPS], y + [dy for _, dy in STEPS]
    leaving = (to_x < 0) | (to_x >= width) | (to_y < 0) | (to_y >= height)
    neighbours = np.where(leaving, 0, to_y * width + to_x).astype(np.int32).ravel()
    starts = np.arange(0, neighbours.size + 1, len(STEPS), dtype=np.int32)
    lengths = np.zeros(neighbours.size, bool)
    pattern = csr_array((lengths, neighbours, starts), (width * height,) * 2)
    return pattern, np.flatnonzero(leaving)
