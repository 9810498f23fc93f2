"""Near-shortest routes between points, round closed cells."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, centres
from game.games.kisarra.rules.grid import STEPS, Grid
from game.games.kisarra.rules.lines import cells_on_line, is_clear
from game.games.kisarra.rules.measures import (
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

_CORNER_KM = CELL_KM / 2 - CLEARANCE_KM
_TO_CORNERS_KM = [(dx * _CORNER_KM, dy * _CORNER_KM) for dx, dy in STEPS[4:]]


def length_km(start: Point, waypoints: Sequence[Point]) -> float:
    return sum(map(math.dist, (start, *waypoints), waypoints))


class Roads:
    """Cells may close as they are discovered, but never open again."""

    def __init__(self, closed: Mask, size: int) -> None:
        self.size = size
        self.closed: set[int] = set(np.flatnonzero(closed).tolist())
        self._grid = Grid(closed, size)
        self._approaches: dict[tuple[int, Point], list[Point]] = {}

    def close(self, index: int) -> None:
        if index not in self.closed:
            self.closed.add(index)
            self._approaches.clear()
            self._grid.close(cell_at(index, self.size))

    def is_clear(self, start: Point, end: Point) -> bool:
        return is_clear(start, end, self.size, self.closed)

    @property
    def regions(self) -> Ints:
        return self._grid.regions

    def km_field(self, origins: Sequence[int] | Ints) -> Floats:
        return self._grid.km_field(origins)

    def plan(self, start: Point, goal: Point) -> list[Point]:
        """Waypoints to the goal, or to the nearest place that can be reached. Empty if there."""
        return self.plan_with_cells(start, goal)[0]

    def plan_with_cells(self, start: Point, goal: Point) -> tuple[list[Point], list[int]]:
        """The waypoints, and the cells that the way enters."""
        size, closed = self.size, self.closed
        if start == goal:
            return [], []
        if index_at(start, size) in closed:
            way_out = self._way_out(start, goal)
            waypoints = [] if way_out is None else [way_out, *self.plan(way_out, goal)]
        else:
            cells = cells_on_line(start, goal, size, closed)
            if not cells or cells[-1] not in closed:
                return [goal], cells
            waypoints = self._detour(start, goal)
        legs = pairwise((start, *waypoints))
        return waypoints, [cell for a, b in legs for cell in cells_on_line(a, b, size)]

    def _detour(self, start: Point, goal: Point) -> list[Point]:
        end = self.nearest_reachable(start, goal)
        if end == start:
            return []
        if end != goal and self.is_clear(start, end):
            return [end]
        bends = self._grid.bends(cell_of(start, self.size), cell_of(end, self.size))
        return self._tighten(self._straighten([start, *map(centre, bends), end]))[1:]

    def _way_out(self, start: Point, goal: Point) -> Point | None:
        x, y = cell_of(start, self.size)
        exits = [
            nearest_in((x + dx, y + dy), start, CLEARANCE_KM)
            for dx, dy in STEPS[:4]
            if 0 <= x + dx < self.size and 0 <= y + dy < self.size
        ]

        def merit(way: Point) -> tuple[float, float]:
            onward = [way, *self.plan(way, goal)]
            return math.dist(onward[-1], goal), length_km(start, onward)

        open_exits = [way for way in exits if index_at(way, self.size) not in self.closed]
        return min(open_exits, key=merit, default=None)

    def nearest_reachable(self, start: Point, goal: Point) -> Point:
        regions = self._grid.regions
        region = regions.item(index_at(start, self.size))
        if not region or regions.item(index_at(goal, self.size)) == region:
            return goal
        if (region, goal) not in self._approaches:
            self._approaches[region, goal] = self._nearest_places(region, goal)
        return min(self._approaches[region, goal], key=lambda place: math.dist(start, place))

    def _nearest_places(self, region: int, goal: Point) -> list[Point]:
        cells = np.flatnonzero(self.regions == region)
        points = centres(self.size)[cells]
        gaps = np.maximum(np.abs(points - goal) - _CORNER_KM, 0)
        km = np.hypot(gaps[:, 0], gaps[:, 1])
        ties = cells[km <= km.min() + 1e-6].tolist()
        return [nearest_in(cell_at(index, self.size), goal, CLEARANCE_KM) for index in ties]

    def _straighten(self, points: list[Point]) -> list[Point]:
        """Lines are traced from the end near the bend, where an obstacle is likeliest."""
        kept = [points[0]]
        for point, onward in pairwise(points[1:]):
            if not self.is_clear(onward, kept[-1]):
                kept.append(point)
        return [*kept, points[-1]]

    def _tighten(self, points: list[Point]) -> list[Point]:
        """Moves each bend from its cell's centre to a corner that shortens the route."""
        for n in range(1, len(points) - 1):
            before, (x, y), after = points[n - 1 : n + 2]
            km, shorter = math.dist(before, (x, y)) + math.dist((x, y), after), []
            for dx, dy in _TO_CORNERS_KM:
                corner = (x + dx, y + dy)
                if (via := math.dist(before, corner) + math.dist(corner, after)) < km:
                    shorter.append((via, corner))
            for _, corner in sorted(shorter):
                if self.is_clear(corner, before) and self.is_clear(corner, after):
                    points[n] = corner
                    break
        return self._straighten(points) if len(points) > 3 else points
