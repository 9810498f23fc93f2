"""The cells that a side knows an enemy can attack."""

import math
from collections.abc import Mapping, Sequence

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
_REDRAW_TICKS = 4
"""Known guns are followed this often. A new gun or shell hit counts on the tick it is seen."""


def linger_ticks(base: Stats) -> float:
    """How long the ground stays dangerous after a unit of this design leaves sight."""
    hours = LINGER_KM / base.speed if base.speed else math.inf
    return min(max(hours, LINGER_HOURS[0]), LINGER_HOURS[1]) * TICKS_PER_HOUR


class Danger:
    def __init__(self, player: Player, catalogue: Mapping[Kind, Stats], size: int) -> None:
        self._player, self._catalogue, self._size = player, catalogue, size
        self._linger = {kind: linger_ticks(catalogue[kind]) for kind in ARMED}
        self._shortest = {
            kind: roll_bounds(TYPE_OF[kind], catalogue[TYPE_OF[kind]], "max_range")[0]
            for kind in ARMED
        }
        self._now = self._hits_known = 0
        self._in_sight: Sequence[Seen] = ()
        self._met: set[str] = set()
        self._threats: tuple[Floats, Floats] | None = None
        self._watched: dict[Caution, set[int]] = {caution: set() for caution in _SHELL_HITS_FEARED}
        self._verdicts: dict[Caution, dict[int, bool]] = {}

    def meet(self, enemies: Sequence[Seen]) -> None:
        self._in_sight, met = enemies, len(self._met)
        self._met.update([enemy.id for enemy in enemies if enemy.kind in ARMED])
        if len(self._met) != met:
            self._forget()

    def advance(self, now: int) -> None:
        hits = len(self._player.knowledge.shell_hits)
        if now % _REDRAW_TICKS == 0 or hits != self._hits_known:
            self._forget()
        self._now, self._hits_known = now, hits

    def threatens(self, cell: int, caution: Caution) -> bool:
        """All the cells that were ever asked about are judged together."""
        if caution == "fearless":
            return False
        verdicts = self._verdicts.get(caution)
        if verdicts is None or cell not in verdicts:
            self._watched[caution].add(cell)
            cells = [cell] if verdicts else list(self._watched[caution])
            verdicts = self._verdicts.setdefault(caution, {})
            verdicts.update(zip(cells, self.covers(np.array(cells), caution).tolist(), strict=True))
        return verdicts[cell]

    def covers(self, cells: Ints, caution: Caution) -> Mask:
        """Judged at each cell's centre."""
        covered = np.zeros(len(cells), bool)
        if caution == "fearless":
            return covered
        rings, hits = self._current_threats()
        if len(rings):
            km = cdist(centres(self._size)[cells], rings[:, :2])
            covered |= ((km >= rings[:, 2]) & (km <= rings[:, 3])).any(axis=1)
        if len(hits):
            km = cdist(centres(self._size)[cells], hits)
            covered |= (km <= SHELL_DANGER_KM).sum(axis=1) >= _SHELL_HITS_FEARED[caution]
        return covered

    def _forget(self) -> None:
        self._threats = None
        self._verdicts.clear()

    def _current_threats(self) -> tuple[Floats, Floats]:
        """Rings as rows of x, y, inner and outer radius, and the points of shell hits."""
        if self._threats is None:
            knowledge, now = self._player.knowledge, self._now
            guns = [(gun.kind, gun.position) for gun in self._in_sight if gun.kind in ARMED]
            guns += [
                (was.kind, was.position)
                for was in knowledge.contacts.values()
                if now - was.seen_at <= self._linger.get(was.kind, -1)
                and was.owner not in self._player.peace
            ]
            hits = [hit for hit in knowledge.shell_hits if now - hit.seen_at < SHELL_DANGER_TICKS]
            radii = {kind: self._radii(kind) for kind in {kind for kind, _ in guns}}
            self._threats = (
                np.array([at + radii[kind] for kind, at in guns]),
                points_array([hit.point for hit in hits]),
            )
        return self._threats

    def _radii(self, kind: Kind) -> tuple[float, float]:
        learned = self._player.knowledge.ranges.get(TYPE_OF[kind], 0.0)
        return self._catalogue[kind].min_range, max(self._shortest[kind], learned)
