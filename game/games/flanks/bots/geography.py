"""The map as arrays: how far regions are apart, in borders and in turns."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import shortest_path

from game.games.flanks.bots.wargame import Array
from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.regions import REGIONS, distance
from game.games.flanks.rules.state import Garrisons
from game.games.flanks.rules.troops import ARMS

INDEX = {name: index for index, name in enumerate(REGIONS)}
DISTANCES = np.array([[distance(one, other) for other in REGIONS] for one in REGIONS])


@lru_cache(maxsize=4)
def turns_into(figures: Figures) -> NDArray[np.int64]:
    """By region and arm."""
    return np.array([[figures.pace(arm, name) for arm in ARMS] for name in REGIONS])


@lru_cache(maxsize=4)
def journeys(figures: Figures) -> Array:
    """The fewest turns, by goal, origin and arm."""
    borders = DISTANCES == 1
    return np.array([shortest_path(borders * turns_into(figures)[:, arm]) for arm in ARMS]).T


def by_region(garrisons: Garrisons) -> Array:
    troops = np.zeros((len(REGIONS), len(ARMS)))
    for name, garrison in garrisons.items():
        troops[INDEX[name]] = garrison
    return troops
