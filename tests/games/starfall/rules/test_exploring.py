"""Auto-explore."""

import pytest

from game.engine.codec import plain
from game.engine.errors import IllegalOrdersError, SetupError
from tests.games.starfall.rules.sandbox import Game, colony, enemies, fleet, move, row

EXPLORE = {"explore": {"f": True}}


def game_of(drawing, players=({}, {}), **others):
    return Game(row(drawing), {"a": colony()}, {"f": fleet(0, "a", cruiser=1), **others}, players)


def test_an_explorer_visits_every_star_in_reach_nearest_first_and_then_stops():
    game = game_of("c   a b").play(EXPLORE, turns=2)
    assert game.me.scouted == ["a", "b"]
    game.play(turns=6)
    assert game.me.scouted == ["a", "b", "c"]
    assert (game.state.fleets["f"].star, game.me.explorers) == ("c", [])


def test_two_explorers_take_different_stars():
    game = game_of("c   a b", g=fleet(0, "a", destroyer=1))
    empire = game.empire({"explore": {"f": True, "g": True}})
    assert [empire.fleets[id_].waypoints for id_ in "fg"] == [["b"], ["c"]]


def test_an_explorer_neither_visits_nor_passes_the_guardians():
    game = game_of("a     b     c", guard=fleet("guardians", "b", battleship=8))
    game.play(EXPLORE, turns=10)
    assert (game.me.scouted, game.ships()) == (["a"], {"cruiser": 1})


@pytest.mark.parametrize("orders", [move("f", "b"), {"explore": {"f": False}}])
def test_a_move_or_the_switch_ends_it(orders):
    game = game_of("c   a b").play(EXPLORE).play(orders, turns=8)
    assert game.me.scouted == ["a", "b"]


def test_a_move_in_the_same_orders_is_flown_first_and_an_older_route_is_dropped():
    assert game_of("c   a b").empire(move("f", "c") | EXPLORE).fleets["f"].waypoints == ["c"]
    routed = game_of("c   a b", f=fleet(0, "ac", cruiser=1))
    assert routed.empire(EXPLORE).fleets["f"].waypoints == ["b"]


def test_a_battle_ends_it():
    game = game_of("c   a b", enemies(), foe=fleet(1, "b", transport=1)).play(EXPLORE, turns=8)
    assert (game.state.fleets["f"].star, game.me.explorers) == ("b", [])


def test_an_explorer_does_not_carry_off_a_fleet_that_it_joins():
    game = game_of("c   a b", g=fleet(0, "b", battleship=5))
    game.play(move("f", "b") | EXPLORE, turns=8)
    assert [each.star for each in game.fleets()] == ["b"]


def test_only_its_owner_knows_that_a_fleet_explores():
    game = game_of("c   a b", enemies()).play(EXPLORE)
    assert plain(game.view(0))["players"][0]["explorers"] == ["f"]
    assert "explorers" not in plain(game.view(1))["players"][0]


def test_anothers_fleet_is_refused():
    with pytest.raises(IllegalOrdersError, match="you have no fleet 'foe'"):
        game_of("a b", foe=fleet(1, "b", cruiser=1)).play({"explore": {"foe": True}})
    with pytest.raises(SetupError, match="this seat has no fleet 'f'"):
        game_of("a b", ({}, {"explorers": ["f"]}))
