"""What each side sees at one moment."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.distance import cdist

from game.rulesets.kisarra.arrays import Floats, Ints, Mask, indexes_at, points_array
from game.rulesets.kisarra.condition import sight_of
from game.rulesets.kisarra.measures import CELL_KM, EPSILON, centre
from game.rulesets.kisarra.state import State


class Sight:
    """An eye is a row of x, y and range in km. Mountains hide nothing."""

    def __init__(self, eyes: Floats, owners: Ints, seats: int, size: int) -> None:
        self._eyes, self._owners, self._size = eyes, owners, size
        self.cells = self._cells_in_range(seats)
        """By seat, then cell. One corner within range is enough."""

    def spots(self, points: Floats, owners: Ints | None = None) -> Mask:
        """By seat, then point. A point with an owner is not checked for that seat."""
        seen = self.cells[:, indexes_at(points, self._size)]
        if owners is not None:
            seen[owners, np.arange(len(owners))] = False
        for seat in np.flatnonzero(seen.any(axis=1)).tolist():
            eyes = self._eyes[self._owners == seat]
            near = seen[seat].nonzero()[0]
            squares = cdist(eyes[:, :2], points[near], "sqeuclidean")
            seen[seat, near] = (squares <= (eyes[:, 2:] + EPSILON) ** 2).any(axis=0)
        return seen

    def _cells_in_range(self, seats: int) -> Mask:
        size = self._size
        cells = np.zeros(seats * size * size, bool)
        reaches = np.minimum(self._eyes[:, 2] // CELL_KM + 1, size).astype(np.int64)
        for reach in np.flatnonzero(np.bincount(reaches)).tolist():
            chosen = reaches == reach
            eyes = self._eyes[chosen]
            at = eyes[:, :2, None]
            lines = (at // CELL_KM).astype(np.int64) + np.arange(-reach, reach + 1)
            lines = np.minimum(np.maximum(lines, 0), size - 1)
            gaps = np.maximum(np.abs((lines + 0.5) * CELL_KM - at) - CELL_KM / 2, 0) ** 2
            room = (eyes[:, 2:] + EPSILON) ** 2 - gaps[:, 1]
            rows = (self._owners[chosen][:, None] * size + lines[:, 1]) * size
            indexes = rows[:, :, None] + lines[:, 0, None, :]
            cells[indexes[gaps[:, 0, None, :] <= room[:, :, None]]] = True
        return cells.reshape(seats, size * size)


def base_eyes(state: State) -> Floats:
    km = state.settings.default_sight_range
    return np.array([(*centre(player.base), km) for player in state.players])


def sight_between_turns(state: State, only_seat: int | None = None) -> Sight:
    units = [unit for unit in state.units.values() if only_seat in (None, unit.owner)]
    ranges = [sight_of(unit, state.settings.default_sight_range) for unit in units]
    eyes = np.column_stack((points_array([unit.position for unit in units]), ranges))
    seats = len(state.players)
    owners = np.array([*(unit.owner for unit in units), *range(seats)])
    return Sight(np.vstack((eyes, base_eyes(state))), owners, seats, len(state.map))


def remember(state: State, seen_by_seat: Mask | Sequence[Mask], now: int) -> None:
    """Writes the cells that each side sees into its knowledge."""
    for player, seen in zip(state.players, seen_by_seat, strict=True):
        for index in np.flatnonzero(seen).tolist():
            player.knowledge.last_seen[index] = now
            player.knowledge.betirium[index] = state.deposits.amount[index]
