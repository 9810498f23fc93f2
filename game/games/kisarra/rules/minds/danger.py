"""The cells that a side knows an enemy can attack."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
from scipy.spatial.distance import cdist

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, centres, points_array
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind, Stats, roll_bounds
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, Point, cell_at, centre
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.orders import Caution
from game.games.kisarra.rules.state import Contact, Player

SHELL_DANGER_KM = 30.0
SHELL_DANGER_TICKS = 2 * TICKS_PER_HOUR
LINGER_KM = 40.0
LINGER_HOURS = (1.0, 4.0)

_FEW_GUNS = 30
"""So few are judged sooner one by one than as arrays."""
_SHELL_HITS_FEARED: Mapping[Caution, int] = {"normal": 2, "paranoid": 1}


def linger_ticks(base: Stats) -> float:
    """How long the ground stays dangerous after a unit of this design leaves sight."""
    hours = LINGER_KM / base.speed if base.speed else math.inf
    return min(max(hours, LINGER_HOURS[0]), LINGER_HOURS[1]) * TICKS_PER_HOUR


_Ring = tuple[Seen | Contact, float, float]
"""A gun, and the least and the most km at which it can hit."""


@dataclass
class _Guns:
    rings: list[_Ring]
    """Those of the guns in sight come first."""
    rows_in_sight: list[int]
    holds_until: float
    """The clock after which the first of those out of sight is no longer feared."""
    ranges: dict[Kind, float]
    """The learned ranges that the radii come from."""

    @cached_property
    def arrays(self) -> tuple[Floats, Floats, Floats, Ints]:
        """Their places, columns of the squares of their radii, and `rows_in_sight`."""
        figures = [(*gun.position, inner, outer) for gun, inner, outer in self.rings]
        table = np.fromiter(chain.from_iterable(figures), float).reshape(-1, 4)
        rows = np.array(self.rows_in_sight, np.int64)
        return table[:, :2].copy(), table[:, 2:3] ** 2, table[:, 3:] ** 2, rows


class Danger:
    def __init__(self, player: Player, catalogue: Mapping[Kind, Stats], size: int) -> None:
        self._player, self._size, self._centres = player, size, centres(size)
        self._linger = {kind: linger_ticks(catalogue[kind]) for kind in ARMED}
        self._radii = {
            kind: (catalogue[kind].min_range, roll_bounds(type_, catalogue[type_], "max_range")[0])
            for kind, type_ in TYPE_OF.items()
            if kind in ARMED
        }
        """By kind of gun, before anything is learned."""
        self._now, self._is_quiet = 0, False
        self._enemies: Sequence[Seen] = ()
        self._enemy_points = points_array([])
        self._guns: _Guns | None = None
        self._threats: tuple[_Guns, list[Point]] | None = None
        self._asked: defaultdict[Caution, set[int]] = defaultdict(set)
        self._asked_before = self._asked
        self._verdicts: dict[Caution, dict[int, bool]] = {}

    def meet(self, enemies: Sequence[Seen]) -> None:
        """Takes the enemies in sight, whenever those change."""
        self._enemies, self._guns = enemies, None

    def advance(self, now: int, enemy_points: Floats) -> None:
        self._now, self._enemy_points, self._threats = now, enemy_points, None
        if self._verdicts:
            self._asked_before, self._asked = self._asked, defaultdict(set)
            self._verdicts.clear()
        no_guns = self._guns is not None and not self._guns.rings
        self._is_quiet = no_guns and not self._player.knowledge.shell_hits

    def threatens(self, cell: int, caution: Caution) -> bool:
        if caution == "fearless" or self._is_quiet:
            return False
        guns, hits = self._threats or self._current_threats()
        if len(guns.rings) + len(hits) > _FEW_GUNS:
            return self._judged_together(cell, caution)
        place = centre(cell_at(cell, self._size))
        for gun, inner_km, outer_km in guns.rings:
            if inner_km <= math.dist(gun.position, place) <= outer_km:
                return True
        near = [hit for hit in hits if math.dist(hit, place) <= SHELL_DANGER_KM]
        return len(near) >= _SHELL_HITS_FEARED[caution]

    def _judged_together(self, cell: int, caution: Caution) -> bool:
        """With the cells that were asked about on the last tick."""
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
        if caution == "fearless":
            return np.zeros(len(cells), bool)
        (guns, hits), places = self._current_threats(), self._centres.take(cells, axis=0)
        points, inner, outer, rows_in_sight = guns.arrays
        if len(rows_in_sight):
            points[: len(rows_in_sight)] = self._enemy_points.take(rows_in_sight, axis=0)
        squares = cdist(points, places, "sqeuclidean")
        covered: Mask = np.logical_or.reduce((squares >= inner) & (squares <= outer))
        if len(hits) >= _SHELL_HITS_FEARED[caution]:
            near = np.add.reduce(cdist(hits, places) <= SHELL_DANGER_KM)
            covered |= near >= _SHELL_HITS_FEARED[caution]
        return covered

    def _current_threats(self) -> tuple[_Guns, list[Point]]:
        """The guns feared now, and the points of recent shell hits."""
        if self._threats is None:
            knowledge, now, guns = self._player.knowledge, self._now, self._guns
            if guns is None or now > guns.holds_until or guns.ranges != knowledge.ranges:
                guns = self._guns = self._list_guns()
            recent = now - SHELL_DANGER_TICKS
            self._threats = (
                guns,
                [hit.point for hit in knowledge.shell_hits if hit.seen_at > recent],
            )
        return self._threats

    def _list_guns(self) -> _Guns:
        knowledge, now, linger = self._player.knowledge, self._now, self._linger
        rows = [row for row, enemy in enumerate(self._enemies) if enemy.kind in ARMED]
        lost = [
            was
            for was in knowledge.contacts.values()
            if was.kind in ARMED
            and now - was.seen_at <= linger[was.kind]
            and was.owner not in self._player.peace
        ]
        radii = {
            kind: (inner, max(outer, knowledge.ranges.get(TYPE_OF[kind], 0.0)))
            for kind, (inner, outer) in self._radii.items()
        }
        guns: list[Seen | Contact] = [*(self._enemies[row] for row in rows), *lost]
        return _Guns(
            [(gun, *radii[gun.kind]) for gun in guns],
            rows,
            min([was.seen_at + linger[was.kind] for was in lost], default=math.inf),
            dict(knowledge.ranges),
        )
