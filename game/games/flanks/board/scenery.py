"""The drawn ground. A region is three strips, one for each flank, as large as their weights."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import sin, sqrt
from random import Random
from typing import NamedTuple

from django.template.loader import render_to_string

from game.games.flanks.board.phrases import TERRAIN_NAMES
from game.games.flanks.rules.regions import REGIONS, WHOLE_WEIGHT, Terrain

RADIUS = 100
HALF_HEIGHT = 87
TILE_WIDTH, TILE_HEIGHT = 160, 250

Shore = Callable[[float], float]
"""A wavy north-south line, as x by y."""

_FEATURES: dict[Terrain, tuple[int, Sequence[str]]] = {
    "hills": (30, ("hill", "knoll")),
    "plains": (25, ("grass", "grass", "grass", "field")),
    "forest": (16, ("pine", "pine", "oak")),
    "river": (20, ("reeds",)),
    "dense": (21, ("tower", "block")),
    "sparse": (27, ("house", "house", "barn", "bush")),
}
"""Their spacing, and the shapes to pick from."""
_RIVER_HALF_WIDTH = 15


class Strip(NamedTuple):
    terrain: Terrain
    outline: str
    stream: str
    features: list[tuple[str, int, int]]


def centre_of(region: str) -> tuple[int, int]:
    return 3 * RADIUS * (REGIONS[region].column - 2) // 2, HALF_HEIGHT * REGIONS[region].row


def _cut(share: float) -> float:
    """The x west of which lies this share of a hex. Each pointed end is a sixth of it."""
    if share > 1 / 2:
        return -_cut(1 - share)
    if share < 1 / 6:
        return RADIUS * (sqrt(6 * share) / 2 - 1)
    return 1.5 * RADIUS * (share - 1 / 2)


def _shore(x: float, rng: Random, sway: float = 5) -> Shore:
    phase = rng.uniform(0, 6)
    return lambda y: x + sway * sin(y / 19 + phase)


def _points(shore: Shore, reach: int) -> str:
    return " ".join(f"{shore(y):.1f},{y}" for y in range(-reach - 8, reach + 16, 8))


def _spots(spacing: int, reach: int, rng: Random) -> Iterator[tuple[int, int]]:
    jitter = spacing // 5
    for row, y in enumerate(range(-reach + 6, reach + 8, spacing * 4 // 5)):
        for x in range(-RADIUS + row % 2 * spacing // 2, RADIUS, spacing):
            yield x + rng.randint(-jitter, jitter), y + rng.randint(-jitter, jitter)


def _strip(terrain: Terrain, west: Shore, east: Shore, reach: int, rng: Random) -> Strip:
    spacing, shapes = _FEATURES[terrain]
    middle = min((west(0) + east(0)) / 2, 0.64 * RADIUS)
    stream = _shore(middle, rng, sway=8) if terrain == "river" else None
    margin = spacing / 4
    return Strip(
        terrain,
        outline=f"{_points(west, reach)} {RADIUS},{reach + 8} {RADIUS},{-reach - 8}",
        stream=_points(stream, reach) if stream else "",
        features=[
            (rng.choice(shapes), x, y)
            for x, y in _spots(spacing, reach, rng)
            if west(y) + margin < x < east(y) - margin
            and not (stream and abs(x - stream(y)) < _RIVER_HALF_WIDTH)
        ],
    )


def _strips_of(name: str) -> list[Strip]:
    rng, region = Random(name), REGIONS[name]
    cuts = [_cut(weight / WHOLE_WEIGHT) for weight in accumulate(region.weights[:-1])]
    shores = [_shore(x, rng) for x in (-RADIUS - 6, *cuts, RADIUS + 6)]
    strips = [
        _strip(terrain, shores[flank], shores[flank + 1], HALF_HEIGHT, rng)
        for flank, terrain in enumerate(region.terrains)
    ]
    return [
        strip._replace(features=[spot for spot in strip.features if _in_hex(*spot[1:])])
        for strip in strips
    ]


def _in_hex(x: int, y: int) -> bool:
    return abs(x) + abs(y) * RADIUS / (2 * HALF_HEIGHT) < RADIUS


def _tile(terrain: Terrain) -> Strip:
    rng = Random(terrain)
    west, east = (_shore(side * (TILE_WIDTH / 2 + 4), rng, sway=0) for side in (-1, 1))
    return _strip(terrain, west, east, TILE_HEIGHT // 2, rng)


@cache
def art() -> str:
    """Every shape that the board and the manual refer to, as one hidden SVG."""
    regions = [(name, *centre_of(name), _strips_of(name)) for name in REGIONS]
    tiles = [_tile(terrain) for terrain in TERRAIN_NAMES]
    return render_to_string("flanks/art.html", {"regions": regions, "tiles": tiles})
