"""The cells that a side knows an enemy can attack."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from game.rulesets.kisarra.arrays import Floats, Ints, Mask, centres, points_array
from game.rulesets.kisarra.designs import ARMED, TYPE_OF, Kind, Stats, roll_bounds
from game.rulesets.kisarra.measures import TICKS_PER_HOUR
from game.rulesets.kisarra.minds.seen import Seen
from game.rulesets.kisarra.orders import Caution
from game.rulesets.kisarra.state import Player

SHELL_DANGER_KM = 30.0
SHELL_DANGER_TICKS = 2 * TICKS_PER_HOUR
LINGER_KM = 40.0
LINGER_HOURS = (1.0, 4.0)

_SHELL_HITS_FEARED: Mapping[Caution, int] = {"normal": 2, "paranoid": 1}


def linger_ticks(base: Stats) -> float:
    """How long the ground stays dangerous after a unit of this design leaves sight."""
    hours = LINGER_KM / base.speed if base.speed else math.inf
    return min(max(hours, LINGER_HOURS[0]), LINGER_HOURS[1]) * TICKS_PER_HOUR


class _Guns(NamedTuple):
    rings: Floats
    """Rows of x, y, inner and outer radius and the clock when it lapses. Those in sight first."""
    rows_in_sight: Ints
    ranges: dict[Kind, float]
    """The learned ranges that the radii come from."""


class Danger:
    def __init__(self, player: Player, catalogue: Mapping[Kind, Stats], size: int) -> None:
        self._player, self._catalogue, self._size = player, catalogue, size
        self._linger = {kind: linger_ticks(catalogue[kind]) for kind in ARMED}
        self._shortest = {
            kind: roll_bounds(TYPE_OF[kind], catalogue[TYPE_OF[kind]], "max_range")[0]
            for kind in ARMED
        }
        self._now, self._is_quiet = 0, False
        self._enemies: Sequence[Seen] = ()
        self._enemy_points = points_array([])
        self._guns: _Guns | None = None
        self._threats: tuple[Floats, Floats] | None = None
        self._asked: defaultdict[Caution, set[int]] = defaultdict(set)
        self._asked_before = self._asked
        self._verdicts: dict[Caution, dict[int, bool]] = {}

    def meet(self, enemies: Sequence[Seen]) -> None:
        """Takes the enemies in sight, whenever those change."""
        self._enemies, self._guns = enemies, None

    def advance(self, now: int, enemy_points: Floats) -> None:
        self._now, self._enemy_points, self._threats = now, enemy_points, None
        self._asked_before, self._asked = self._asked, defaultdict(set)
        self._verdicts.clear()
        no_guns = self._guns is not None and not len(self._guns.rings)
        self._is_quiet = no_guns and not self._player.knowledge.shell_hits

    def threatens(self, cell: int, caution: Caution) -> bool:
        """The cells that were asked about on the last tick are judged together."""
        if caution == "fearless" or self._is_quiet:
            return False
        self._asked[caution].add(cell)
        if caution not in self._verdicts:
            self._verdicts[caution] = self._judge([cell, *self._asked_before[caution]], caution)
        verdicts = self._verdicts[caution]
        if cell not in verdicts:
            verdicts |= self._judge([cell], caution)
        return verdicts[cell]

    def _judge(self, cells: list[int], caution: Caution) -> dict[int, bool]:
        return dict(zip(cells, self.covers(np.array(cells), caution).tolist(), strict=True))

    def covers(self, cells: Ints, caution: Caution) -> Mask:
        """Judged at each cell's centre."""
        covered = np.zeros(len(cells), bool)
        if caution == "fearless":
            return covered
        rings, hits = self._current_threats()
        if len(rings):
            squares = cdist(rings[:, :2], centres(self._size)[cells], "sqeuclidean")
            covered = ((squares >= rings[:, 2:3] ** 2) & (squares <= rings[:, 3:4] ** 2)).any(
                axis=0
            )
        if len(hits):
            km = cdist(centres(self._size)[cells], hits)
            covered |= (km <= SHELL_DANGER_KM).sum(axis=1) >= _SHELL_HITS_FEARED[caution]
        return covered

    def _current_threats(self) -> tuple[Floats, Floats]:
        """The rings that hold now, and the points of recent shell hits."""
        if self._threats is None:
            knowledge, now = self._player.knowledge, self._now
            if self._guns is None or self._guns.ranges != knowledge.ranges:
                self._guns = self._list_guns()
            rings, rows_in_sight, _ = self._guns
            if len(rings):
                rings[: len(rows_in_sight), :2] = self._enemy_points[rows_in_sight]
                rings = rings[rings[:, 4] >= now]
            hits = [hit for hit in knowledge.shell_hits if now - hit.seen_at < SHELL_DANGER_TICKS]
            self._threats = rings, points_array([hit.point for hit in hits]) if hits else rings[:0]
        return self._threats

    def _list_guns(self) -> _Guns:
        knowledge, now = self._player.knowledge, self._now
        radii = {kind: self._radii(kind) for kind in ARMED}
        rows = [row for row, enemy in enumerate(self._enemies) if enemy.kind in ARMED]
        rings = [(0.0, 0.0, *radii[self._enemies[row].kind], math.inf) for row in rows]
        rings += [
            (*was.position, *radii[was.kind], was.seen_at + self._linger[was.kind])
            for was in knowledge.contacts.values()
            if now - was.seen_at <= self._linger.get(was.kind, -1)
            and was.owner not in self._player.peace
        ]
        return _Guns(np.array(rings), np.array(rows, np.int64), dict(knowledge.ranges))

    def _radii(self, kind: Kind) -> tuple[float, float]:
        learned = self._player.knowledge.ranges.get(TYPE_OF[kind], 0.0)
        return self._catalogue[kind].min_range, max(self._shortest[kind], learned)
