"""What changes in each side's sight from one tick to the next."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from math import dist, floor, inf

import numpy as np

from game.engine.teams import team_of
from game.games.kisarra.rules.arrays import Floats, Mask, Places, flat
from game.games.kisarra.rules.footprints import LONGEST_RANGE_KM, Bitmap, footprint
from game.games.kisarra.rules.measures import EPSILON, TICKS_PER_HOUR, Point, centre
from game.games.kisarra.rules.sight import Sight, base_eyes
from game.games.kisarra.rules.state import State

_FEW_UNITS = 110
"""Up to so many, following each eye costs less than working out everything again as arrays."""
_SPEED_MARGIN_KM = 1e-3

Changes = tuple[list[int], list[int]]
"""The places in `lit` and in `seen` that have changed, as flat indexes. A seat's are in order."""


class Eyes(ABC):
    """An eye's row is its unit's place in the roster, and the bases' come after those."""

    def __init__(self, state: State) -> None:
        seats = len(state.players)
        self.lit: Mask = np.zeros((seats, len(state.map) ** 2), bool)
        """By seat, then cell."""
        self.seen: Mask = np.zeros((seats, len(state.units)), bool)
        """By seat, then row."""

    @abstractmethod
    def set_range(self, row: int, km: float) -> None: ...

    @abstractmethod
    def shut(self, row: int) -> None:
        """Its unit has died."""

    @abstractmethod
    def look(self, places: Places) -> Changes:
        """Once a tick. Takes where the roster's units stand."""

    @abstractmethod
    def seats_seeing(self, places: Sequence[Point]) -> list[list[int]]:
        """By place, as of the last look."""


def eyes_for(state: State) -> Eyes:
    ranges = [unit.stats.sight for unit in state.units.values()]
    longest_km = max([*ranges, state.settings.default_sight_range, state.catalogue["depot"].sight])
    few = len(state.units) <= _FEW_UNITS and longest_km <= LONGEST_RANGE_KM
    return FewEyes(state) if few else ManyEyes(state)


class ManyEyes(Eyes):
    """Works out the whole of `Sight` on each tick."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state, seats = state, np.arange(len(state.players))
        owners = np.array([unit.owner for unit in state.units.values()], np.int64)
        self._own: Mask = owners == seats[:, None]
        self._eyes: Floats = np.vstack((np.zeros((len(owners), 3)), base_eyes(state)))
        self._owners, self._open = np.append(owners, seats), np.ones(len(self._eyes), bool)
        self._sight: Sight | None = None

    def set_range(self, row: int, km: float) -> None:
        self._eyes[row, 2] = km

    def shut(self, row: int) -> None:
        self._open[row], self._sight = False, None

    def look(self, places: Places) -> Changes:
        points = places.array
        self._eyes[: len(points), :2] = points
        state, eyes = self._state, self._eyes.compress(self._open, axis=0)
        if self._sight is None:
            owners, seats = self._owners[self._open], len(state.players)
            self._sight = Sight(eyes, owners, seats, len(state.map), state.settings.teams)
        else:
            self._sight.look_from(eyes)
        seen = self._sight.spots(points, self._own) & self._open[: len(points)]
        return _update(self.lit, self._sight.cells), _update(self.seen, seen)

    def seats_seeing(self, places: Sequence[Point]) -> list[list[int]]:
        assert self._sight is not None
        return self._sight.seats_seeing(places)


def _update(mask: Mask, new: Mask) -> list[int]:
    changed: list[int] = (mask != new).ravel().nonzero()[0].tolist()
    mask[:] = new
    return changed


class _Team:
    """The eyes of the seats that share their sight."""

    def __init__(self, seats: Sequence[int], rows: list[int], strides_km: list[float]) -> None:
        self.seats, self.rows = seats, rows
        self.stride_km = max(strides_km[row] for row in rows)
        self.bits = 0
        self.due: defaultdict[int, list[int]] = defaultdict(list)
        """By look, the rows to be measured then."""

    def km_out_of_sight(self, place: Point, places: list[Point], ranges: list[float]) -> float:
        least_km = inf
        for row in self.rows:
            if (km := dist(place, places[row]) - ranges[row]) < least_km:
                least_km = km
        return least_km


class FewEyes(Eyes):
    """Only an eye that has moved can light other cells, and a unit is measured again only when
    it could have reached the edge of a team's sight."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._flat_lit, self._flat_seen = flat(self.lit), flat(self.seen)
        self._size, self._bitmap = len(state.map), Bitmap(len(state.map))
        units, seats = state.units.values(), range(len(state.players))
        self._bases = [centre(player.base) for player in state.players]
        self._places = [*(unit.position for unit in units), *self._bases]
        self._ranges = [state.settings.default_sight_range] * len(self._places)
        self._footprints = [footprint(self._ranges[-1], self._size)] * len(self._places)
        self._bits = [0] * len(self._places)
        self._changed = list(range(len(self._places)))
        self._shut: set[int] = set()
        self._looks, self._units = 0, len(units)
        speeds = [*(unit.stats.speed for unit in units), *(0.0 for _ in seats)]
        self._strides_km = [speed / TICKS_PER_HOUR + _SPEED_MARGIN_KM for speed in speeds]
        owners = [*(unit.owner for unit in units), *seats]
        self._teams = [
            _Team(team, [n for n, seat in enumerate(owners) if seat in team], self._strides_km)
            for team in dict.fromkeys(team_of(state.settings.teams, seat) for seat in seats)
        ]
        self._team_of = {row: team for team in self._teams for row in team.rows}
        for team in self._teams:
            self._measure_all(team)

    def set_range(self, row: int, km: float) -> None:
        self._ranges[row], self._footprints[row] = km, footprint(km, self._size)
        self._changed.append(row)
        self._measure_all(self._team_of[row])

    def shut(self, row: int) -> None:
        self._team_of[row].rows.remove(row)
        self._shut.add(row)
        for team in self._teams:
            self._measure_all(team)

    def _measure_all(self, team: _Team) -> None:
        """At the next look."""
        team.due = defaultdict(list, {self._looks + 1: list(range(self._units))})

    def look(self, places: Places) -> Changes:
        before, self._places = self._places, places.each + self._bases
        self._looks += 1
        bits, footprints = self._bits, self._footprints
        for row, place in enumerate(self._places):
            if place is not before[row]:
                bits[row] = footprints[row].at(place)
        for row in self._changed:
            bits[row] = footprints[row].at(self._places[row])
        self._changed.clear()
        cells: list[int] = []
        units: list[int] = []
        for team in self._teams:
            lit = 0
            for row in team.rows:
                lit |= bits[row]
            if changed := lit ^ team.bits:
                team.bits = lit
                _flip(self._flat_lit, self._size**2, team, self._bitmap.cells(changed), cells)
            if self._looks in team.due and (rows := self._crossings(team)):
                _flip(self._flat_seen, self._units, team, sorted(rows), units)
        return cells, units

    def _crossings(self, team: _Team) -> list[int]:
        """The rows of the units that have entered or left its sight."""
        crossings, first_index = [], team.seats[0] * self._units
        for row in team.due.pop(self._looks):
            sees = row not in self._shut
            if sees and self._team_of[row] is not team:
                km = team.km_out_of_sight(self._places[row], self._places, self._ranges) - EPSILON
                sees, closing_km = km <= 0.0, team.stride_km + self._strides_km[row]
                team.due[self._looks + 1 + floor((-km if sees else km) / closing_km)].append(row)
            if sees != self._flat_seen[first_index + row]:
                crossings.append(row)
        return crossings

    def seats_seeing(self, places: Sequence[Point]) -> list[list[int]]:
        return [
            [
                seat
                for team in self._teams
                if team.km_out_of_sight(place, self._places, self._ranges) <= EPSILON
                for seat in team.seats
            ]
            for place in places
        ]


def _flip(mask: memoryview, width: int, team: _Team, columns: list[int], noted: list[int]) -> None:
    for seat in team.seats:
        for column in columns:
            index = seat * width + column
            mask[index] = not mask[index]
            noted.append(index)
