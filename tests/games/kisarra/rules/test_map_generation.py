"""Generated maps, measured with a road finder of the tests' own."""

import heapq
import math
from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from game.games.kisarra.rules.mapgen import generate
from tests.games.kisarra.rules.sandbox import Game

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


class Survey:
    def __init__(self, players, cells_per_player, seed):
        layout = generate(players, cells_per_player, Random(seed))
        self.players, self.side = players, len(layout.rows)
        cells = [(x, y) for y in range(self.side) for x in range(self.side)]
        letters = dict(zip(cells, "".join(layout.rows), strict=True))
        self.content = dict(zip(cells, layout.content, strict=True))
        self.regeneration = dict(zip(cells, layout.regeneration, strict=True))
        self.bases = [cell for cell in cells if letters[cell] == "b"]
        self.sand = {cell for cell in cells if letters[cell] == "s"}
        self.open = self.sand | set(self.bases)
        self.drives = {base: self._drive_from(base) for base in self.bases}
        self.homes = [cell for cell in cells if self.regeneration[cell] >= 80]
        self.ambient = {cell: self.content[cell] - self.regeneration[cell] for cell in self.sand}

    def _drive_from(self, start):
        km, frontier = {}, [(0, start)]
        while frontier:
            so_far, (x, y) = heapq.heappop(frontier)
            if (x, y) not in km:
                km[x, y] = so_far
                for dx, dy in STEPS:
                    if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= self.open:
                        step = (so_far + 20 * math.hypot(dx, dy), (x + dx, y + dy))
                        heapq.heappush(frontier, step)
        return km

    def home_share(self, home, cell):
        return 80 * 0.3 ** max(0, math.dist(home, cell) - 0.5)


survey = cache(Survey)
USUAL = [(players, 250, seed) for players in range(2, 10) for seed in (1, 2)]
EXTREME = [(2, 150, 3), (9, 150, 3), (2, 1600, 3)]


@pytest.fixture(params=USUAL + EXTREME, ids=str)
def land(request):
    return survey(*request.param)


def spread(figures):
    figures = list(figures)
    return max(figures) / min(figures)


@pytest.mark.parametrize(
    ("players", "cells", "side"), [(2, 250, 23), (4, 250, 32), (9, 150, 37), (2, 200, 20)]
)
def test_the_side_is_the_root_of_the_cells_rounded_up(players, cells, side):
    rows = Game(players, {"cells_per_player": cells}).position["map"]
    assert [len(row) for row in rows] == [side] * side


def test_a_fifth_to_three_tenths_is_mountain_and_all_the_rest_can_be_driven_to(land):
    assert 0.2 <= 1 - len(land.open) / land.side**2 <= 0.3
    assert set(land.drives[land.bases[0]]) == land.open


def test_mountains_form_ranges(land):
    mountains = set(land.content) - land.open
    joined = sum((x + 1, y) in mountains for x, y in mountains)
    assert joined / len(mountains) > 0.5


def test_bases_keep_away_from_the_edge_the_centre_and_each_other(land):
    middle = ((land.side - 1) / 2,) * 2
    apart = land.side * (0.4 - 0.1 * (land.players - 2) / 7)
    assert len(land.bases) == land.players
    assert all(3 <= n <= land.side - 4 for base in land.bases for n in base)
    assert all(math.dist(base, middle) > 0.15 * land.side for base in land.bases)
    assert all(math.dist(a, b) >= apart for a, b in combinations(land.bases, 2))


def test_each_base_has_a_home_deposit_nearby_amid_sand(land):
    assert len(land.homes) == land.players
    for base in land.bases:
        x, y = home = min(land.homes, key=land.drives[base].get)
        assert 65 <= 20 * math.dist(base, home) <= 85
        assert land.drives[base][home] <= 95
        assert {(x + dx, y + dy) for dx, dy in STEPS} <= land.sand


def test_only_home_deposits_regenerate_and_they_fall_away_from_their_peak(land):
    for cell, points in land.regeneration.items():
        expected = sum(land.home_share(home, cell) for home in land.homes) * (cell in land.sand)
        assert abs(points - min(expected, 100)) <= 0.06


def test_betirium_lies_in_sand_within_the_maps_scale(land):
    assert {cell for cell, points in land.content.items() if points} <= land.sand
    assert all(land.regeneration[cell] <= land.content[cell] <= 100 for cell in land.sand)


def test_small_deposits_lie_everywhere_but_never_close_together(land):
    peaks = [cell for cell, points in land.ambient.items() if points >= 9.9]
    assert all(land.ambient[peak] <= 20.5 for peak in peaks)
    assert all(math.dist(a, b) > 4 for a, b in combinations(peaks, 2))
    assert all(any(math.dist(cell, p) <= 4 for p in peaks + land.homes) for cell in land.sand)
    for x, y in peaks:
        if (x + 1, y) in land.sand:
            assert land.ambient[x + 1, y] == pytest.approx(land.ambient[x, y] * 0.2**0.5, abs=0.8)


def test_home_deposits_are_fair(land):
    totals = (sum(land.home_share(home, cell) for cell in land.sand) for home in land.homes)
    assert spread(totals) <= 1.1


def test_the_drives_to_the_nearest_rival_are_fair(land):
    drives = (min(land.drives[a][b] for b in land.bases if b != a) for a in land.bases)
    assert spread(drives) <= 1.35


def test_the_ground_nearest_to_each_base_is_fair(land):
    nearest = Counter(min(land.bases, key=lambda b: land.drives[b][cell]) for cell in land.sand)
    # A cell equally far from two bases may be counted for either.
    assert spread(nearest.values()) <= (1.25 if land.players == 2 else 2) * 1.03


def test_the_seed_chooses_the_map():
    first, again, other = (generate(2, 250, Random(seed)) for seed in (1, 1, 2))
    assert first == again
    assert first.rows != other.rows
