from collections import Counter

import pytest

from game.engine.codec import plain
from game.engine.errors import SetupError
from game.games.hotciv.rules.land import land_of
from game.games.hotciv.rules.settings import PRESETS
from game.games.hotciv.ruleset import RULESET
from tests.games.hotciv.rules.sandbox import BLUE, RED, Game, drawn


def owners(game):
    return {city.at: city.owner for city in game.view.cities}


@pytest.mark.parametrize("variant", PRESETS)
def test_red_starts_in_4000_bc_with_no_winner_and_bare_cities(variant):
    game = Game(variant)
    assert (RULESET.waiting_on(game.state), game.view.year, game.winner) == ([RED], -4000, None)
    assert {(c.size, c.treasury, c.food, c.producing, c.focus) for c in game.view.cities} == {
        (1, 0, 0, "archer", "production")
    }


def test_the_alpha_world():
    game = Game("alpha")
    terrain = land_of(game.view.map).terrain
    assert len(terrain) == 16 * 16
    features = {at: tile for at, tile in terrain.items() if tile != "o"}
    assert features == {(1, 0): ".", (0, 1): "h", (2, 2): "M"}
    assert owners(game) == {(1, 1): RED, (4, 1): BLUE}
    assert game.army(RED) == {(2, 0): "archer", (4, 3): "settler"}
    assert game.army(BLUE) == {(3, 2): "legion"}


def test_the_delta_world():
    game = Game("delta")
    terrain = land_of(game.view.map).terrain
    landmarks = {
        "M": [(0, 5), (7, 13)],
        "h": [(1, 4), (4, 8)],
        "f": [(9, 11), (8, 13)],
        ".": [(8, 6), (0, 0), (15, 15)],
        "o": [(5, 1), (12, 8), (12, 9)],
    }
    for tile, cells in landmarks.items():
        assert {terrain[at] for at in cells} == {tile}
    counts = Counter(terrain.values())
    assert (len(terrain), counts["M"], counts["h"], counts["f"]) == (256, 9, 10, 12)
    assert owners(game) == {(8, 12): RED, (4, 5): BLUE}
    assert game.army(RED) == {(8, 12): "archer", (8, 11): "settler"}
    assert game.army(BLUE) == {(4, 5): "archer", (4, 6): "settler"}


def test_a_position_replaces_only_the_parts_that_it_gives():
    game = Game("alpha", position={"units": [], "round": 3, "turn": BLUE, "year": 1999})
    assert (game.view.units, game.view.year, game.view.turn) == ((), -3700, BLUE)
    assert owners(game) == {(1, 1): RED, (4, 1): BLUE}


def test_a_view_has_all_of_the_position_but_the_dice():
    state = Game("semi", position={"dice": [6, 1]}).state
    position, view = RULESET.to_position(state), plain(RULESET.view(state, RED))
    assert position.pop("dice") == [6, 1]
    assert "dice" not in view
    assert position == {key: view[key] for key in position}


ARCHER = {"at": [0, 0], "owner": RED, "type": "archer"}


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (drawn("MA"), "position.units[0].at: nothing can stand on the mountain at (0, 0)"),
        (drawn(".C"), "position.cities[0].at: nothing can stand on the ocean at (0, 0)"),
        (drawn("oAl"), "position.units[1].at: two units share (0, 0)"),
        (drawn("oCc"), "position.cities[1].at: two cities share (0, 0)"),
        (drawn("oAc"), "position.units[0].at: (0, 0) is the enemy's city"),
        (drawn("o o\no"), "position.map[1]: has 1 cells, and the first row has 2"),
        (drawn("x"), "position.map[0]: unknown terrain 'x'"),
        ({"map": ["oo"]}, "position.cities[0].at: (1, 1) is off the map"),
        ({"map": ["o" * 17]}, "position.map[0]: "),
        (
            {"units": [ARCHER | {"type": "legion", "fortified": True}]},
            "position.units[0].fortified",
        ),
        ({"units": [ARCHER | {"owner": 2}]}, "position.units[0].owner: "),
        ({"dice": [7]}, "position.dice[0]: "),
        ({"ending": {"winner": 5, "cause": "year"}}, "position.ending.winner: "),
        ({"ending": {"winner": 0, "cause": "year", "by": 1}}, "position.ending: unknown key `by`"),
        ({"gold": 1}, "position: unknown key `gold`"),
    ],
)
def test_an_impossible_position_is_refused_with_place_and_cause(position, message):
    with pytest.raises(SetupError) as refusal:
        Game("alpha", position=position)
    assert str(refusal.value).startswith(message)
