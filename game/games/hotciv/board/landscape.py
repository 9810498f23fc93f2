"""A map as a drawing: a wandering coast, and scenery scattered over the grid."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.boards.coast import coast_path
from game.boards.squares import centre, grid_path
from game.games.hotciv.rules.land import FOREST, HILLS, MOUNTAIN, OCEAN, PLAINS, Map, land_of

SCENERY = {
    OCEAN: ("wave", "", "", ""),
    PLAINS: ("tufts", "tufts", "flowers", "meadow", ""),
    FOREST: ("pines", "oaks"),
    HILLS: ("hills",),
    MOUNTAIN: ("mountain",),
}
_STRAY = {OCEAN: 8, PLAINS: 9}


class Landscape(NamedTuple):
    coast: str
    grid: str
    scenery: list[tuple[str, str]]
    """A drawing's name and its transform, from the back to the front."""


@lru_cache(maxsize=8)
def landscape_of(rows: Map) -> Landscape:
    rng, terrain = Random(1), land_of(rows).terrain
    scenery = []
    for at, tile in terrain.items():
        if name := rng.choice(SCENERY[tile]):
            stray = _STRAY.get(tile, 1)
            x, y = (part + rng.randint(-stray, stray) for part in centre(at))
            # The sun shines from the west, so only what casts no shadow is mirrored.
            mirror = " scale(-1 1)" if tile in _STRAY and rng.random() < 0.5 else ""
            scenery.append((name, f"translate({x} {y}){mirror}"))
    coast = coast_path({at for at, tile in terrain.items() if tile != OCEAN}, rng)
    return Landscape(coast, grid_path(len(rows), len(rows[0])), scenery)
