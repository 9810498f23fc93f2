"""A scenario of any game is played or refused, whatever is wrong with it or its keys' order."""

from copy import deepcopy
from functools import cache
from itertools import islice
from random import Random

import pytest

from game.engine.codec import plain
from game.engine.randomness import start_rng
from game.games import GAMES, ruleset_for
from game.headless.simulation import play_out
from game.scenarios import ScenarioError, play
from tests.games.test_contract import contract_of

HALF_A_CHARACTER = "\ud800"
LIKE_A_PATH = "x - at `$.y"
NUMBERS = (0, 1, -1, 0.5, 5e-324, 100_000, 1e15, 2**63, 10**400, float("nan"), float("inf"))
TEXTS = ("", "1", "nowhere", "\0", HALF_A_CHARACTER, LIKE_A_PATH, "9" * 5000)
SHAPES = (None, True, 1, "a", [], {}, [[]], {"a": {}})


@cache
def sound(game):
    """A position from a game between bots, with their next orders."""
    rules, raw = ruleset_for(game), contract_of(game).SETTINGS
    state = rules.start(settings := rules.parse_settings(raw, 2), 2, start_rng(1))
    for step in islice(play_out(rules, state, ["easy"] * 2, 1), 0 if game == "kisarra" else 3):
        state = step.resolution.state
    orders = {
        seat: rules.bot(rules.view(state, seat), "easy", Random(1))
        for seat in rules.waiting_on(state)
    }
    scenario = {"game": game, "players": 2, "seed": 1, "settings": settings, "steps": [orders]}
    return plain(scenario | {"position": rules.to_position(state)})


def slots_of(node, path=()):
    """Each place in the data, under a path that leaves out indices and ids."""
    for key in node if isinstance(node, dict) else range(len(node)):
        inner = (*path, key if isinstance(key, str) and key.replace("_", "").islower() else None)
        yield inner, node, key
        if isinstance(node[key], dict | list):
            yield from slots_of(node[key], inner)


def damaged(scenario, rng):
    scenario = deepcopy(scenario)
    node, key = rng.choice([*{path: slot for path, *slot in slots_of(scenario)}.values()])
    if isinstance(node, dict) and rng.random() < 0.2:
        node[rng.choice(TEXTS)] = node.pop(key)
    else:
        alike = {str: TEXTS, int: NUMBERS, float: NUMBERS}.get(type(node[key]), ())
        node[key] = rng.choice(alike + SHAPES)
    return scenario


def backwards(node, reverse=True):
    """Kisarra's `units` stay as they are, since a position lists those from the oldest."""
    if isinstance(node, dict):
        keys = reversed(node) if reverse else node
        return {key: backwards(node[key], reverse=key != "units") for key in keys}
    return [backwards(item) for item in node] if isinstance(node, list) else node


@pytest.mark.parametrize("game", GAMES)
def test_damage_anywhere_is_played_or_gets_a_short_refusal(game):
    rng, refusals = Random(1), []
    for _ in range(20 if game == "kisarra" else 60):
        try:
            plain(play(damaged(sound(game), rng)))
        except ScenarioError as refusal:
            refusals.append(str(refusal).encode())
    assert 0 < max(map(len, refusals)) < 400


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("key", [HALF_A_CHARACTER, LIKE_A_PATH], ids=["half", "path"])
def test_an_unknown_setting_is_refused_whatever_its_name(game, key):
    with pytest.raises(ScenarioError, match=r"^settings: (unknown key|.* not valid Unicode)"):
        play(sound(game) | {"settings": {key: 1}})


def test_a_refusal_can_name_a_key_that_is_not_valid_unicode():
    with pytest.raises(ScenarioError) as refusal:
        play(sound("flanks") | {"position": {"owners": {HALF_A_CHARACTER: 7}}})
    assert refusal.value.place == r"position.owners.\ud800"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("start", [{}, {"position": None, "steps": [{}]}], ids=["given", "made"])
def test_the_order_of_keys_decides_nothing(game, start):
    """PostgreSQL stores the keys of a match's settings in an order of its own."""
    scenario = sound(game) | start
    assert play(backwards(scenario)) == play(scenario)
