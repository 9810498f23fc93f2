"""A rough model of a fight, quick enough to play many versions of it side by side.

It uses mean damage, straight lines and half-hour steps. Points are complex numbers, and every
array that changes is by version, then by unit."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.games.kisarra.rules.arrays import Floats
from game.games.kisarra.rules.condition import FULL_SPEED_ABOVE, SLOWEST_SHARE
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind, Stats
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, Point
from game.games.kisarra.rules.minds.buggy import FIRE_CHANCE
from game.games.kisarra.rules.shells import LOAD_TICKS
from game.games.kisarra.rules.ticks.combat import AIM_TICKS, MOVING_HIT_CHANCE, RELOAD_TICKS

Places = NDArray[np.complex128]

_STEP_HOURS = 0.5
_LOAD_HOURS = LOAD_TICKS / TICKS_PER_HOUR
_AIMED_HITS_PER_HOUR = 2 * MOVING_HIT_CHANCE * TICKS_PER_HOUR / (AIM_TICKS + RELOAD_TICKS)
_HITS_PER_HOUR: dict[Kind, float] = {
    "patrol_buggy": FIRE_CHANCE * TICKS_PER_HOUR,
    "tank": _AIMED_HITS_PER_HOUR,
    "cannon": _AIMED_HITS_PER_HOUR,
    "artillery": 1 / _LOAD_HOURS,
}
_WRECKED_BELOW = 0.1
"""Of its health. Mean damage would otherwise leave alive what one real hit destroys."""
_BLIND_SHARE = 0.5
_FAR = 1e6


class Fighter(NamedTuple):
    kind: Kind
    stats: Stats
    position: Point
    health: float
    supplies: float
    worth: float
    pace: float = 1.0
    """The share of its speed that the bends of its road leave it."""

    def times(self, count: int) -> "Fighter":
        """One that stands for so many."""
        stats = self.stats
        stats = replace(stats, damage=stats.damage * count, max_health=stats.max_health * count)
        return self._replace(stats=stats, health=self.health * count, worth=self.worth * count)


class Tactic(NamedTuple):
    """One side's orders. Tanks and Buggies leave their posts for an enemy in the zone."""

    posts: Sequence[Point]
    zone: Point
    zone_km: float


class Force(NamedTuple):
    fighters: Sequence[Fighter]
    spotted: bool
    """Whether a scout shows it every enemy."""
    tactics: Sequence[Tactic]
    """By version."""


def losses(one: Force, other: Force, hours: float) -> tuple[Floats, Floats]:
    """The worth that each side loses, by version."""
    a, b = _Side(one), _Side(other)
    for _ in range(round(hours / _STEP_HOURS)):
        gaps = np.abs(a.at[:, :, None] - b.at[:, None, :])
        a.decide(b, gaps)
        b.decide(a, gaps.transpose(0, 2, 1))
        a.shoot(b)
        b.shoot(a)
        a.move()
        b.move()
    return a.lost(), b.lost()


def _places(points: Sequence[Point]) -> Places:
    return np.array([complex(*point) for point in points])


class _Side:
    def __init__(self, force: Force) -> None:
        fighters, versions = force.fighters, len(force.tactics)

        def figure(name: str) -> Floats:
            return np.array([getattr(each.stats, name) for each in fighters], dtype=float)

        types = np.array([TYPE_OF[each.kind] for each in fighters])
        self._spotted, self._rows = force.spotted, np.arange(versions)[:, None]
        self._chases = (types == "tank") | (types == "patrol_buggy")
        self._aims, self._shells = types != "patrol_buggy", types == "artillery"
        self._unarmed = np.array([each.kind not in ARMED for each in fighters])
        self._sight, self._blast = figure("sight")[:, None], figure("blast_radius")
        self._nearest, self._range = figure("min_range"), figure("max_range")
        self._spread = figure("spread_near"), figure("spread_far")
        self._speed = figure("speed") * [each.pace for each in fighters]
        self._rate = figure("damage") * [_HITS_PER_HOUR.get(type_, 0.0) for type_ in types]
        self._full, self._start = figure("max_health"), np.array([f.health for f in fighters])
        self._worth = np.array([each.worth for each in fighters])
        self._posts = np.array([_places(tactic.posts) for tactic in force.tactics])
        self._zone = _places([tactic.zone for tactic in force.tactics])[:, None]
        self._zone_km = np.array([[tactic.zone_km] for tactic in force.tactics])
        self.at = np.tile(_places([each.position for each in fighters]), (versions, 1))
        self._health = np.tile(self._start.astype(float), (versions, 1))
        self._supplies = np.tile([float(each.supplies) for each in fighters], (versions, 1))
        self._hours_still = np.zeros_like(self._health)
        self._alive = self._health > 0

    def decide(self, enemy: "_Side", gaps: Floats) -> None:
        able, seen = self._alive & (self._supplies > 0), enemy._alive
        if not self._spotted:
            seen = seen & ((gaps <= self._sight) & able[:, :, None]).any(axis=1)
        # Artillery can fire blind at whatever is alive.
        hidden = np.where(self._shells[:, None], ~enemy._alive[:, None, :], ~seen[:, None, :])
        rank = gaps + 1000.0 * enemy._unarmed + _FAR * hidden
        shots = rank + _FAR * ((gaps < self._nearest[:, None]) | (gaps > self._range[:, None]))
        hunts = rank + _FAR * (np.abs(enemy.at - self._zone) > self._zone_km)[:, None, :]
        hunting = self._chases & (hunts.min(axis=2) < _FAR)
        self._target = np.where(hunting, hunts.argmin(axis=2), shots.argmin(axis=2))
        way = np.where(hunting, enemy.at[self._rows, self._target], self._posts) - self.at
        km = np.maximum(np.abs(way), 1e-9)
        vigour = SLOWEST_SHARE + (1 - SLOWEST_SHARE) * self._health / self._full / FULL_SPEED_ABOVE
        stride = np.maximum(self._speed * np.minimum(vigour, 1) * _STEP_HOURS, 1e-9)
        self._driving = np.clip((km - 0.9 * self._range * hunting) / stride, 0, 1) * able
        self._step = way / km * stride * self._driving
        self._firing = (hunting | (shots.min(axis=2) < _FAR)) * able * (1 - self._driving)

    def shoot(self, enemy: "_Side") -> None:
        damage = self._rate * self._firing * _STEP_HOURS
        direct = damage * ~self._shells
        direct *= 1 - 0.5 * self._aims * enemy._driving[self._rows, self._target]
        np.subtract.at(enemy._health, (self._rows, self._target), direct)
        if (guns := self._shells).any():
            aims = enemy.at[self._rows, self._target[:, guns]]
            ring = np.maximum(self._range - self._nearest, 1)[guns]
            out = (np.abs(aims - self.at[:, guns]) - self._nearest[guns]) / ring
            near, far = (each[guns] for each in self._spread)
            blast = np.maximum(self._blast[guns], 1)
            spread = np.maximum(near + (far - near) * np.clip(out, 0, 1), 0.8 * blast)
            loaded = self._hours_still[:, guns] >= _LOAD_HOURS - _STEP_HOURS
            peak = damage[:, guns] * loaded * blast**2 / 3 / spread**2
            peak *= 1.0 if self._spotted else _BLIND_SHARE
            miss = np.abs(aims[:, :, None] - enemy.at[:, None, :]) - spread[:, :, None]
            reach = np.clip(0.5 - 0.75 * miss / blast[:, None], 0, 1)
            enemy._health -= (peak[:, :, None] * reach).sum(axis=1)

    def move(self) -> None:
        self.at += self._step
        self._supplies -= (self._driving + self._firing) * _STEP_HOURS
        self._hours_still = (self._hours_still + _STEP_HOURS) * (self._driving < 0.01)
        self._alive = self._health > _WRECKED_BELOW * self._start

    def lost(self) -> Floats:
        kg: Floats = (self._worth * (1 - self._health * self._alive / self._start)).sum(axis=1)
        return kg
