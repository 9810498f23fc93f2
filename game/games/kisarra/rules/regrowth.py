"""How Betirium grows back, and what a side can tell of that from what it has watched."""

from collections.abc import Sequence
from copy import copy

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Ints
from game.games.kisarra.rules.measures import EPSILON, TICKS_PER_TURN
from game.games.kisarra.rules.state import UNGAUGED, Knowledge

REGROWTH_TURNS = 30
_REGROWTH_TICKS = REGROWTH_TURNS * TICKS_PER_TURN
_DECIMALS = 6
"""A gauged figure is rounded, so that the error of a subtraction is not stored."""


def growth(regeneration: Floats, ticks: Ints | int) -> Floats:
    return regeneration * ticks / _REGROWTH_TICKS


def regrown(
    amount: Floats, growth_kg: Floats, capacity: Floats, out: Floats | None = None
) -> Floats:
    return np.maximum(amount, np.minimum(amount + growth_kg, capacity), out=out)


class Gauge:
    """One side's record of regrowth, by cell."""

    def __init__(self, knowledge: Knowledge) -> None:
        cells = len(knowledge.last_seen)
        self.regeneration: Floats = np.array(knowledge.regeneration or [UNGAUGED] * cells)
        self._capacity: Floats = np.array(knowledge.capacity or [0.0] * cells)

    @staticmethod
    def joined(gauges: Sequence["Gauge"]) -> "Gauge":
        """One over all their cells in turn, which watches for them all at once."""
        whole = copy(gauges[0])
        regeneration = np.array([gauge.regeneration for gauge in gauges])
        capacity = np.array([gauge._capacity for gauge in gauges])
        whole.regeneration, whole._capacity = regeneration.ravel(), capacity.ravel()
        for n, gauge in enumerate(gauges):
            gauge.regeneration, gauge._capacity = regeneration[n], capacity[n]
        return whole

    def watch(self, cells: Ints, amount: Floats, gain: Floats) -> None:
        """Takes what cells hold, and what they gained in one tick but for the side's digging."""
        known, capacity = self.regeneration[cells], self._capacity[cells]
        seen = (gain * _REGROWTH_TICKS).round(_DECIMALS)
        # A rival's digging hides whether a cell grows.
        hidden = (seen < 0) & (known <= 0)
        self.regeneration[cells] = np.where(hidden, UNGAUGED, np.maximum(known, seen))
        full = (seen == 0) & (known > 0)
        self._capacity[cells] = np.where(full, amount, capacity * (amount <= capacity + EPSILON))

    def likely_capacity(self, remembered: Floats) -> Floats:
        """Until it is seen to stop, a cell is taken to hold as much as it regrows."""
        unwatched = np.maximum(remembered, self.regeneration)
        return np.where(self._capacity > 0, self._capacity, unwatched)

    def likely_amounts(self, remembered: Floats, ticks_unseen: Ints) -> Floats:
        growth_kg = growth(self.regeneration, ticks_unseen)
        return regrown(remembered, growth_kg, self.likely_capacity(remembered))

    def write_to(self, knowledge: Knowledge) -> None:
        knowledge.regeneration = self.regeneration.tolist()
        knowledge.capacity = self._capacity.tolist()
