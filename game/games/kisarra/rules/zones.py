"""Which points, and which cells, a drawn zone holds."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress, pairwise

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, centres
from game.games.kisarra.rules.measures import Point, Polygon, index_at, middle

_ON_THE_EDGE_KM = 1e-6
_BANDS, _BAND_OVERLAP_KM = 32, 0.01
_PAIRS_AT_ONCE = 2000


class Zone:
    def __init__(self, corners: Polygon, size: int) -> None:
        self._corners = corners
        self._size = size
        self.edges = np.array([(*a, *b) for a, b in pairwise((*corners, corners[0]))]).T
        self.low, self.high = self.edges[:2].min(axis=1), self.edges[:2].max(axis=1)
        _, top, _, bottom = self.box = (*self.low.tolist(), *self.high.tolist())
        self.band_km: float = (bottom - top + _BAND_OVERLAP_KM) / _BANDS
        upright = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise((*corners, corners[0])))
        self.is_a_box = upright and len(set(corners)) == len(corners) == 4

    def holds(self, point: Point) -> bool:
        """As `covers`, for one point."""
        (x, y), (left, top, right, bottom) = point, self.box
        if not (left <= x <= right and top <= y <= bottom):
            return False
        if self.is_a_box:
            return True
        inside = False
        for x1, y1, x2, y2 in self._bands[int((y - top) / self.band_km)]:
            side = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
            if abs(side) <= _ON_THE_EDGE_KM and (x - x1) * (x - x2) + (y - y1) * (y - y2) <= 0:
                return True
            inside ^= (y1 > y) != (y2 > y) and (side > 0) == (y2 > y1)
        return inside

    @cached_property
    def _bands(self) -> list[list[list[float]]]:
        edges = self.edges.T.tolist()
        return [list(compress(edges, chosen)) for chosen in self.edges_by_band.tolist()]

    def covers(self, points: Floats) -> Mask:
        """By the even-odd rule, with the outline counted as inside."""
        within = (points >= self.low) & (points <= self.high)
        inside: Mask = within[:, 0] & within[:, 1]
        if self.is_a_box or not np.count_nonzero(inside):
            return inside
        inside[inside] = _enclosed(points[inside], self.edges)
        return inside

    @cached_property
    def edges_by_band(self) -> Mask:
        """By band of its height, then edge: those that can matter to a point in the band."""
        _, y1, _, y2 = self.edges - self.low[1]
        tops = np.arange(_BANDS)[:, None] * self.band_km
        above = np.maximum(y1, y2) < tops - _BAND_OVERLAP_KM
        below = np.minimum(y1, y2) > tops + self.band_km + _BAND_OVERLAP_KM
        within: Mask = ~(above | below)
        return within

    @cached_property
    def centre(self) -> Point:
        x1, y1, x2, y2 = self.edges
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


class Zones:
    """A side's zones. Asking about hundreds together costs little more than asking about one."""

    def __init__(self, zones: Mapping[str, Zone]) -> None:
        self._zones = zones
        self._watched: dict[str, Zone] = {}
        self.watched = 0
        self._stack: _Stack | None = None

    def watch(self, name: str) -> Zone:
        if name not in self._watched:
            self._watched[name], self._stack = self._zones[name], None
            self.watched += 1
        return self._watched[name]

    def holding(self, points: Floats) -> Iterable[tuple[str, list[int]]]:
        """Each watched zone, with the rows of the points in it."""
        self._stack = self._stack or _Stack(list(self._watched.values()))
        return zip(self._watched, self._stack.rows_in_each(points), strict=True)


class _Stack:
    """Zones as arrays. A point is tried only against the edges in its band of a zone's height."""

    def __init__(self, zones: Sequence[Zone]) -> None:
        self._left, self._top = np.array([zone.low for zone in zones]).T[:, :, None]
        self._right, self._bottom = np.array([zone.high for zone in zones]).T[:, :, None]
        self._band_km = np.array([zone.band_km for zone in zones])
        self._is_a_box = np.array([zone.is_a_box for zone in zones])
        no_edge = np.full((4, 1), np.nan)
        self._edges = np.hstack([*(zone.edges for zone in zones), no_edge])
        most = max(zone.edges_by_band.sum(axis=1).max() for zone in zones)
        self._banded, first = np.full((len(zones), _BANDS, most), -1), 0
        for banded, zone in zip(self._banded, zones, strict=True):
            bands, edges = zone.edges_by_band.nonzero()
            banded[bands, zone.edges_by_band.cumsum(axis=1)[bands, edges] - 1] = first + edges
            first += zone.edges.shape[1]

    def rows_in_each(self, points: Floats) -> list[list[int]]:
        x, y = points.T.copy()
        boxed = (x >= self._left) & (x <= self._right) & (y >= self._top) & (y <= self._bottom)
        zones, rows = np.divmod(boxed.ravel().nonzero()[0], len(points))
        if not len(rows):
            return [[]] * len(boxed)
        inside = self._is_a_box[zones]
        bands = ((y[rows] - self._top[zones, 0]) / self._band_km[zones]).astype(np.int64)
        for start in range(0, len(rows), _PAIRS_AT_ONCE):
            some = slice(start, start + _PAIRS_AT_ONCE)
            edges = self._edges.take(self._banded[zones[some], bands[some]], axis=1)
            inside[some] |= _enclosed(points.take(rows[some], 0), edges)
        found, ends = rows[inside].tolist(), zones[inside].searchsorted(np.arange(len(boxed) + 1))
        return [found[start:end] for start, end in pairwise(ends.tolist())]


def _enclosed(points: Floats, edges: Floats) -> Mask:
    """The edges are the same for all the points, or a row for each."""
    x, y = points.T[:, :, None]
    x1, y1, x2, y2 = edges
    side = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
    crossed = ((y1 > y) != (y2 > y)) & ((side > 0) == (y2 > y1))
    enclosed: Mask = np.logical_xor.reduce(crossed, axis=1)
    on_edge = np.abs(side) <= _ON_THE_EDGE_KM
    if np.count_nonzero(on_edge):
        enclosed |= (on_edge & ((x - x1) * (x - x2) + (y - y1) * (y - y2) <= 0)).any(axis=1)
    return enclosed
