"""The cells that a side knows an enemy can attack."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product

import numpy as np
from scipy.spatial.distance import cdist

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, centre_list, centres, points_array
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind, Stats, roll_bounds
from game.games.kisarra.rules.measures import (
    CELL_KM,
    EPSILON,
    TICKS_PER_HOUR,
    centre,
    index_of,
)
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.orders import Caution
from game.games.kisarra.rules.state import Contact, Player

SHELL_DANGER_KM = 30.0
SHELL_DANGER_TICKS = 2 * TICKS_PER_HOUR
LINGER_KM = 40.0
LINGER_HOURS = (1.0, 4.0)

_FEW_GUNS = 30
"""So few are judged sooner one by one than as arrays."""
_LONGEST_RESPITE_TICKS = 2.0 * TICKS_PER_HOUR
_SPEED_MARGIN = 1.01
_STANDING = 1e6
"""In ticks per km."""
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
    in_sight: list[Seen]
    holds_until: float
    """The clock after which the first of those out of sight is no longer feared."""
    _arrays: tuple[Floats, Floats] | None = None
    _placed_at: int = 0

    def arrays(self, now: int) -> tuple[Floats, Floats]:
        """Their places, and a column for each figure of their reach."""
        if self._arrays is None:
            figures = [gun.position + reach for gun, reach in self.rings]
            table = np.fromiter(chain.from_iterable(figures), float).reshape(-1, 5)
            self._arrays = table[:, :2].copy(), table.T[2:, :, None]
        elif self.in_sight and self._placed_at != now:
            places = [gun.position for gun in self.in_sight]
            self._arrays[0][: len(places)] = points_array(places)
        self._placed_at = now
        return self._arrays


class Danger:
    """A cell out of reach gets a respite: it is not judged again before a gun could have come near.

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
        self._guns_in_sight: dict[str, Seen] = {}
        self._new_guns: list[Seen] = []
        self._asked: set[int] = set()
        self._asked_before: set[int] = set()
        """The cells asked about on the last tick, until they are judged on this one."""
        self._shelled_at: defaultdict[int, list[int]] = defaultdict(list)
        """By cell, when shells were seen to hit near it."""
        self._learn_ranges()
        self._learn_hits()

    def _learn_ranges(self) -> None:
        self._ranges = ranges = dict(self._player.knowledge.ranges)
        self._reach = {
            kind: (inner, max(outer, ranges.get(TYPE_OF[kind], 0.0)), ticks_per_km)
            for kind, (inner, outer, ticks_per_km) in self._least_reach.items()
        }
        self._standing_reach = {
            kind: (*reach[:2], _STANDING) for kind, reach in self._reach.items()
        }
        """A gun out of sight is feared where it was last seen."""
        self._guns: _Guns | None = None
        self._safe_until: dict[int, float] = {}

    def _learn_hits(self) -> None:
        hits, size = self._player.knowledge.shell_hits, self._size
        for hit in hits[self._hits_known :]:
            columns, rows = (_cells_within(km, SHELL_DANGER_KM, size) for km in hit.point)
            for cell in product(columns, rows):
                if math.dist(hit.point, centre(cell)) <= SHELL_DANGER_KM:
                    self._shelled_at[index_of(cell, size)].append(hit.seen_at)
        self._hits_known = len(hits)

    def meet(self, enemies: Sequence[Seen]) -> None:
        """Takes the enemies in sight, whenever those change."""
        guns = {enemy.id: enemy for enemy in enemies if enemy.kind in ARMED}
        if guns.keys() != self._guns_in_sight.keys():
            self._new_guns += [guns[id_] for id_ in guns.keys() - self._guns_in_sight.keys()]
            self._guns_in_sight, self._guns = guns, None

    def advance(self, now: int) -> None:
        knowledge = self._player.knowledge
        self._now = now
        self._asked_before, self._asked = self._asked, set()
        if knowledge.ranges != self._ranges:
            self._learn_ranges()
        if len(knowledge.shell_hits) > self._hits_known:
            self._learn_hits()
        while self._new_guns:
            self._shorten_respites(self._new_guns.pop())

    def threatens(self, cell: int, caution: Caution) -> bool:
        if caution == "fearless":
            return False
        if cell in self._shelled_at and self._is_shelled(cell, caution):
            return True
        self._asked.add(cell)
        return self._now >= self._safe_until.get(cell, 0) and self._is_in_reach(cell)

    def covers(self, cells: Ints, caution: Caution) -> Mask:
        """Judged at each cell's centre."""
        if caution == "fearless" or not (self._shelled_at or self._feared_guns().rings):
            return np.zeros(len(cells), bool)
        squares, (inner, outer, _) = self._squared_gaps(cells)
        covered: Mask = np.logical_or.reduce((squares >= inner**2) & (squares <= outer**2))
        if self._shelled_at:
            for n, cell in enumerate(cells.tolist()):
                if cell in self._shelled_at and self._is_shelled(cell, caution):
                    covered[n] = True
        return covered

    def _is_shelled(self, cell: int, caution: Caution) -> bool:
        recent = [at for at in self._shelled_at[cell] if at > self._now - SHELL_DANGER_TICKS]
        return len(recent) >= _SHELL_HITS_FEARED[caution]

    def _is_in_reach(self, cell: int) -> bool:
        rings = self._feared_guns().rings
        if len(rings) > _FEW_GUNS and self._asked_before:
            self._renew_respites()
            if self._now < self._safe_until.get(cell, 0):
                return False
        place, respite = centre_list(self._size)[cell], _LONGEST_RESPITE_TICKS
        for gun, (inner_km, outer_km, ticks_per_km) in rings:
            km = math.dist(gun.position, place)
            if inner_km <= km <= outer_km:
                return True
            ticks = (km - outer_km if km > outer_km else inner_km - km) * ticks_per_km
            if ticks < respite:
                respite = ticks
        self._safe_until[cell] = self._now + respite
        return False

    def _renew_respites(self) -> None:
        """All at once, for the cells that are likely to be asked about on this tick."""
        now, safe_until = self._now, self._safe_until
        cells = [cell for cell in self._asked_before if now >= safe_until.get(cell, 0)]
        self._asked_before.clear()
        squares, (inner, outer, ticks_per_km) = self._squared_gaps(np.array(cells, np.int64))
        km = np.sqrt(squares)
        ticks = (np.maximum(km - outer, inner - km) - EPSILON) * ticks_per_km
        respites = np.minimum.reduce(ticks, initial=_LONGEST_RESPITE_TICKS)
        safe_until.update(zip(cells, (now + respites).tolist(), strict=True))

    def _shorten_respites(self, gun: Seen) -> None:
        now, places = self._now, centre_list(self._size)
        _, outer_km, ticks_per_km = self._reach[gun.kind]
        for cell, until in list(self._safe_until.items()):
            if until <= now:
                del self._safe_until[cell]
                continue
            reached_at = now + (math.dist(gun.position, places[cell]) - outer_km) * ticks_per_km
            if reached_at < until:
                self._safe_until[cell] = reached_at

    def _squared_gaps(self, cells: Ints) -> tuple[Floats, Floats]:
        """By gun, then cell. The guns' reach comes with them."""
        points, reach = self._feared_guns().arrays(self._now)
        return cdist(points, self._centres.take(cells, axis=0), "sqeuclidean"), reach

    def _feared_guns(self) -> _Guns:
        if self._guns is None or self._now > self._guns.holds_until:
            self._guns = self._list_guns()
        return self._guns

    def _list_guns(self) -> _Guns:
        knowledge, now, linger = self._player.knowledge, self._now, self._linger
        in_sight = list(self._guns_in_sight.values())
        lost = [
            was
            for was in knowledge.contacts.values()
            if was.kind in ARMED
            and now - was.seen_at <= linger[was.kind]
            and was.owner not in self._player.peace
        ]
        rings: list[_Ring] = [(gun, self._reach[gun.kind]) for gun in in_sight]
        rings += [(was, self._standing_reach[was.kind]) for was in lost]
        return _Guns(
            rings,
            in_sight,
            min([was.seen_at + linger[was.kind] for was in lost], default=math.inf),
        )


def _cells_within(km: float, reach_km: float, size: int) -> range:
    """The columns, or the rows, that come so near a coordinate."""
    first, last = (km - reach_km) // CELL_KM, (km + reach_km) // CELL_KM
    return range(max(int(first), 0), min(int(last) + 1, size))
