"""Straight lines and near-shortest routes over a grid of open and closed cells."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.rulesets.kisarra.arrays import Floats, Ints, Mask, centres
from game.rulesets.kisarra.measures import (
    CELL_KM,
    Point,
    cell_at,
    cell_of,
    centre,
    index_at,
    nearest_in,
)

CLEARANCE_KM = 0.5
"""How close a route comes to a closed cell."""

_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
_NO_ROAD_KM = 1e9
_GRAZE_KM = 1e-6
_REMEMBERED_TREES = 32


def cells_on_line(start: Point, end: Point, size: int) -> list[int]:
    """The cells that a line enters. One that grazes a corner enters all the cells there."""
    x, y = cell_of(start, size)
    last_x, last_y = cell_of(end, size)
    dx, dy = end[0] - start[0], end[1] - start[1]
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    graze = _GRAZE_KM * (abs(dx) + abs(dy))
    cells = []
    while x != last_x or y != last_y:
        if x == last_x:
            y += step_y
        elif y == last_y:
            x += step_x
        else:
            corner_x, corner_y = (x + (dx > 0)) * CELL_KM, (y + (dy > 0)) * CELL_KM
            lag = ((corner_x - start[0]) * dy - (corner_y - start[1]) * dx) * step_x * step_y
            if lag < -graze:
                x += step_x
            elif lag > graze:
                y += step_y
            else:
                cells += [y * size + x + step_x, (y + step_y) * size + x]
                x, y = x + step_x, y + step_y
        cells.append(y * size + x)
    return cells


def length_km(start: Point, waypoints: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise((start, *waypoints)))


class Roads:
    """Cells may close as they are discovered, but never open again."""

    def __init__(self, closed: Mask, size: int) -> None:
        self.size = size
        self.closed: set[int] = set(np.flatnonzero(closed).tolist())
        self.closures: list[int] = []
        """The cells closed since the start, in order."""
        self._open = ~closed
        self._graph: csr_array | None = None
        self._neighbours: Ints | None = None
        self._regions: Ints | None = None
        self._trees: dict[int, Ints] = {}

    def close(self, index: int) -> None:
        if index not in self.closed:
            self.closed.add(index)
            self.closures.append(index)
            self._open[index] = False
            self._graph = self._regions = None
            self._trees.clear()

    def is_clear(self, start: Point, end: Point) -> bool:
        return self.closed.isdisjoint(cells_on_line(start, end, self.size))

    @property
    def regions(self) -> Ints:
        """Equal for cells that a road joins, and 0 for closed ones."""
        if self._regions is None:
            labels, _ = ndimage.label(self._open.reshape(self.size, self.size))
            self._regions = labels.ravel()
        return self._regions

    def km_field(self, origins: Sequence[int] | Ints) -> Floats:
        """The drive between cell centres from the nearest origin, infinite where there is none."""
        field: Floats = dijkstra(
            self._edges(), indices=origins, min_only=True, limit=_NO_ROAD_KM / 2
        )
        return field

    def plan(self, start: Point, goal: Point) -> list[Point]:
        """Waypoints to the goal, or to the nearest place that can be reached. Empty if there."""
        if start == goal:
            return []
        if index_at(start, self.size) in self.closed:
            way_out = self._way_out(start, goal)
            return [] if way_out is None else [way_out, *self.plan(way_out, goal)]
        if self.is_clear(start, goal):
            return [goal]
        end = self._nearest_reachable(start, goal)
        if end == start:
            return []
        if end != goal and self.is_clear(start, end):
            return [end]
        return self._tighten(self._straighten([start, *self._bends(start, end), end]))[1:]

    def _way_out(self, start: Point, goal: Point) -> Point | None:
        x, y = cell_of(start, self.size)
        exits = [
            nearest_in((x + dx, y + dy), start, CLEARANCE_KM)
            for dx, dy in _STEPS[:4]
            if 0 <= x + dx < self.size and 0 <= y + dy < self.size
        ]

        def merit(way: Point) -> tuple[float, float]:
            onward = [way, *self.plan(way, goal)]
            return math.dist(onward[-1], goal), length_km(start, onward)

        open_exits = [way for way in exits if index_at(way, self.size) not in self.closed]
        return min(open_exits, key=merit, default=None)

    def _nearest_reachable(self, start: Point, goal: Point) -> Point:
        region = self.regions[index_at(start, self.size)]
        if self.regions[index_at(goal, self.size)] == region:
            return goal
        cells = np.flatnonzero(self.regions == region)
        points = centres(self.size)[cells]
        gaps = np.maximum(np.abs(points - goal) - (CELL_KM / 2 - CLEARANCE_KM), 0)
        km = np.hypot(gaps[:, 0], gaps[:, 1])
        ties = cells[km <= km.min() + _GRAZE_KM].tolist()
        places = [nearest_in(cell_at(index, self.size), goal, CLEARANCE_KM) for index in ties]
        return min(places, key=lambda place: math.dist(start, place))

    def _bends(self, start: Point, end: Point) -> list[Point]:
        """The centres of a shortest path's first cell, last cell, and cells where it turns."""
        here, there = index_at(start, self.size), index_at(end, self.size)
        tree = self._trees.get(there)
        if tree is None or tree[here] < 0:
            tree = self._grow_tree(there, here, 1.5 * math.dist(start, end) + 5 * CELL_KM)
        bends, direction = [], 0
        while here != there:
            onward = int(tree[here])
            if onward - here != direction:
                bends.append(here)
            here, direction = onward, onward - here
        return [centre(cell_at(index, self.size)) for index in (*bends, there)]

    def _grow_tree(self, root: int, leaf: int, likely_km: float) -> Ints:
        for limit in (likely_km, 3 * likely_km, _NO_ROAD_KM / 2):
            tree: Ints
            _, tree = dijkstra(self._edges(), indices=root, limit=limit, return_predecessors=True)
            if tree[leaf] >= 0 or leaf == root:
                break
        if len(self._trees) >= _REMEMBERED_TREES:
            del self._trees[next(iter(self._trees))]
        self._trees[root] = tree
        return tree

    def _straighten(self, points: list[Point]) -> list[Point]:
        kept = [points[0]]
        for point, onward in pairwise(points[1:]):
            if not self.is_clear(kept[-1], onward):
                kept.append(point)
        return [*kept, points[-1]]

    def _tighten(self, points: list[Point]) -> list[Point]:
        """Moves each bend to the corner of its cell that shortens the route most."""
        reach = CELL_KM / 2 - CLEARANCE_KM
        for n in range(1, len(points) - 1):
            before, (x, y), after = points[n - 1 : n + 2]
            places = [(x, y), *((x + dx * reach, y + dy * reach) for dx, dy in _STEPS[4:])]
            places.sort(key=lambda place: math.dist(before, place) + math.dist(place, after))
            points[n] = next(
                place
                for place in places
                if place == (x, y) or (self.is_clear(before, place) and self.is_clear(place, after))
            )
        return self._straighten(points)

    def _edges(self) -> csr_array:
        if self._graph is None:
            size = self.size
            padded = np.zeros((size + 2, size + 2), bool)
            padded[1:-1, 1:-1] = self._open.reshape(size, size)

            def beside(dx: int, dy: int) -> Mask:
                return padded[1 + dy : 1 + dy + size, 1 + dx : 1 + dx + size]

            km = np.empty((size, size, len(_STEPS)))
            for slot, (dx, dy) in enumerate(_STEPS):
                passable = beside(dx, dy) & beside(dx, 0) & beside(0, dy)
                km[:, :, slot] = np.where(passable, CELL_KM * math.hypot(dx, dy), _NO_ROAD_KM)
            if self._neighbours is None:
                onward = np.arange(size * size)[:, None] + [dy * size + dx for dx, dy in _STEPS]
                self._neighbours = (onward % (size * size)).astype(np.int32).ravel()
            starts = np.arange(0, km.size + 1, len(_STEPS), dtype=np.int32)
            self._graph = csr_array((km.ravel(), self._neighbours, starts), (size * size,) * 2)
        return self._graph
