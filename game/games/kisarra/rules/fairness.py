"""How evenly a map treats its bases. The generator chooses by this, and the editor shows it."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Mask, mask_of
from game.games.kisarra.rules.mapfile import Layout, bases_of
from game.games.kisarra.rules.measures import MOUNTAIN, SAND, Cell, index_of
from game.games.kisarra.rules.roads import Roads

FAIR_HOME, FAIR_RIVAL = 1.1, 1.35
FAIR_GROUND_FOR_TWO, FAIR_GROUND = 1.25, 2.0
_TIE_KM = 1e-3


@dataclass(frozen=True)
class Share:
    """What each base has of one thing: map points of regrowth, km to a rival, or cells."""

    name: Literal["home", "rival", "ground"]
    by_base: Floats
    fair_ratio: float

    @property
    def ratio(self) -> float:
        most, least = float(self.by_base.max()), float(self.by_base.min())
        if least == 0:
            return math.inf if most else 1.0
        return most / least


def shares_of(sand: Mask, bases: list[Cell], drives: Floats, homes: Floats) -> list[Share]:
    """`drives` has the km by road from each base to each cell."""
    ground = np.bincount(drives[:, sand].argmin(axis=0), minlength=len(bases))
    return _shares(bases, drives, homes, ground.astype(float))


def measure(layout: Layout) -> list[Share]:
    """For bases that roads join. A drawn map does not say whose a deposit is, so a cell counts
    for the nearest base. Equally near ones split it, or a mirrored map would favour the first."""
    size, bases = len(layout.rows), bases_of(layout.rows)
    roads = Roads(mask_of(layout.rows, MOUNTAIN), size)
    drives = np.array([roads.km_field([index_of(base, size)]) for base in bases])
    open_sand = mask_of(layout.rows, SAND) & np.isfinite(drives[0])
    nearest = drives[:, open_sand] <= drives[:, open_sand].min(axis=0) + _TIE_KM
    parts = nearest / nearest.sum(axis=0)
    homes = parts @ np.array(layout.regeneration)[open_sand]
    return _shares(bases, drives, homes, parts.sum(axis=1))


def _shares(bases: list[Cell], drives: Floats, homes: Floats, ground: Floats) -> list[Share]:
    between = drives[:, [index_of(base, math.isqrt(drives.shape[1])) for base in bases]]
    np.fill_diagonal(between, np.inf)
    return [
        Share("home", homes, FAIR_HOME),
        Share("rival", between.min(axis=1), FAIR_RIVAL),
        Share("ground", ground, FAIR_GROUND_FOR_TWO if len(bases) == 2 else FAIR_GROUND),
    ]
