"""The units' figures. A match copies them when it starts, so tuning changes only new matches."""

import math
from collections.abc import Mapping
from random import Random
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

Kind = Literal[
    "harvester",
    "scout_bike",
    "patrol_buggy",
    "tank",
    "cannon",
    "artillery",
    "supply_truck",
    "depot_carrier",
    "depot",
    "freight_truck",
    "extra_capacity_harvester",
    "far_sight_scout_bike",
    "high_speed_patrol_buggy",
    "heavy_tank",
    "long_range_cannon",
    "long_range_artillery",
]
KINDS: tuple[Kind, ...] = get_args(Kind)

TYPE_OF: Mapping[Kind, Kind] = {kind: kind for kind in KINDS} | {
    "extra_capacity_harvester": "harvester",
    "far_sight_scout_bike": "scout_bike",
    "high_speed_patrol_buggy": "patrol_buggy",
    "heavy_tank": "tank",
    "long_range_cannon": "cannon",
    "long_range_artillery": "artillery",
}
"""An upgrade takes the orders, and follows the rules, of its parent."""


def kinds_of(*types: Kind) -> frozenset[Kind]:
    return frozenset(kind for kind in KINDS if TYPE_OF[kind] in types)


ARMED = kinds_of("patrol_buggy", "tank", "cannon", "artillery")
HARVESTERS = kinds_of("harvester")
SCOUTS = kinds_of("scout_bike")
TANKS = kinds_of("tank")
TRUCKS = kinds_of("supply_truck", "freight_truck", "depot_carrier")

DIG_SHARE_PER_HOUR = 0.05
TRUCK_SIGHT_KM = 7.5
EMPTY_SIGHT_KM = 5.1
ROLL_SPREAD = 0.15
PROTOTYPE_SHARE = (0.7, 1.0)


class Stats(Struct, frozen=True, kw_only=True):
    """In kg, km, km/h, supplies per hour and degrees per hour."""

    cost: float
    max_health: float
    speed: float
    supply_tank: float
    cargo_tank: float = 0.0
    sight: float = 0.0
    min_range: float = 0.0
    max_range: float = 0.0
    damage: float = 0.0
    shell_speed: float = 0.0
    blast_radius: float = 0.0
    spread_near: float = 0.0
    spread_far: float = 0.0
    feed_rate: float = 0.0
    body_turn_rate: float = 0.0
    turret_turn_rate: float = 0.0


def _stats(cost: float, health: float, speed: float, tank: float, **rest: float) -> Stats:
    figures = {"cost": cost, "max_health": health, "speed": speed, "supply_tank": tank} | rest
    return Stats(**{name: float(figure) for name, figure in figures.items()})


def _gun(min_range: float, max_range: float, damage: float) -> dict[str, float]:
    return {"min_range": min_range, "max_range": max_range, "damage": damage}


def _turning(body: float) -> dict[str, float]:
    return {"body_turn_rate": body, "turret_turn_rate": 360}


def _shell(blast_km: float) -> dict[str, float]:
    return {"shell_speed": 200, "blast_radius": blast_km, "spread_near": 15, "spread_far": 30}


# Cost, health, speed, supply tank, then what is special.
_FIGURES: Mapping[Kind, Stats] = {
    "harvester": _stats(90, 100, 30, 40, cargo_tank=30),
    "scout_bike": _stats(20, 20, 44, 60),
    "patrol_buggy": _stats(55, 35, 37, 26, **_gun(0, 5, 1.6)),
    "tank": _stats(120, 195, 12, 60, **_gun(2, 20, 40), **_turning(180)),
    "cannon": _stats(85, 98, 10, 40, **_gun(5, 50, 45)),
    "artillery": _stats(120, 37, 10, 48, **_gun(45, 100, 62), **_shell(18)),
    "supply_truck": _stats(30, 50, 20, 150, feed_rate=3),
    "depot_carrier": _stats(40, 40, 16, 80),
    "depot": _stats(40, 180, 0, 330),
    "freight_truck": _stats(40, 70, 18, 400),
    "extra_capacity_harvester": _stats(105, 130, 34, 60, cargo_tank=60),
    "far_sight_scout_bike": _stats(30, 25, 46, 80),
    "high_speed_patrol_buggy": _stats(72, 35, 44, 26, **_gun(0, 5, 1.6)),
    "heavy_tank": _stats(170, 260, 11, 60, **_gun(2, 24, 50), **_turning(120)),
    "long_range_cannon": _stats(115, 112, 10, 40, **_gun(5, 68, 55)),
    "long_range_artillery": _stats(145, 48, 10, 48, **_gun(45, 125, 80), **_shell(20)),
}
_SIGHT_FACTOR: Mapping[Kind, float] = {"scout_bike": 2, "far_sight_scout_bike": 3}
_NEVER_ROLLED: Mapping[Kind, tuple[str, ...]] = {
    "patrol_buggy": ("max_range",),
    "high_speed_patrol_buggy": ("max_range", "speed"),
    "depot_carrier": ("max_health",),
    "depot": ("max_health", "speed"),
}


def catalogue(default_sight_km: float) -> dict[Kind, Stats]:
    """Every kind's base values under a game's sight setting."""

    def sight_km(kind: Kind) -> float:
        return TRUCK_SIGHT_KM if kind in TRUCKS else default_sight_km * _SIGHT_FACTOR.get(kind, 1)

    return {kind: replace(stats, sight=sight_km(kind)) for kind, stats in _FIGURES.items()}


def _varying(kind: Kind) -> tuple[str, ...]:
    return ("max_health", "speed", "max_range", "damage", *(["sight"] if kind in SCOUTS else []))


def _steps_per_point(name: str) -> int:
    return 10 if name == "damage" else 1


def roll_bounds(kind: Kind, base: Stats, name: str) -> tuple[float, float]:
    """The lowest and highest value that a completed design can get."""
    figure: float = getattr(base, name)
    if name not in _varying(kind) or name in _NEVER_ROLLED.get(kind, ()):
        return figure, figure
    steps = _steps_per_point(name)
    return (
        math.floor(round(figure * (1 - ROLL_SPREAD) * steps, 6)) / steps,
        math.ceil(round(figure * (1 + ROLL_SPREAD) * steps, 6)) / steps,
    )


def roll_design(kind: Kind, base: Stats, rng: Random) -> Stats:
    rolled = {}
    for name in _varying(kind):
        steps = _steps_per_point(name)
        low, high = roll_bounds(kind, base, name)
        rolled[name] = rng.randint(round(low * steps), round(high * steps)) / steps
    return replace(base, **rolled)


def roll_prototype(kind: Kind, design: Stats, rng: Random) -> Stats:
    scaled = {}
    for name in (*_varying(kind), "supply_tank", "cargo_tank"):
        steps = _steps_per_point(name)
        share = rng.uniform(*PROTOTYPE_SHARE)
        scaled[name] = math.floor(getattr(design, name) * share * steps) / steps
    return replace(design, **scaled)
