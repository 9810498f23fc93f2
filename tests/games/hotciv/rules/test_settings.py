from itertools import product
from typing import get_args

import pytest
from msgspec.structs import asdict

from game.engine.errors import SetupError
from game.games.hotciv.rules.settings import PRESETS, Economy, Victory
from game.games.hotciv.ruleset import RULESET
from tests.games.hotciv.rules.sandbox import RED, Game, move, produce

BARE = {
    "world": "alpha",
    "ageing": "linear",
    "victory": "red",
    "combat": "attacker",
    "unit_actions": False,
    "economy": "fixed",
}


def is_contest(**raw):
    return RULESET.terms(RULESET.parse_settings(raw, 2)).contest


@pytest.mark.parametrize(
    ("variant", "changes"),
    [
        ("alpha", {}),
        ("beta", {"ageing": "slowing", "victory": "conquest"}),
        ("gamma", {"unit_actions": True}),
        ("delta", {"world": "delta"}),
        ("epsilon", {"victory": "attacks", "combat": "dice"}),
        ("zeta", {"victory": "switch"}),
        ("eta", {"economy": "workforce"}),
    ],
)
def test_a_variant_changes_only_what_names_it(variant, changes):
    assert asdict(Game(variant).settings) == BARE | changes | {"variant": variant}


def test_the_default_is_semi_with_every_second_value():
    assert asdict(RULESET.parse_settings({}, 2)) == {
        "variant": "semi",
        "world": "delta",
        "ageing": "slowing",
        "victory": "attacks",
        "combat": "dice",
        "unit_actions": True,
        "economy": "workforce",
    }


def test_options_override_the_variant():
    assert asdict(Game("semi", **BARE).settings) == BARE | {"variant": "semi"}


def test_of_the_variants_only_epsilon_and_semi_are_contests():
    assert {name for name in PRESETS if is_contest(variant=name)} == {"epsilon", "semi"}


@pytest.mark.parametrize(
    ("raw", "contest"),
    [
        ({"variant": "semi", "victory": "red"}, False),
        ({"variant": "epsilon", "combat": "attacker"}, False),
        ({"variant": "semi", "world": "alpha", "combat": "attacker"}, False),
        ({"variant": "semi", "combat": "attacker"}, True),
        ({"variant": "beta", "combat": "dice"}, True),
        ({"variant": "zeta", "world": "delta"}, True),
    ],
)
def test_the_options_decide_what_is_a_contest(raw, contest):
    assert is_contest(**raw) == contest


@pytest.mark.parametrize(
    ("victory", "economy", "product"),
    list(product(get_args(Victory)[1:], get_args(Economy), ["archer", "legion", "settler"])),
)
def test_red_wins_by_force_on_the_plain_if_the_attacker_always_wins(victory, economy, product):
    game = Game("gamma", victory=victory, economy=economy)
    game.play(move((4, 3), (3, 2))).play(move((2, 0), (3, 0))).end()
    assert [unit.owner for unit in game.view.units] == [RED, RED]
    game.play(produce((4, 1), product)).end().play(move((3, 0), (4, 1)))
    assert (game if game.winner is not None else game.rounds(1)).winner == RED


@pytest.mark.parametrize(
    ("raw", "place"),
    [({"variant": "omega"}, "settings.variant"), ({"unit_actions": 1}, "settings.unit_actions")],
)
def test_a_bad_setting_is_named(raw, place):
    with pytest.raises(SetupError) as refusal:
        RULESET.parse_settings(raw, 2)
    assert refusal.value.place == place
