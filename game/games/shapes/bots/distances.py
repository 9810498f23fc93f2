"""Distance fields. They change only when a base comes or goes, so they are cached."""

from collections.abc import Mapping
from functools import lru_cache

from game.games.shapes.rules.grid import CELLS, NEIGHBOURS, SIDES, Cell
from game.games.shapes.rules.land import Map, land_of

FAR = 99.0
SAILING = 0.25
"""A troop's share of the points for one square in a full boat."""

Distances = Mapping[Cell, float]


@lru_cache(maxsize=64)
def to_goals(rows: Map, goals: tuple[Cell, ...], walls: frozenset[Cell]) -> Distances:
    """A troop's points to get beside a goal: on foot from land, and by boat from water."""
    water = land_of(rows).water
    beside = [at for goal in goals for at in NEIGHBOURS[goal] if at not in water]
    costs = _spread(rows, {at: 0.0 for at in beside if at not in walls}, walls, 1)
    landings = {
        at: 1 + min(costs.get(side, FAR) for side in SIDES[at]) for at in CELLS if at in water
    }
    return dict.fromkeys(CELLS, FAR) | costs | _spread(rows, landings, walls, SAILING)


@lru_cache(maxsize=64)
def to_square(rows: Map, square: Cell, walls: frozenset[Cell]) -> Distances:
    """Steps over the square's own terrain."""
    return dict.fromkeys(CELLS, FAR) | _spread(rows, {square: 0.0}, walls, 1)


def _spread(
    rows: Map, costs: dict[Cell, float], walls: frozenset[Cell], step: float
) -> dict[Cell, float]:
    land = land_of(rows)
    queue = sorted(costs, key=costs.__getitem__)
    for at in queue:
        wet, cost = at in land.water, costs[at] + step
        for to, between in land.steps[at].items():
            passable = (to in land.water) == wet and to not in walls
            if passable and cost < costs.get(to, FAR) and not (between and walls >= {*between}):
                costs[to] = cost
                queue.append(to)
    return costs
