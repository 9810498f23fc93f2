"""The flight, spread and blast of an Artillery's shells."""

import math
from random import Random

from game.games.kisarra.rules.designs import Stats
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, Point, between, offset
from game.games.kisarra.rules.state import Shell

LOAD_TICKS = 2 * TICKS_PER_HOUR
_SLOWEST_SHELL_KMH = 1.0


def spread_per_km(gun: Stats) -> float:
    ring_km = gun.max_range - gun.min_range
    return (gun.spread_far - gun.spread_near) / ring_km if ring_km > 0 else 0.0


def landing_point(gun: Stats, start: Point, aim: Point, rng: Random) -> Point:
    spread_km = gun.spread_near + spread_per_km(gun) * (math.dist(start, aim) - gun.min_range)
    return offset(aim, rng.uniform(0, 360), spread_km * math.sqrt(rng.random()))


def flight_ticks(gun: Stats, start: Point, end: Point) -> int:
    hours = math.dist(start, end) / max(gun.shell_speed, _SLOWEST_SHELL_KMH)
    return max(1, math.ceil(hours * TICKS_PER_HOUR))


def position_at(shell: Shell, now: int) -> Point:
    flown = (now - shell.fired_at) / (shell.lands_at - shell.fired_at)
    return between(shell.start, shell.end, flown)


def blast_damage(shell: Shell, km: float) -> float:
    return shell.damage * (1 - km / shell.blast_radius) if km < shell.blast_radius else 0.0
