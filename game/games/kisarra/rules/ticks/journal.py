"""The raw record of a turn, from which each side's report is cut."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np

from game.games.kisarra.rules.activities import Activity
from game.games.kisarra.rules.arrays import Mask
from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.measures import TICKS_PER_TURN, Cell, Point
from game.games.kisarra.rules.report import (
    Blast,
    Figures,
    SeenShot,
    ShellTrack,
    SightChange,
    Sighting,
    Wreck,
)
from game.games.kisarra.rules.state import Unit

_SLIGHT_BEND = np.array([0.02, 0.02, 0.5, 0.5, 1e-6])
_EVERY_FIGURE = np.ones(5, bool)
_CURVE_TICKS = 10
"""A curve of slight bends gets a pose this often."""


class Witness:
    """What one side has seen of the turn so far."""

    def __init__(self) -> None:
        self.sight: list[SightChange] = []
        self.shots: list[SeenShot] = []
        self.shells: list[ShellTrack] = []
        self.blasts: list[Blast] = []
        self.wrecks: list[Wreck] = []
        self.friendly_hits: list[Sighting] = []
        self.rich_fields: list[tuple[int, Cell]] = []
        self.figures: list[Figures] = []
        self.frags_earned = 0.0
        self.betirium_unloaded = 0.0
        self._in_flight: dict[Hashable, ShellTrack] = {}

    def seen_flight(self, shell: Hashable) -> ShellTrack | None:
        return self._in_flight.get(shell)

    def see_shell(self, shell: Hashable, tick: int, point: Point) -> None:
        track = self._in_flight.get(shell)
        if track is not None and track.last_tick == tick - 1:
            track.last_tick, track.end = tick, rounded(point)
        else:
            self._in_flight[shell] = ShellTrack(tick, tick, rounded(point), rounded(point))
            self.shells.append(self._in_flight[shell])


class Journal:
    """A unit's row is its place in the roster: the units at the turn's start, oldest first.

    After the seats comes one more witness, the chronicler, who sees everything.
    """

    def __init__(self, roster: list[Unit], seats: int) -> None:
        self.roster, self.chronicler = roster, seats
        self.rows = {unit.id: row for row, unit in enumerate(roster)}
        self.starting_kinds: list[tuple[Kind, float]] = [
            (u.kind, u.stats.max_health) for u in roster
        ]
        self.poses = np.zeros((TICKS_PER_TURN + 1, len(roster), 5))
        """By tick and row: x, y, heading, turret and health."""
        self.seen = np.zeros((TICKS_PER_TURN + 1, seats + 1, len(roster)), bool)
        """By tick, seat and row. A side always sees its own living units."""
        self.activities: list[list[tuple[int, Activity]]] = [
            [(0, u.activity)] if u.activity else [] for u in roster
        ]
        self.deployed_at: dict[int, int] = {}
        """By row, the tick on which a Depot Carrier became a depot."""
        self.witnesses = [Witness() for _ in range(seats + 1)]

    @cached_property
    def turning_points(self) -> Mask:
        """By tick and row: where a pose does not follow evenly from those on either side."""
        poses, marked = self.poses, np.zeros(self.poses.shape[:2], bool)
        # A few ticks at a time stay in the processor's cache, where a large turn does not.
        for tick in range(1, TICKS_PER_TURN, _CURVE_TICKS):
            bend = np.abs(np.diff(poses[tick - 1 : tick + _CURVE_TICKS + 1], 2, axis=0))
            marked[tick : tick + len(bend)] = (bend > _SLIGHT_BEND) @ _EVERY_FIGURE
            marked[tick] |= (bend[0] > 1e-6) @ _EVERY_FIGURE
        return marked

    def onlookers(self, tick: int, unit: Unit) -> list[bool]:
        """By seat: whether it could see the unit when `tick` began."""
        seen: list[bool] = self.seen[tick - 1, :, self.rows[unit.id]].tolist()
        return seen

    def position_before(self, tick: int, unit: Unit) -> Point:
        row = self.rows[unit.id]
        return self.poses.item(tick - 1, row, 0), self.poses.item(tick - 1, row, 1)


def rounded(point: Point) -> Point:
    return round(point[0] * 10) / 10, round(point[1] * 10) / 10
