"""A map as a drawing: the water's outline, scenery, and the lines of zones and areas."""

from functools import lru_cache
from random import Random

from game.boards.board import Context
from game.boards.coast import coast_path
from game.boards.squares import centre, grid_path
from game.games.shapes.board.phrases import square_name
from game.games.shapes.rules.grid import AREA_SIDE, CELLS, SIZE, ZONE_SIDE
from game.games.shapes.rules.land import Map, land_of

ON_LAND = ("scrub", "dune", "stones", "", "", "", "")
ON_WATER = ("wave", "", "")
STRAY = 10


@lru_cache(maxsize=16)
def landscape_of(rows: Map) -> Context:
    rng, water = Random(1), land_of(rows).water
    scenery: dict[bool, list[tuple[str, int, int]]] = {False: [], True: []}
    for at in CELLS:
        if name := rng.choice(ON_WATER if at in water else ON_LAND):
            x, y = (part + rng.randint(-STRAY, STRAY) for part in centre(at))
            scenery[at in water].append((name, x, y))
    # Water at the board's edge runs on past it, so that no shore is drawn there.
    lines = range(-1, SIZE + 1)
    flooded = {(r, c) for r in lines for c in lines if (_clamp(r), _clamp(c)) in water}
    return {
        "water": coast_path(flooded, rng),
        "on_land": scenery[False],
        "on_water": scenery[True],
        "squares": grid_path(SIZE, SIZE),
        "areas": grid_path(SIZE, SIZE, AREA_SIDE),
        "zones": grid_path(SIZE, SIZE, ZONE_SIDE),
        "rulers": [(centre((i, i))[0], square_name((i, i))[0], i + 1) for i in range(SIZE)],
    }


def _clamp(line: int) -> int:
    return min(max(line, 0), SIZE - 1)
