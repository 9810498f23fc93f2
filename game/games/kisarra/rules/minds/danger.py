"""The cells that a side knows an enemy can attack."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
from scipy.spatial.distance import cdist

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, centre_list, centres, points_array
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind, Stats, roll_bounds
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, Point
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.orders import Caution
from game.games.kisarra.rules.state import Contact, Player

SHELL_DANGER_KM = 30.0
SHELL_DANGER_TICKS = 2 * TICKS_PER_HOUR
LINGER_KM = 40.0
LINGER_HOURS = (1.0, 4.0)

_LONGEST_RESPITE_TICKS = 2 * TICKS_PER_HOUR
_SPEED_MARGIN = 1.01
_SHELL_HITS_FEARED: Mapping[Caution, int] = {"normal": 2, "paranoid": 1}


def linger_ticks(base: Stats) -> float:
    """How long the ground stays dangerous after a unit of this design leaves sight."""
    hours = LINGER_KM / base.speed if base.speed else math.inf
    return min(max(hours, LINGER_HOURS[0]), LINGER_HOURS[1]) * TICKS_PER_HOUR


_Ring = tuple[Seen | Contact, tuple[float, float, float]]
"""A gun, the least and the most km at which it can hit, and the fewest ticks it takes for a km."""


@dataclass
class _Guns:
    rings: list[_Ring]
    """Those of the guns in sight come first."""
    rows_in_sight: list[int]
    holds_until: float
    """The clock after which the first of those out of sight is no longer feared."""

    @cached_property
    def arrays(self) -> tuple[Floats, Floats, Floats, Ints]:
        """Their places, columns of the squares of their radii, and `rows_in_sight`."""
        figures = [(*gun.position, inner, outer) for gun, (inner, outer, _) in self.rings]
        table = np.fromiter(chain.from_iterable(figures), float).reshape(-1, 4)
        rows = np.array(self.rows_in_sight, np.int64)
        return table[:, :2].copy(), table[:, 2:3] ** 2, table[:, 3:] ** 2, rows


class Danger:
    """A cell found safe gets a respite: it is not judged again until a gun could have come near.

    `top_speeds` sets only the length of respites, and never a verdict. Without it there are none.
    """

    def __init__(
        self,
        player: Player,
        catalogue: Mapping[Kind, Stats],
        size: int,
        top_speeds: Mapping[Kind, float] | None = None,
    ) -> None:
        self._player, self._size, self._centres = player, size, centres(size)
        self._linger = {kind: linger_ticks(catalogue[kind]) for kind in ARMED}
        self._least_reach = {
            kind: (
                catalogue[kind].min_range,
                roll_bounds(TYPE_OF[kind], catalogue[TYPE_OF[kind]], "max_range")[0],
                TICKS_PER_HOUR / (_SPEED_MARGIN * max(top_speeds[kind], 1)) if top_speeds else 0.0,
            )
            for kind in ARMED
        }
        """By kind of gun, before anything is learned."""
        self._now = self._hits_known = 0
        self._enemies: Sequence[Seen] = ()
        self._enemy_points = points_array([])
        self._guns_in_sight: dict[str, int] = {}
        """Their rows among the enemies."""
        self._new_guns: list[Seen] = []
        self._threats: tuple[_Guns, list[Point]] | None = None
        self._learn_ranges()

    def _learn_ranges(self) -> None:
        self._ranges = ranges = dict(self._player.knowledge.ranges)
        self._reach = {
            kind: (inner, max(outer, ranges.get(TYPE_OF[kind], 0.0)), ticks_per_km)
            for kind, (inner, outer, ticks_per_km) in self._least_reach.items()
        }
        self._guns: _Guns | None = None
        self._safe_until: dict[int, float] = {}

    def meet(self, enemies: Sequence[Seen]) -> None:
        """Takes the enemies in sight, whenever those change."""
        guns = {enemy.id: row for row, enemy in enumerate(enemies) if enemy.kind in ARMED}
        self._new_guns += [enemies[guns[id_]] for id_ in guns.keys() - self._guns_in_sight.keys()]
        self._enemies, self._guns_in_sight, self._guns = enemies, guns, None

    def advance(self, now: int, enemy_points: Floats) -> None:
        knowledge = self._player.knowledge
        self._now, self._enemy_points, self._threats = now, enemy_points, None
        if knowledge.ranges != self._ranges:
            self._learn_ranges()
        for gun in self._new_guns:
            self._shorten_respites(gun.position, *self._reach[gun.kind][1:])
        for hit in knowledge.shell_hits[self._hits_known :]:
            self._shorten_respites(hit.point, SHELL_DANGER_KM, math.inf)
        self._new_guns, self._hits_known = [], len(knowledge.shell_hits)

    def _shorten_respites(self, threat: Point, reach_km: float, ticks_per_km: float) -> None:
        now, places = self._now, centre_list(self._size)
        for cell, until in list(self._safe_until.items()):
            km = math.dist(threat, places[cell]) - reach_km
            if until <= now or km <= 0.0:
                del self._safe_until[cell]
            elif (reached_at := now + km * ticks_per_km) < until:
                self._safe_until[cell] = reached_at

    def threatens(self, cell: int, caution: Caution) -> bool:
        if self._now < self._safe_until.get(cell, 0) or caution == "fearless":
            return False
        guns, hits = self._current_threats()
        place, respite = centre_list(self._size)[cell], float(_LONGEST_RESPITE_TICKS)
        for gun, (inner_km, outer_km, ticks_per_km) in guns.rings:
            km = math.dist(gun.position, place)
            if inner_km <= km <= outer_km:
                return True
            if (ticks := (km - outer_km) * ticks_per_km) < respite:
                respite = ticks
        if near := [hit for hit in hits if math.dist(hit, place) <= SHELL_DANGER_KM]:
            return len(near) >= _SHELL_HITS_FEARED[caution]
        self._safe_until[cell] = self._now + respite
        return False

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
            if guns is None or now > guns.holds_until:
                guns = self._guns = self._list_guns()
            recent = now - SHELL_DANGER_TICKS
            self._threats = (
                guns,
                [hit.point for hit in knowledge.shell_hits if hit.seen_at > recent],
            )
        return self._threats

    def _list_guns(self) -> _Guns:
        knowledge, now, linger = self._player.knowledge, self._now, self._linger
        rows = list(self._guns_in_sight.values())
        lost = [
            was
            for was in knowledge.contacts.values()
            if was.kind in ARMED
            and now - was.seen_at <= linger[was.kind]
            and was.owner not in self._player.peace
        ]
        guns: list[Seen | Contact] = [*(self._enemies[row] for row in rows), *lost]
        return _Guns(
            [(gun, self._reach[gun.kind]) for gun in guns],
            rows,
            min([was.seen_at + linger[was.kind] for was in lost], default=math.inf),
        )
