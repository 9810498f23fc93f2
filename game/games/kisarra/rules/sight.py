"""What each side sees at one moment."""

from collections.abc import Sequence
from functools import cache
from itertools import compress, count

import numpy as np
from scipy.spatial.distance import cdist

from game.engine.teams import TeamsSetting, team_of
from game.games.kisarra.rules.arrays import Floats, Ints, Mask, indexes_at, points_array
from game.games.kisarra.rules.condition import sight_of
from game.games.kisarra.rules.measures import CELL_KM, EPSILON, Point, centre
from game.games.kisarra.rules.state import State

_ONE = np.int32(1)
_FEW_PAIRS = 20_000
"""Up to so many pairs of an eye and a point, measuring them all costs less than sorting them."""


class Sight:
    """An eye is a row of x, y and range in km. Mountains hide nothing."""

    def __init__(
        self, eyes: Floats, owners: Ints, seats: int, size: int, teams: TeamsSetting = None
    ) -> None:
        # All of a team's eyes count as its first seat's.
        firsts = np.array([team_of(teams, seat)[0] for seat in range(seats)])
        self._size, self._firsts = size, firsts if teams else None
        self._serves: Mask = firsts[owners] == firsts[:, None]
        """By seat, then eye."""
        self._eyes_of = [row.nonzero()[0] for row in self._serves]
        self._first_rows = firsts[owners] * float(size)
        self.look_from(eyes)

    def look_from(self, eyes: Floats) -> None:
        """The same eyes, with new places and ranges."""
        self._places, self._ranges = eyes[:, :2], eyes[:, 2:]
        cells = self._cells_in_range(eyes)
        self.cells = cells if self._firsts is None else cells.take(self._firsts, axis=0)
        """By seat, then cell. One corner within range is enough."""

    def spots(self, points: Floats, known: Mask | None = None) -> Mask:
        """By seat, then point. Those in `known` count as seen."""
        places, reach = self._places, (self._ranges + EPSILON) ** 2
        if len(points) * len(places) <= _FEW_PAIRS:
            seen: Mask = self._serves @ (cdist(places, points, "sqeuclidean") <= reach)
        else:
            seen = self.cells.take(indexes_at(points, self._size), axis=1)
            if known is not None:
                seen &= ~known
            for row, eyes in zip(seen, self._eyes_of, strict=True):
                if len(near := row.nonzero()[0]):
                    squares = cdist(places.take(eyes, 0), points.take(near, 0), "sqeuclidean")
                    row[near] = np.logical_or.reduce(squares <= reach.take(eyes, 0))
        return seen if known is None else seen | known

    def seats_seeing(self, places: Sequence[Point]) -> list[list[int]]:
        by_place = self.spots(points_array(places)).T.tolist()
        return [list(compress(count(), seen)) for seen in by_place]

    def _cells_in_range(self, eyes: Floats) -> Mask:
        """An eye lights one run of cells in each row. The runs' ends are marked, then summed."""
        seats, size = len(self._serves), float(self._size)
        x, y, radius = np.divide(eyes.T, CELL_KM, order="C")
        radius += EPSILON / CELL_KM
        rows = np.floor(y) + _rows_around(min(int(np.maximum.reduce(radius)) + 1, self._size))
        room = radius**2 - np.maximum(np.abs(rows + (0.5 - y)) - 0.5, 0.0) ** 2
        lit = ((room >= 0.0) & (rows >= 0.0) & (rows < size)).ravel().nonzero()[0]
        eye, half = lit % len(x), np.sqrt(room.take(lit))
        middles, row_starts = x.take(eye), (rows + self._first_rows).take(lit) * size
        firsts = row_starts + np.floor(np.maximum(middles - half, 0.0))
        ends = row_starts + np.ceil(np.minimum(middles + half, size))
        marks = np.zeros(seats * self._size**2 + 1, np.int32)
        np.add.at(marks, firsts.astype(np.int64), _ONE)
        np.subtract.at(marks, ends.astype(np.int64), _ONE)
        cells: Mask = np.add.accumulate(marks[:-1], dtype=np.int32).astype(bool)
        return cells.reshape(seats, -1)


@cache
def _rows_around(reach: int) -> Floats:
    return np.arange(-reach, reach + 1.0)[:, None]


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
