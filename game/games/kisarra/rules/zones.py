"""Which points, and which cells, a drawn zone holds."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, centres
from game.games.kisarra.rules.measures import Point, Polygon, index_at, middle

_ON_THE_EDGE_KM = 1e-6


class Zone:
    def __init__(self, corners: Polygon, size: int) -> None:
        self._corners = corners
        self._size = size
        self._edges = np.array([(*a, *b) for a, b in pairwise((*corners, corners[0]))]).T
        self._low, self._high = self._edges[:2].min(axis=1), self._edges[:2].max(axis=1)
        upright = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise((*corners, corners[0])))
        self._is_a_box = upright and len(set(corners)) == len(corners) == 4

    def covers(self, points: Floats) -> Mask:
        """By the even-odd rule, with the outline counted as inside."""
        within = (points >= self._low) & (points <= self._high)
        inside: Mask = within[:, 0] & within[:, 1]
        if self._is_a_box or not np.count_nonzero(inside):
            return inside
        x, y = points[inside].T[:, :, None]
        x1, y1, x2, y2 = self._edges
        side = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
        crossed = ((y1 > y) != (y2 > y)) & ((side > 0) == (y2 > y1))
        on_edge = np.abs(side) <= _ON_THE_EDGE_KM
        if np.count_nonzero(on_edge):
            on_edge &= (x - x1) * (x - x2) + (y - y1) * (y - y2) <= 0
        inside[inside] = np.logical_xor.reduce(crossed, axis=1) | on_edge.any(axis=1)
        return inside

    @cached_property
    def centre(self) -> Point:
        x1, y1, x2, y2 = self._edges
        cross = x1 * y2 - x2 * y1
        if not ((cross.sum() ** 2) > 1):
            return middle(self._corners)
        weights = cross / (3 * cross.sum())
        x, y = np.clip((x1 + x2) @ weights, x1.min(), x1.max()), (y1 + y2) @ weights
        return float(x), float(np.clip(y, y1.min(), y1.max()))

    @cached_property
    def cells(self) -> Ints:
        """A zone too small to hold a cell's centre has the cell that it lies in."""
        inside = np.flatnonzero(self.covers(centres(self._size)))
        return inside if len(inside) else np.array([index_at(self.centre, self._size)])
