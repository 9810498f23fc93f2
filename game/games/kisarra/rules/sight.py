"""What each side sees at one moment."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.distance import cdist

from game.engine.teams import TeamsSetting, team_of
from game.games.kisarra.rules.arrays import Floats, Ints, Mask, indexes_at, points_array
from game.games.kisarra.rules.condition import sight_of
from game.games.kisarra.rules.measures import CELL_KM, EPSILON, centre
from game.games.kisarra.rules.state import State

_ONE = np.int32(1)


class Sight:
    """An eye is a row of x, y and range in km. Mountains hide nothing."""

    def __init__(
        self, eyes: Floats, owners: Ints, seats: int, size: int, teams: TeamsSetting = None
    ) -> None:
        # All of a team's eyes count as its first seat's.
        self._firsts = [team_of(teams, n)[0] for n in range(seats)] if teams else range(seats)
        self._eyes, self._size = eyes, size
        self._owners = np.array(self._firsts)[owners] if teams else owners
        cells = self._cells_in_range(seats)
        self.cells = cells.take(self._firsts, axis=0) if teams else cells
        """By seat, then cell. One corner within range is enough."""

    def spots(self, points: Floats, unasked: Mask | None = None) -> Mask:
        """By seat, then point. Those in `unasked` are not checked, and count as unseen."""
        seen = self.cells.take(indexes_at(points, self._size), axis=1)
        if unasked is not None:
            seen &= ~unasked
        for seat, row in enumerate(seen):
            if len(near := row.nonzero()[0]):
                eyes = self._eyes.compress(self._owners == self._firsts[seat], axis=0)
                squares = cdist(eyes[:, :2], points.take(near, axis=0), "sqeuclidean")
                row[near] = np.logical_or.reduce(squares <= (eyes[:, 2:] + EPSILON) ** 2)
        return seen

    def _cells_in_range(self, seats: int) -> Mask:
        """An eye lights one run of cells in each row. The runs' ends are marked, then summed."""
        size = self._size
        x, y, radius = self._eyes.T / CELL_KM
        radius += EPSILON / CELL_KM
        reach = min(int(radius.max()) + 1, size)
        rows = np.minimum(
            np.maximum(np.floor(y) + np.arange(-reach, reach + 1)[:, None], 0), size - 1
        )
        room = radius**2 - np.maximum(np.abs(rows + 0.5 - y) - 0.5, 0) ** 2
        half, lit = np.sqrt(np.abs(room)), room >= 0
        row_starts = (rows + self._owners * size) * size
        firsts = (row_starts + np.floor(np.maximum(x - half, 0)))[lit].astype(np.int64)
        ends = (row_starts + np.ceil(np.minimum(x + half, size)))[lit].astype(np.int64)
        marks = np.zeros(seats * size * size + 1, np.int32)
        np.add.at(marks, firsts, _ONE)
        np.subtract.at(marks, ends, _ONE)
        cells: Mask = np.add.accumulate(marks[:-1], dtype=np.int32).astype(bool)
        return cells.reshape(seats, size * size)


def base_eyes(state: State) -> Floats:
    km = state.settings.default_sight_range
    return np.array([(*centre(player.base), km) for player in state.players])


def sight_between_turns(state: State, only_seat: int | None = None) -> Sight:
    seats, teams = len(state.players), state.settings.teams
    lookers = range(seats) if only_seat is None else team_of(teams, only_seat)
    units = [unit for unit in state.units.values() if unit.owner in lookers]
    ranges = [sight_of(unit, state.settings.default_sight_range) for unit in units]
    eyes = np.column_stack((points_array([unit.position for unit in units]), ranges))
    owners = np.array([*(unit.owner for unit in units), *range(seats)])
    return Sight(np.vstack((eyes, base_eyes(state))), owners, seats, len(state.map), teams)


def remember(state: State, seen_by_seat: Mask | Sequence[Mask], now: int) -> None:
    """Writes the cells that each side sees into its knowledge."""
    for player, seen in zip(state.players, seen_by_seat, strict=True):
        for index in np.flatnonzero(seen).tolist():
            player.knowledge.last_seen[index] = now
            player.knowledge.betirium[index] = state.deposits.amount[index]
