"""Routes between points, whatever the searches before them have left to be recalled."""

import math
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from game.games.kisarra.rules.measures import cell_at, centre
from game.games.kisarra.rules.roads import Roads, length_km

SIZE = 30


@pytest.mark.parametrize("seed", range(4))
def test_routes_to_one_goal_stay_open_and_near_shortest_while_cells_close(seed):
    rng = Random(seed)
    closed = np.array([rng.random() < 0.2 for _ in range(SIZE**2)])
    goal, starts = 15 * SIZE + 22, [y * SIZE + x for y in range(10, 18) for x in range(4, 9)]
    closed[goal] = False
    roads, driven = Roads(closed, SIZE), 0
    for cell in starts:
        km = Roads(closed, SIZE).km_field([goal])[cell]
        if not closed[cell] and km < math.inf:
            start, end = centre(cell_at(cell, SIZE)), centre(cell_at(goal, SIZE))
            waypoints = roads.plan(start, end)
            assert waypoints[-1] == end
            assert all(roads.is_clear(a, b) for a, b in pairwise((start, *waypoints)))
            assert length_km(start, waypoints) <= 1.05 * km
            driven += 1
        closing = rng.randrange(10, 20) * SIZE + rng.randrange(10, 20)
        closed[closing] = True
        roads.close(closing)
    assert driven > 20
