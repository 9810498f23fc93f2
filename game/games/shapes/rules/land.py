"""Land and water: what follows from a map, and how one is drawn from a seed."""

from functools import lru_cache
from random import Random

from game.games.shapes.rules.grid import (
    CELLS,
    NEIGHBOURS,
    SIDES,
    SIZE,
    Cell,
    area_of,
    in_line,
    quarter_turns,
    zone_of,
)

Map = tuple[str, ...]
LAND, WATER = ".", "~"

LAKE = ((6, 6), (6, 7), (7, 6), (7, 7))
WATER_PER_ZONE = 18
AREAS_WITH_A_SITE = 3
SITE_LINES = range(1, 6)

_SITE_SQUARES = frozenset(
    at for row in SITE_LINES for column in SITE_LINES for at in quarter_turns((row, column))
)


class Land:
    def __init__(self, rows: Map) -> None:
        self.water = frozenset(at for at in CELLS if rows[at[0]][at[1]] == WATER)
        self.sites = _sites(self.water)
        self.steps = {at: self._steps_from(at) for at in CELLS}
        """Where terrain allows a step, with the two squares that a diagonal one passes between."""

    def is_shore(self, at: Cell) -> bool:
        return not self.water.isdisjoint(NEIGHBOURS[at])

    def _steps_from(self, at: Cell) -> dict[Cell, tuple[Cell, ...]]:
        steps: dict[Cell, tuple[Cell, ...]] = dict.fromkeys(SIDES[at], ())
        for to in NEIGHBOURS[at]:
            between = ((at[0], to[1]), (to[0], at[1]))
            if not in_line(at, to) and len({x in self.water for x in (at, to, *between)}) == 1:
                steps[to] = between
        return steps


@lru_cache(maxsize=16)
def land_of(rows: Map) -> Land:
    return Land(rows)


def generate(rng: Random) -> Map:
    while not _is_playable(water := _flood(rng)):
        pass
    return tuple(
        "".join(WATER if (row, column) in water else LAND for column in range(SIZE))
        for row in range(SIZE)
    )


def _flood(rng: Random) -> frozenset[Cell]:
    water, at = set(LAKE), LAKE[0]
    while len(water) < WATER_PER_ZONE:
        at = rng.choice([side for side in SIDES[at] if zone_of(side) == 0])
        water.add(at)
    return frozenset(turned for at in water for turned in quarter_turns(at))


def _sites(water: frozenset[Cell]) -> tuple[Cell, ...]:
    """Zone by zone, in reading order."""
    dry = (at for at in _SITE_SQUARES if water.isdisjoint((at, *SIDES[at])))
    return tuple(sorted(dry, key=lambda at: (zone_of(at), at)))


def _is_playable(water: frozenset[Cell]) -> bool:
    sites = [at for at in _sites(water) if zone_of(at) == 0]
    return (
        len({area_of(at) for at in sites}) >= AREAS_WITH_A_SITE
        and any(water.intersection(NEIGHBOURS[at]) for at in sites)
        and len(_joined_to(sites[0], water)) + len(water) == len(CELLS)
    )


def _joined_to(start: Cell, water: frozenset[Cell]) -> set[Cell]:
    joined, edge = {start}, {start}
    while edge:
        edge = {side for at in edge for side in SIDES[at]} - water - joined
        joined |= edge
    return joined
