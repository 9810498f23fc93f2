"""The cache of views is bounded by the memory that they really take."""

import gc
import tracemalloc

import pytest
from cachetools import LRUCache

from game.engine import codec
from game.games import GAMES, ruleset_for
from game.matches import jobs
from game.matches.selectors import knowledge

ZONES = {f"zone {n}": [[x, x * x % 61] for x in range(64)] for n in range(100)}


def assert_weighed_truly(game, stored):
    ruleset = ruleset_for(game)

    def view():
        return ruleset.view(codec.unpack(stored, ruleset.state_type), 0)

    weight = knowledge.memory_of(view())
    tracemalloc.start()
    try:
        kept = [view() for _ in range(5)]
        gc.collect()
        real = tracemalloc.get_traced_memory()[0] / len(kept)
    finally:
        tracemalloc.stop()
    assert real <= weight <= 5 * real


@pytest.mark.parametrize("game", GAMES)
def test_a_view_weighs_no_less_than_it_takes(game):
    assert_weighed_truly(game, jobs.start(game, {}, 2, 1).state)


def test_zones_that_compress_well_weigh_what_they_take():
    sent = {0: codec.pack({"zones": ZONES}), 1: codec.pack({})}
    start = jobs.start("kisarra", {}, 2, 1).state
    assert_weighed_truly("kisarra", jobs.resolve("kisarra", start, 1, 1, sent).state)


def test_a_view_too_big_to_keep_is_still_given(start_match, monkeypatch):
    monkeypatch.setattr(knowledge, "_views", kept := LRUCache(10, lambda entry: entry[1]))
    match, _ = start_match("Ann", "easy")
    assert knowledge.view_of(match.seats.get(number=0))
    assert not kept
