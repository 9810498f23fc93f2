"""The raw record of a turn, from which each side's report is cut."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np

from game.games.kisarra.rules.activities import Activity
from game.games.kisarra.rules.arrays import Floats, Mask, Places, packed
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

_SLIGHT_BENDS = (0.02, 0.02, 0.5, 0.5, 1e-6)
_TICKS = TICKS_PER_TURN + 1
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
        self.places = Places([unit.position for unit in roster])
        self.in_sight: Mask = np.zeros((seats, len(roster)), bool)
        """By seat, then row. Both are as of the last look round."""
        self._points, self._stances, self._seen = list[bytes](), list[bytes](), list[bytes]()
        """By tick, as arrays hold them."""
        self.activities: list[list[tuple[int, Activity]]] = [
            [(0, u.activity)] if u.activity else [] for u in roster
        ]
        self.deployed_at: dict[int, int] = {}
        """By row, the tick on which a Depot Carrier became a depot."""
        self.witnesses = [Witness() for _ in range(seats + 1)]

    def note_poses(self) -> None:
        """Once a tick."""
        stances: list[float] = []
        for unit in self.roster:
            stances += (unit.heading, unit.turret, unit.health)
        self._points.append(self.places.packed)
        self._stances.append(packed(stances))
        self._seen.append(self.in_sight.tobytes())

    @cached_property
    def points(self) -> Floats:
        """By tick and row."""
        return np.frombuffer(b"".join(self._points)).reshape(_TICKS, len(self.roster), 2)

    @cached_property
    def stances(self) -> Floats:
        """By tick and row: heading, turret and health."""
        return np.frombuffer(b"".join(self._stances)).reshape(_TICKS, len(self.roster), 3)

    @cached_property
    def seen(self) -> Mask:
        """By tick, witness and row. A side always sees its own living units."""
        seen = np.frombuffer(b"".join(self._seen), bool).reshape(_TICKS, *self.in_sight.shape)
        return np.concatenate((seen, self.stances[:, None, :, 2] > 0.0), axis=1)

    @cached_property
    def turning_points(self) -> Mask:
        """By tick and row: where a pose does not follow evenly from those on either side."""
        marked = np.zeros(self.points.shape[:2], bool)
        figures = (*self.points.transpose(2, 0, 1), *self.stances.transpose(2, 0, 1))
        for figure, slight in zip(figures, _SLIGHT_BENDS, strict=True):
            bend = np.abs(np.diff(figure, 2, axis=0))
            marked[1:-1] |= bend > slight
            marked[1:-1:_CURVE_TICKS] |= bend[::_CURVE_TICKS] > 1e-6
        return marked

    def onlookers(self, unit: Unit) -> list[bool]:
        """By witness: whether it could see the unit when the tick began."""
        return [*self.in_sight[:, self.rows[unit.id]].tolist(), True]

    def position_before(self, unit: Unit) -> Point:
        """When the tick began."""
        return self.places.each[self.rows[unit.id]]


def rounded(point: Point) -> Point:
    return round(point[0] * 10) / 10, round(point[1] * 10) / 10
