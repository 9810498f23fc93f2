from collections import Counter
from random import Random

import pytest

from game.engine.randomness import start_rng
from game.engine.ruleset import BOT_LEVELS
from game.games.shapes.rules.capture import besiegers
from game.games.shapes.rules.grid import SIDES
from game.games.shapes.rules.settings import Settings
from game.games.shapes.ruleset import RULESET
from game.headless.simulation import play_out
from tests.games.shapes.rules.sandbox import Game, melee


def after_a_turn(game, level):
    for step in play_out(RULESET, game.state, [level] * 2, 1):
        game.state = step.resolution.state
        if RULESET.waiting_on(game.state) != [0]:
            return game
    raise AssertionError


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_each_level_builds_crosses_water_and_takes_a_home_base(level):
    seen = Counter()
    for seed in (1, 2):
        start = RULESET.start(Settings(), 4, start_rng(seed))
        for step in play_out(RULESET, start, [level, "easy"] * 2, seed):
            assert not step.refused
            for event in step.resolution.events:
                afloat = event.kind == "landed" and start.map[event.start[0]][event.start[1]] == "~"
                seen["crossed" if afloat else event.kind] += event.seat % 2 == 0
    assert all(seen[deed] for deed in ("founded", "crossed", "conquered"))


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_plays_on_with_pieces_that_it_never_builds(level):
    steps = play_out(RULESET, melee().state, [level] * 2, 1)
    assert not any(step.refused for step, _ in zip(steps, range(100), strict=False))


def test_the_hard_bot_closes_a_ring():
    game = Game(". T . .\nT h . T\n. T . .")
    assert game.play(RULESET.bot(game.view, "hard", Random(1))).state.out == (1,)


def test_the_hard_bot_shoots_its_way_out_of_a_siege():
    game = after_a_turn(Game("t3 . .\n. H .\n. . t2", points=9), "hard")
    assert besiegers(game.field, (1, 1), 1) < 4


def test_the_hard_bot_moves_a_home_that_it_cannot_save():
    assert after_a_turn(Game("H t3\nt3 t3", owned=[(9, 9)], points=10), "hard").at(9, 9) == "H"


def test_a_bot_keeps_a_troop_where_it_stops_a_ring_round_its_home():
    game = after_a_turn(Game("T3 . .\n. H .", points=6), "normal")
    assert any(game.at(*side).startswith("T") for side in SIDES[1, 1])
