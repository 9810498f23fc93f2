import pytest

from game.engine.errors import SetupError
from game.games.kisarra.rules.settings import parse_settings
from tests.games.kisarra.rules.sandbox import Game, as_json, setup

BOUNDS = {
    "turns": (1, 500),
    "default_sight_range": (10, 200),
    "supplies_per_betirium": (1, 100),
    "cells_per_player": (150, 1600),
    "richness": (0.5, 5),
}


def test_the_defaults():
    assert as_json(parse_settings({}, 2)) == {
        "turns": 40,
        "frag_factor_max": 1.5,
        "frag_factor_min": 0.7,
        "default_sight_range": 37.5,
        "supplies_per_betirium": 15,
        "cells_per_player": 250,
        "richness": 2,
        "map": None,
        "rich_fields": True,
        "diplomacy": True,
        "surrender_forfeits": True,
        "open_scores": False,
        "found": ["scout_bike"],
        "completed": ["harvester"],
        "tree": "standard",
        "quantum": [],
    }


def test_the_length_is_the_suggested_one_unless_the_organizer_gives_another():
    assert (parse_settings({}, 5).turns, parse_settings({"turns": 40}, 5).turns) == (50, 40)


@pytest.mark.parametrize(("name", "bounds"), BOUNDS.items())
def test_a_figure_may_take_its_bounds_and_nothing_beyond(name, bounds):
    low, high = bounds
    assert [getattr(parse_settings({name: n}, 2), name) for n in bounds] == [low, high]
    for beyond in (low - 1, high + 1):
        with pytest.raises(SetupError, match=name):
            parse_settings({name: beyond}, 2)


@pytest.mark.parametrize(("low", "high"), [(0, 0), (0, 10), (10, 10)])
def test_the_frag_factors_may_lie_anywhere_from_0_to_10(low, high):
    settings = parse_settings({"frag_factor_min": low, "frag_factor_max": high}, 2)
    assert (settings.frag_factor_min, settings.frag_factor_max) == (low, high)


@pytest.mark.parametrize(
    ("settings", "place"),
    [
        ({"frag_factor_min": -0.1}, "frag_factor_min"),
        ({"frag_factor_max": 10.1}, "frag_factor_max"),
        ({"frag_factor_min": 2}, "frag_factor_min"),
        ({"turns": 2.5}, "turns"),
        ({"richness": float("nan")}, "richness"),
        ({"tree": "shrub"}, "tree"),
        ({"found": ["depot"]}, "found"),
        ({"completed": ["lasers"]}, "completed"),
        ({"fog": False}, "fog"),
    ],
)
def test_a_faulty_setting_is_refused_by_name(settings, place):
    with pytest.raises(SetupError, match=place):
        parse_settings(settings, 2)


@pytest.mark.parametrize("players", [1, 10])
def test_a_game_has_2_to_9_players(players):
    with pytest.raises(SetupError, match="2 to 9"):
        parse_settings({}, players)


def test_the_settings_give_everyone_their_starting_projects():
    game = Game(settings={"found": ["armor", "cannon"], "completed": ["tank"]})
    for player in game.players:
        assert (player.found, player.completed) == (["armor", "cannon"], ["tank"])
        assert list(player.designs) == ["tank"]
    assert len(game.units) == 4


def test_richness_scales_a_generated_map():
    lean, rich = (Game(settings={"richness": n}).position["betirium"] for n in (1, 4))
    assert {key: 4 * cell["amount"] for key, cell in lean.items()} == {
        key: cell["amount"] for key, cell in rich.items()
    }


def test_a_player_can_read_the_games_settings():
    assert setup(settings={"tree": "open"}).view()["settings"]["tree"] == "open"
