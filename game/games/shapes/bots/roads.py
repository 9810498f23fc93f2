"""A map's distances as tables, by the squares' numbers. Pieces in the way are not counted."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import shortest_path

from game.games.shapes.rules.grid import CELLS, NEIGHBOURS, SIDES, Cell
from game.games.shapes.rules.land import Map, land_of

Array = NDArray[np.float64]

FAR = 99.0
NEARNESS = 0.75
"""What is left of a square's appeal after each step of the way there."""
NUMBER = {at: number for number, at in enumerate(CELLS)}


def _table(squares: dict[Cell, tuple[Cell, ...]]) -> csr_array:
    pairs = [(NUMBER[at], NUMBER[to]) for at, near in squares.items() for to in near]
    return csr_array((np.ones(len(pairs)), np.transpose(pairs)), shape=(len(CELLS), len(CELLS)))


AROUND, BESIDE = _table(NEIGHBOURS), _table(SIDES)
"""Multiplying by these sums a figure over each square's neighbours, and over its sides."""
ON_THE_EDGE = np.array([len(SIDES[at]) < 4 for at in CELLS])


class Roads:
    def __init__(self, rows: Map) -> None:
        land = land_of(rows)
        self.wet = np.array([at in land.water for at in CELLS])
        alike = {
            at: tuple(to for to in land.steps[at] if (to in land.water) == (at in land.water))
            for at in CELLS
        }
        self.steps: Array = np.minimum(shortest_path(_table(alike), unweighted=True), FAR)
        """Over one terrain, from square to square."""
        self.nearness: Array = NEARNESS**self.steps
        self.rows: list[list[float]] = self.steps.tolist()
        self._shores = [
            (NUMBER[at], NUMBER[side])
            for at in land.water
            for side in SIDES[at]
            if side not in land.water
        ]
        self._from_base: dict[Cell, tuple[Array, Array]] = {}
        self._by_sea: dict[Cell, list[float]] = {}

    def between(self, start: Cell, goal: Cell) -> float:
        return self.rows[NUMBER[start]][NUMBER[goal]]

    def from_base(self, base: Cell) -> tuple[Array, Array]:
        """The steps to each square for what the base builds, and a rider's fare by boat."""
        if base not in self._from_base:
            steps = self.steps[[NUMBER[at] for at in NEIGHBOURS[base]]].min(axis=0)
            fares = np.full(len(CELLS), FAR)
            if self._shores:
                quays, beaches = np.transpose(self._shores)
                fares = (steps[quays, None] / 4 + self.steps[beaches]).min(axis=0)
            self._from_base[base] = steps, fares
        return self._from_base[base]

    def by_sea(self, goal: Cell) -> list[float]:
        """A rider's fare from each square of water to a square of land, landing included."""
        if goal not in self._by_sea:
            quays, beaches = np.transpose(self._shores)
            fares = self.steps[quays] / 4 + 1 + self.steps[beaches, NUMBER[goal], None]
            self._by_sea[goal] = fares.min(axis=0).tolist()
        return self._by_sea[goal]


@lru_cache(maxsize=4)
def roads_of(rows: Map) -> Roads:
    return Roads(rows)
