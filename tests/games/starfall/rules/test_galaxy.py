from cmath import rect
from collections import Counter
from itertools import combinations
from math import tau
from random import Random

import pytest

from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.galaxy import generate
from game.games.starfall.rules.settings import STARS_PER_WEDGE
from tests.games.starfall.rules.sandbox import generated


@pytest.mark.parametrize("size", STARS_PER_WEDGE.values())
@pytest.mark.parametrize("seats", range(1, 9))
def test_every_galaxy_is_spaced_linked_and_fair(seats, size):
    stars, homes, ancient = generate(seats, size, Random(seats * size))
    wedges, centre = max(2, seats), stars[ancient]
    assert len({star.name for star in stars.values()}) == len(stars) == wedges * size + 1
    assert (centre.x, centre.y, centre.size, centre.type) == (0, 0, 12, "normal")
    assert min(distance(*pair) for pair in combinations(stars.values(), 2)) >= 0.8
    assert min(distance(centre, star) for star in stars.values() if star is not centre) <= 2
    others = [star for star in stars.values() if star is not centre]
    reached = {others[0]}
    while new := {
        b for b in others if b not in reached and any(distance(a, b) <= 2 for a in reached)
    }:
        reached |= new
    assert len(reached) == len(others)
    worlds = Counter((star.size, star.trait) for star in others)
    assert all(count % wedges == 0 for count in worlds.values())
    turned = complex(others[0].x, others[0].y) * rect(1, tau / wedges)
    assert min(abs(turned - complex(star.x, star.y)) for star in others) < 1e-6
    assert all(distance(stars[a], stars[b]) > 4 for a, b in combinations(homes, 2))
    for home in map(stars.get, homes):
        near = [(star.size, star.trait) for star in others if distance(home, star) <= 2]
        assert distance(home, centre) >= 3
        assert near.count((8, "normal")) >= 2


def test_types_traits_and_sizes_follow_the_mix():
    stars = [star for seed in range(80) for star in generate(2, 18, Random(seed)).stars.values()]
    types, traits = Counter(star.type for star in stars), Counter(star.trait for star in stars)
    for kind in ("giant", "dwarf", "nebula", "debris"):
        assert types[kind] / (80 * 2 * 17) == pytest.approx(0.1, abs=0.025)
    for trait in ("rich", "gems", "pleasant", "ruins"):
        assert traits[trait] / (80 * 2 * 15) == pytest.approx(0.07, abs=0.025)
    assert {star.size for star in stars} == set(range(3, 13))


def test_a_constellation_is_a_group_of_neighbours():
    stars = list(generate(8, 18, Random(3)).stars.values())
    for star in stars:
        kin = [s for s in stars if s is not star and s.name.split()[1] == star.name.split()[1]]
        assert min(distance(star, other) for other in kin) <= 2.5


def test_each_seat_starts_with_a_full_homeworld_and_a_cruiser_and_guardians_hold_the_centre():
    game = generated(3)
    for at, home in game.state.colonies.items():
        star, [scout] = game.state.stars[at], game.fleets(home.owner)
        assert (star.size, star.type, star.trait) == (10, "normal", "normal")
        assert (home.population, home.factories, home.troops) == (10, 10, 0)
        assert (scout.star, scout.ships) == (at, {"cruiser": 1})
    [guardians] = game.fleets("guardians")
    assert (guardians.x, guardians.y, guardians.ships) == (0, 0, {"battleship": 8})
    assert list(game.view().stars) == sorted(game.state.stars)
