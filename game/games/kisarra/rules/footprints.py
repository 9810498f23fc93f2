"""The cells that one eye lights, as the bits of a number, so that many eyes' cells join cheaply."""

from functools import lru_cache
from math import floor, hypot

import numpy as np

from game.games.kisarra.rules.measures import CELL_KM, EPSILON, Point

LONGEST_RANGE_KM = 135.0

_CELL_KM = int(CELL_KM)
_MARGIN_CELLS = int(LONGEST_RANGE_KM // CELL_KM) + 2
"""One more than an eye reaches, since rounding can put a unit just off the map."""
_ROUNDING_KM = 1e-6

_Doubt = tuple[int, float, float, float, float]
"""A cell's bit, its corner that faces the eye, and by axis 0 if the eye is level with the cell."""


class Bitmap:
    """A map's cells as bits, row by row. A margin takes what an eye would see beyond the edges."""

    def __init__(self, size: int) -> None:
        self._size, self._width = size, _width(size)
        row = ((1 << size) - 1) << _MARGIN_CELLS
        self._on_map = sum(row << (y + _MARGIN_CELLS) * self._width for y in range(size))

    def cells(self, bits: int) -> list[int]:
        """In order."""
        bits &= self._on_map
        cells, place = [], -1 - _MARGIN_CELLS * (self._width + 1)
        while bits:
            skipped = (bits & -bits).bit_length()
            bits >>= skipped
            place += skipped
            cells.append(place // self._width * self._size + place % self._width)
        return cells


class Footprint:
    """Within each square km of a cell, an eye lights the same cells but for one or two."""

    def __init__(self, range_km: float, size: int) -> None:
        self._reach_km, self._width = range_km + EPSILON, _width(size)
        reach = int((range_km + _ROUNDING_KM) // CELL_KM) + 1
        offsets = np.arange(-reach, reach + 1)
        edges, apart = (offsets + (offsets < 0)) * CELL_KM, offsets != 0
        gaps = ((np.arange(_CELL_KM + 1.0)[:, None] - edges) * apart) ** 2
        least, most = np.minimum(gaps[:-1], gaps[1:]), np.maximum(gaps[:-1], gaps[1:])
        # By the square's row and column, then the cell's.
        sure = most[:, None, :, None] + most[:, None] <= range_km**2
        maybe = least[:, None, :, None] + least[:, None] < (range_km + _ROUNDING_KM) ** 2
        widened = np.zeros((_CELL_KM**2, len(offsets), self._width), bool)
        widened[:, :, : len(offsets)] = sure.reshape(-1, *sure.shape[2:])
        packed = np.packbits(widened.reshape(len(widened), -1), axis=1, bitorder="little")
        self._sure = [int.from_bytes(square, "little") for square in packed]
        self._doubts: list[tuple[_Doubt, ...]] = [()] * len(packed)
        km, weights = edges.tolist(), apart.astype(float).tolist()
        for row, column, y, x in np.argwhere(maybe & ~sure).tolist():
            doubt = (1 << y * self._width + x, km[x], km[y], weights[x], weights[y])
            self._doubts[row * _CELL_KM + column] += (doubt,)
        self._inset = (_MARGIN_CELLS - reach) * (self._width + 1)

    def at(self, place: Point) -> int:
        x, y = place
        x_km, y_km = floor(x), floor(y)
        column, row = x_km // _CELL_KM, y_km // _CELL_KM
        square = y_km % _CELL_KM * _CELL_KM + x_km % _CELL_KM
        bits = self._sure[square]
        for bit, corner_x, corner_y, across, down in self._doubts[square]:
            dx, dy = x - column * CELL_KM - corner_x, y - row * CELL_KM - corner_y
            if hypot(dx * across, dy * down) <= self._reach_km:
                bits |= bit
        return bits << self._inset + row * self._width + column


@lru_cache(maxsize=128)
def footprint(range_km: float, size: int) -> Footprint:
    return Footprint(range_km, size)


def _width(size: int) -> int:
    return max(size, _MARGIN_CELLS) + _MARGIN_CELLS + 1
