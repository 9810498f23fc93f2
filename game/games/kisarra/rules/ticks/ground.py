"""The Betirium in the ground: regrowth and Rich Fields."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from random import Random

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Mask, centres, flat, km_from, mask_of
from game.games.kisarra.rules.measures import CELL_KM, SAND, Cell, Point, cell_at, centre, index_of
from game.games.kisarra.rules.regrowth import growth, regrown
from game.games.kisarra.rules.roads import Roads
from game.games.kisarra.rules.state import Deposits, State

RING_SHARE = 0.55
RING_WIDTH_KM = 60.0
AWAY_FROM_BASES_KM = 100.0
AWAY_FROM_FIELDS_KM = 120.0
PRESSURE_LIMIT, LATE_PRESSURE_LIMIT = 95.0, 290.0
LATE_FIELDS_PER_PLAYER = 1.5
RELIEF = 0.85
FIELD_POINTS, FIELD_EDGE_POINTS = 80.0, 40.0
FIELD_REGENERATION = 1.5


class Ground:
    def __init__(self, state: State) -> None:
        self._state, self._size = state, len(state.map)
        self._sand = mask_of(state.map, SAND)
        self.amount: Floats = np.array(state.deposits.amount)
        self.kg = flat(self.amount)
        self._regeneration: Floats = np.array(state.deposits.regeneration)
        self._capacity: Floats = np.array(state.deposits.capacity)
        self._growth = growth(self._regeneration, 1)

    def deposits(self) -> Deposits:
        return Deposits(self.amount.tolist(), self._regeneration.tolist(), self._capacity.tolist())

    def regrow(self) -> None:
        regrown(self.amount, self._growth, self._capacity, out=self.amount)

    def build_pressure(self, rng: Random) -> None:
        """Once an hour."""
        state = self._state
        levels = np.array(state.pressure_levels) + 1
        weights = _ring_weights(tuple(state.map), tuple(player.base for player in state.players))
        pressure = (levels[:, None] * weights).sum(axis=0) * self._free_ground
        if len(state.rich_fields) >= LATE_FIELDS_PER_PLAYER * len(state.players):
            fields = [index_of(cell, self._size) for cell in state.rich_fields]
            pressure *= (pressure >= LATE_PRESSURE_LIMIT) | _owed_ground(levels, weights, fields)
        if pressure.max() >= PRESSURE_LIMIT:
            index = rng.choice(np.flatnonzero(pressure >= pressure.max() - 1e-6).tolist())
            levels *= 1 - RELIEF * weights[:, index]
            self._open_field(cell_at(index, self._size))
        state.pressure_levels = levels.tolist()

    @cached_property
    def _free_ground(self) -> Mask:
        bases = [centre(player.base) for player in self._state.players]
        return self._sand & room_for_a_field(self._size, bases, self._state.rich_fields)

    def _open_field(self, cell: Cell) -> None:
        kg = np.where(_beside(cell, self._size) & self._sand, FIELD_EDGE_POINTS, 0.0)
        kg[index_of(cell, self._size)] = FIELD_POINTS
        kg *= self._state.settings.richness
        self.amount += kg
        self._capacity += kg
        self._regeneration += FIELD_REGENERATION * kg
        self._growth = growth(self._regeneration, 1)
        self._state.rich_fields.append(cell)
        del self._free_ground


def room_for_a_field(size: int, bases: Iterable[Point], fields: Iterable[Cell]) -> Mask:
    points = centres(size)
    room = np.ones(len(points), bool)
    for base in bases:
        room &= km_from(base, points) >= AWAY_FROM_BASES_KM
    for cell in fields:
        room &= km_from(centre(cell), points) >= AWAY_FROM_FIELDS_KM
    return room


def ring_weight(drive_km: Floats, ring_km: float) -> Floats:
    return np.maximum(0, 1 - np.abs(drive_km - ring_km) / RING_WIDTH_KM)


@lru_cache(maxsize=4)
def _ring_weights(rows: tuple[str, ...], bases: tuple[Cell, ...]) -> Floats:
    """By seat, then cell. Neither mountains nor other bases let pressure through."""
    size = len(rows)
    roads = Roads(~mask_of(rows, SAND), size)
    drives = np.array([roads.km_field([index_of(base, size)]) for base in bases])
    weights = np.zeros_like(drives)
    for seat, drive in enumerate(drives):
        to_rivals = [
            (drive + km_from(centre(base), centres(size)))[_beside(base, size)].min()
            for other, base in enumerate(bases)
            if other != seat
        ]
        if (ring_km := RING_SHARE * min(to_rivals)) < np.inf:
            weights[seat] = ring_weight(drive, ring_km)
    return weights


def _beside(cell: Cell, size: int) -> Mask:
    return km_from(centre(cell), centres(size)) < 1.5 * CELL_KM


def _owed_ground(levels: Floats, weights: Floats, fields: list[int]) -> Mask:
    """The only base with no field on its ring alone keeps the lower limit there.

    A duel's third field would otherwise often lie behind one base, and decide the match."""
    rings = weights > 0
    own_ground = rings & (rings.sum(axis=0) == 1)
    lacking = np.flatnonzero(~own_ground[:, fields].any(axis=1))
    if len(lacking) != 1:
        return np.zeros(weights.shape[1], bool)
    seat = lacking[0]
    owed: Mask = own_ground[seat] & (levels[seat] * weights[seat] >= PRESSURE_LIMIT)
    return owed
