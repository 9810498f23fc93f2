"""Generates fair maps."""

import math
from collections.abc import Iterator
from itertools import combinations, islice
from random import Random

import numpy as np
from scipy import ndimage

from game.games.kisarra.rules.arrays import Floats, Mask, centres, km_from
from game.games.kisarra.rules.fairness import shares_of
from game.games.kisarra.rules.mapfile import Layout
from game.games.kisarra.rules.measures import (
    BASE,
    CELL_KM,
    MOUNTAIN,
    SAND,
    Cell,
    cell_at,
    centre,
    index_of,
)
from game.games.kisarra.rules.roads import Roads

MOUNTAIN_SHARE = 0.25
MOUNTAIN_SHARE_BOUNDS = (0.20, 0.30)
SMOOTHING_CELLS = 1.25
EDGE_MARGIN_CELLS = 3
CENTRE_MARGIN_SHARE = 0.15
HOME_KM = (65, 85)
HOME_DRIVE_KM = 95
HOME_PEAK, HOME_DECAY = 80, 0.3
AMBIENT_PEAK, AMBIENT_DECAY = (10, 20), 0.2
AMBIENT_APART_KM = 80
MAPS_COMPARED = 40


def map_side(seats: int, cells_per_player: int) -> int:
    return math.ceil(math.sqrt(seats * cells_per_player))


def generate(seats: int, cells_per_player: int, rng: Random) -> Layout:
    size = map_side(seats, cells_per_player)
    best: _Draft | None = None
    for draft in islice(_drafts(size, seats, rng), MAPS_COMPARED):
        if best is None or draft.unfairness < best.unfairness:
            best = draft
        if best.unfairness <= 1:
            break
    assert best is not None
    return best.finish(rng)


class _Draft:
    """Terrain, bases and home deposits: all that fairness depends on."""

    def __init__(self, sand: Mask, bases: list[Cell], homes: list[Cell], drives: Floats) -> None:
        self.size = math.isqrt(len(sand))
        self.sand, self.bases, self.homes = sand, bases, homes
        self.deposits = [self._deposit(home, HOME_PEAK, HOME_DECAY) for home in homes]
        shares = shares_of(sand, bases, drives, np.sum(self.deposits, axis=1))
        self.unfairness = max(share.ratio / share.fair_ratio for share in shares)

    def _deposit(self, peak_at: Cell, peak: float, decay: float) -> Floats:
        cells = km_from(centre(peak_at), centres(self.size)) / CELL_KM
        return peak * decay ** np.maximum(0, cells - 0.5) * self.sand

    def finish(self, rng: Random) -> Layout:
        regeneration = np.sum(self.deposits, axis=0)
        content = regeneration.copy()
        points = centres(self.size)
        free = self.sand.copy()
        for home in self.homes:
            free &= km_from(centre(home), points) > AMBIENT_APART_KM
        while free.any():
            peak_at = cell_at(rng.choice(np.flatnonzero(free).tolist()), self.size)
            content += self._deposit(peak_at, rng.uniform(*AMBIENT_PEAK), AMBIENT_DECAY)
            free &= km_from(centre(peak_at), points) > AMBIENT_APART_KM
        terrain = np.where(self.sand, SAND, MOUNTAIN)
        terrain[[index_of(base, self.size) for base in self.bases]] = BASE
        return Layout(
            ["".join(row) for row in terrain.reshape(self.size, self.size)],
            content.clip(0, 100).round(1).tolist(),
            regeneration.clip(0, 100).round(1).tolist(),
        )


def _drafts(size: int, seats: int, rng: Random) -> Iterator[_Draft]:
    while True:
        bases = _place_bases(size, seats, rng)
        sand = _raise_mountains(size, bases, rng)
        roads = Roads(~sand, size)
        at_bases = [index_of(base, size) for base in bases]
        sand = roads.regions == roads.regions[at_bases[0]]
        low, high = MOUNTAIN_SHARE_BOUNDS
        if not sand[at_bases].all() or not low <= 1 - sand.mean() <= high:
            continue
        drives = np.array([roads.km_field([index]) for index in at_bases])
        sand[at_bases] = False
        homes = _place_homes(sand, bases, drives, rng)
        if len(homes) == seats:
            yield _Draft(sand, bases, homes, drives)


def _place_bases(size: int, seats: int, rng: Random) -> list[Cell]:
    """Round a ring, which keeps everyone away from the centre and about equally far apart."""
    apart = size * (0.4 - 0.1 * (seats - 2) / 7)
    mid = (size - 1) / 2
    reach = mid - EDGE_MARGIN_CELLS
    while True:
        points = _spread(seats, reach, apart + 1, size * CENTRE_MARGIN_SHARE + 1, rng)
        bases = [(round(mid + x), round(mid + y)) for x, y in points.tolist()]
        if all(math.dist(a, b) >= apart for a, b in combinations(bases, 2)) and all(
            math.dist(base, (mid, mid)) > size * CENTRE_MARGIN_SHARE for base in bases
        ):
            return bases


def _spread(count: int, reach: float, apart: float, inner: float, rng: Random) -> Floats:
    """Points about the origin that push each other apart inside a square."""
    turn = rng.uniform(0, math.tau)
    angles = [turn + math.tau * (n + rng.uniform(-0.1, 0.1)) / count for n in range(count)]
    radii = [reach * rng.uniform(0.8, 1.3) for _ in range(count)]
    points = np.array(
        [(r * math.cos(a), r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]
    )
    if count > 6 and rng.random() < 0.5:
        points[0] *= inner / radii[0]  # Many bases fit only with one inside the ring.
    for _ in range(60):
        points = points.clip(-reach, reach)
        gaps = points[:, None] - points
        cells = np.hypot(gaps[..., 0], gaps[..., 1]) + 1e-9
        points += (gaps * (np.maximum(apart - cells, 0) / cells / 2)[..., None]).sum(axis=1)
        points *= np.maximum(1, inner / (np.hypot(points[:, :1], points[:, 1:]) + 1e-9))
    return points.clip(-reach, reach)


def _raise_mountains(size: int, bases: list[Cell], rng: Random) -> Mask:
    noise = np.random.default_rng(rng.getrandbits(64)).standard_normal((size, size))
    height = ndimage.gaussian_filter(noise, SMOOTHING_CELLS, mode="wrap").ravel()
    dip = 2 * height.std()
    for base in bases:
        height -= dip * np.exp(-((km_from(centre(base), centres(size)) / (3 * CELL_KM)) ** 2))
    sand: Mask = height < np.quantile(height, 1 - MOUNTAIN_SHARE)
    for x, y in bases:
        sand.reshape(size, size)[y - 1 : y + 2, x - 1 : x + 2] = True
    return sand


def _place_homes(sand: Mask, bases: list[Cell], drives: Floats, rng: Random) -> list[Cell]:
    """Prefers sites whose deposits lose about as much to mountains as a typical site's does."""
    size = math.isqrt(len(sand))
    grid = sand.reshape(size, size)
    roomy = ndimage.binary_erosion(grid, np.ones((3, 3))).ravel()
    kernel = HOME_DECAY ** np.maximum(0, np.hypot(*np.ogrid[-4:5, -4:5]) - 0.5)
    totals = ndimage.convolve(grid.astype(float), kernel, mode="constant").ravel()
    sites = []
    for seat, base in enumerate(bases):
        km = km_from(centre(base), centres(size))
        fits = roomy & (km >= HOME_KM[0]) & (km <= HOME_KM[1]) & (drives[seat] <= HOME_DRIVE_KM)
        sites.append(np.flatnonzero(fits & (drives.argmin(axis=0) == seat)))
    if not all(map(len, sites)):
        return []
    typical = min(np.median(totals[np.concatenate(sites)]), *(totals[c].max() for c in sites))
    misfits = [np.maximum(np.abs(totals[cells] / typical - 1), 0.04) for cells in sites]
    return [
        cell_at(rng.choice(cells[misfit == misfit.min()].tolist()), size)
        for cells, misfit in zip(sites, misfits, strict=True)
    ]
