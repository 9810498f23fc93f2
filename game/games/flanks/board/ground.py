"""A region's three flanks, as the columns of a table."""

from typing import NamedTuple

from game.games.flanks.board.phrases import (
    FLANK_TITLES,
    TERRAIN_NAMES,
    Effect,
)
from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.regions import FLANK_NAMES, REGIONS, WHOLE_WEIGHT, Terrain
from game.games.flanks.rules.troops import ARMS


class Flank(NamedTuple):
    name: str
    title: str
    terrain: Terrain
    terrain_name: str
    percent: int
    effects: list[Effect]
    """By arm."""


def flanks_of(figures: Figures, region: str, *, defending: bool) -> list[Flank]:
    return [
        Flank(
            FLANK_NAMES[flank],
            str(FLANK_TITLES[flank]),
            terrain,
            str(TERRAIN_NAMES[terrain]),
            100 * REGIONS[region].weights[flank] // WHOLE_WEIGHT,
            [Effect(figures.modifier(region, flank, arm, defending=defending)) for arm in ARMS],
        )
        for flank, terrain in enumerate(REGIONS[region].terrains)
    ]
