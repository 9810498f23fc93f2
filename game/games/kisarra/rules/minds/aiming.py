"""Where an Artillery aims: the point with the best damage on average."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from scipy.spatial.distance import cdist

from game.games.kisarra.rules.arrays import Floats, km_from, points_array
from game.games.kisarra.rules.measures import Point, offset, on_map
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.orders import Guard, Suppress
from game.games.kisarra.rules.shells import spread_per_km
from game.games.kisarra.rules.state import Unit

TOLERATED_FRIENDLY_SHARE = 0.05
SUPPRESS_HALF_ANGLE = 15.0

_RANDOM_TRIES = 12
_ENEMIES_TRIED = 10
_TABLE_STEPS = 64
_WORTHLESS_SHARE = 1e-3
_AROUND = np.array([(0.0, 0.0), *(offset((0, 0), 45 * n, 1) for n in range(8))])


def best_aim(gun: Unit, side: Side, enemies: Sequence[Seen]) -> Point | None:
    """Tries points on and around the enemies, then refines the best. None if no shot is allowed."""
    assert isinstance(gun.order, Guard | Suppress)
    targets, friends = points_array([e.position for e in enemies]), _friends_at_risk(gun, side)
    friendly_fire = gun.order.friendly_fire

    def merits(aims: Floats) -> Floats:
        gain, loss = _expected(gun, aims, targets), _expected(gun, aims, friends)
        return gain - loss if friendly_fire else gain * (loss <= TOLERATED_FRIENDLY_SHARE)

    reach = max(gun.stats.blast_radius, gun.stats.spread_near, 1.0)
    seeds = targets[np.argsort(-_expected(gun, targets, targets), kind="stable")[:_ENEMIES_TRIED]]
    pattern = np.vstack([_AROUND[:1], *(_AROUND[1:] * reach * share for share in (0.5, 1.0))])
    aims = (seeds[:, None] + pattern).reshape(-1, 2)
    for share in (0.25, 0.12, 0.06, 0):
        aims = _into_field_of_fire(gun, aims)
        values = merits(aims)
        if values.max() < _WORTHLESS_SHARE:
            return None
        best = aims[values.argmax()]
        aims = best + _AROUND * reach * share
    return float(best[0]), float(best[1])


def random_aim(gun: Unit, side: Side) -> Point | None:
    """A point of the suppressed area that is safe for the gun's own side."""
    assert isinstance(gun.order, Suppress)
    rng, stats, friends = side.rng, gun.stats, _friends_at_risk(gun, side)
    for _ in range(_RANDOM_TRIES):
        direction = gun.order.direction + rng.uniform(-SUPPRESS_HALF_ANGLE, SUPPRESS_HALF_ANGLE)
        km = math.sqrt(rng.uniform(stats.min_range**2, stats.max_range**2))
        aim = offset(gun.position, direction, km)
        loss = _expected(gun, points_array([aim]), friends)[0]
        if loss <= TOLERATED_FRIENDLY_SHARE and on_map(aim, side.size):
            return aim
    return None


def _friends_at_risk(gun: Unit, side: Side) -> Floats:
    stats, friends = gun.stats, side.sighted.friend_points()
    reach = stats.max_range + max(stats.spread_near, stats.spread_far) + stats.blast_radius
    at_risk: Floats = friends[km_from(gun.position, friends) <= reach]
    return at_risk


def _into_field_of_fire(gun: Unit, aims: Floats) -> Floats:
    km = np.clip(km_from(gun.position, aims), gun.stats.min_range, gun.stats.max_range)
    angle = np.arctan2(aims[:, 1] - gun.position[1], aims[:, 0] - gun.position[0])
    if isinstance(gun.order, Suppress):
        facing, half = math.radians(gun.order.direction), math.radians(SUPPRESS_HALF_ANGLE)
        angle = facing + np.clip((angle - facing + math.pi) % math.tau - math.pi, -half, half)
    inside: Floats = np.column_stack((km * np.cos(angle), km * np.sin(angle))) + gun.position
    return inside


def _expected(gun: Unit, aims: Floats, units: Floats) -> Floats:
    """By aim point: the mean damage to all these units, as a share of a direct hit's."""
    stats = gun.stats
    if not len(units) or stats.blast_radius <= 0:
        return np.zeros(len(aims))
    spread = stats.spread_near + spread_per_km(stats) * (
        km_from(gun.position, aims) - stats.min_range
    )
    reach = np.maximum(spread, 0) + stats.blast_radius
    rows = np.rint((1 - stats.blast_radius / reach) * (_TABLE_STEPS - 1)).astype(np.int64)
    columns = np.minimum(cdist(aims, units) / reach[:, None], 1) * (_TABLE_STEPS - 1)
    whole = columns.astype(np.int64)
    table = _mean_blast_table()
    near, far = table[rows[:, None], whole], table[rows[:, None], whole + 1]
    total: Floats = (near + (far - near) * (columns - whole)).sum(axis=1)
    return total


@lru_cache(maxsize=1)
def _mean_blast_table() -> Floats:
    """By spread and by the miss of the aim point, both as shares of spread plus blast radius."""
    samples = np.arange(256) + 0.5
    radius, angle = np.sqrt(samples / len(samples)), samples * math.pi * (3 - math.sqrt(5))
    steps = np.linspace(0, 1, _TABLE_STEPS)
    spread, miss = steps[:, None, None], steps[None, :, None]
    km = np.hypot(spread * radius * np.cos(angle) - miss, spread * radius * np.sin(angle))
    table = np.maximum(0, 1 - km / np.maximum(1 - spread, 1e-9)).mean(axis=2)
    return np.pad(table, ((0, 0), (0, 1)))
