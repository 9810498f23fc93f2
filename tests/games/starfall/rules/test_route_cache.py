import gc
import tracemalloc

import pytest
from cachetools import LRUCache

from game.games.starfall.rules import chart
from game.games.starfall.rules.empire import empire_of
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.rules.sandbox import Game, star

MOST_BYTES = 200_000
SKY = {f"s{n}": star(n % 8 * 0.7, n // 8 * 0.7) for n in range(40)}


def all_ways(sky):
    routes = empire_of(RULESET.unfog(Game(sky).state), seat=0).chart
    return [routes.ways_from(start, ()) for start in sky]


@pytest.mark.parametrize("galaxies", [1, 6])
def test_routes_stay_the_same_and_take_no_more_than_their_share_of_memory(monkeypatch, galaxies):
    expected = all_ways(SKY)
    assert all(len(ways) == len(SKY) for ways in expected)
    monkeypatch.setattr(chart, "_routers", LRUCache(MOST_BYTES, chart._routers.getsizeof))
    tracemalloc.start()
    try:
        assert all_ways(SKY) == expected
        for number in range(1, galaxies):
            all_ways(SKY | {"lone": star(99, number)})
        gc.collect()
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 0 < chart._routers.currsize <= MOST_BYTES
    assert kept <= MOST_BYTES
