"""NumPy forms of the map. A flat array over cells is row-major."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.games.kisarra.rules.measures import CELL_KM, UNSEEN, Point

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]


def flat(array: NDArray[Any]) -> "memoryview[Any]":
    """A contiguous array's own items, which are much quicker to reach one by one in this form."""
    return array.reshape(-1).data


def letters(rows: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("".join(rows).encode(), np.uint8)


def mask_of(rows: Sequence[str], terrain: str) -> Mask:
    mask: Mask = letters(rows) == ord(terrain)
    return mask


def known_rows(rows: Sequence[str], seen: Mask) -> list[str]:
    text = np.where(seen, letters(rows), ord(UNSEEN)).astype(np.uint8).tobytes().decode()
    return [text[start : start + len(rows)] for start in range(0, len(text), len(rows))]


@lru_cache(maxsize=8)
def centres(size: int) -> Floats:
    y, x = np.divmod(np.arange(size * size), size)
    points: Floats = (np.column_stack((x, y)) + 0.5) * CELL_KM
    points.flags.writeable = False
    return points


@lru_cache(maxsize=8)
def centre_list(size: int) -> Sequence[Point]:
    return [(x, y) for x, y in centres(size).tolist()]


def points_array(points: Sequence[Point]) -> Floats:
    return np.fromiter(chain.from_iterable(points), np.float64, 2 * len(points)).reshape(-1, 2)


class Places:
    """Where some units stand at one moment. The other forms are made only if they are asked for."""

    __slots__ = ("_array", "_packed", "each")

    def __init__(self, each: list[Point]) -> None:
        self.each, self._packed = each, b""
        self._array: Floats | None = None

    @property
    def packed(self) -> bytes:
        if not self._packed:
            coordinates: list[float] = []
            for place in self.each:
                coordinates += place
            self._packed = packed(coordinates)
        return self._packed

    @property
    def array(self) -> Floats:
        if self._array is None:
            self._array = np.frombuffer(self.packed).reshape(-1, 2)
        return self._array


def packed(figures: list[float]) -> bytes:
    """As an array holds them. This is several times quicker than making one from the list."""
    return _packer(len(figures))(*figures)


@lru_cache(maxsize=8)
def _packer(count: int) -> Callable[..., bytes]:
    return Struct(f"{count}d").pack


def indexes_at(points: Floats, size: int) -> Ints:
    x, y = np.maximum(np.minimum(np.divide(points.T, CELL_KM, order="C"), size - 1.0), 0.0).astype(
        np.int64
    )
    indexes: Ints = y * size + x
    return indexes


def km_from(point: Point, points: Floats) -> Floats:
    return np.hypot(points[:, 0] - point[0], points[:, 1] - point[1])
