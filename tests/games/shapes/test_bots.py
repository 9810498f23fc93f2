from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.randomness import start_rng
from game.engine.ruleset import BOT_LEVELS
from game.games.shapes.rules.capture import besiegers
from game.games.shapes.rules.grid import SIDES
from game.games.shapes.rules.orders import End, Fly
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


def made(game, level="hard"):
    """What the bot builds or upgrades to in its turn."""
    deeds = after_a_turn(game, level).state.deeds[0]
    return {deed.piece for deed in deeds if deed.kind in ("produced", "upgraded")}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_each_level_makes_bases_and_takes_those_of_an_idle_rival(level):
    seen = Counter()
    start = RULESET.start(Settings(), 2, start_rng(1))
    for step in play_out(RULESET, start, [level, lambda view, _: RULESET.default_orders(view)], 1):
        assert not step.refused
        seen.update(event.kind for event in step.resolution.events if event.seat == 0)
    assert seen["founded"] >= 2
    assert seen["conquered"]


def test_every_level_plays_a_game_of_four_with_no_order_refused():
    start = RULESET.start(Settings(rounds=10), 4, start_rng(1))
    assert not any(step.refused for step in play_out(RULESET, start, BOT_LEVELS, 1))


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_plays_on_with_every_kind_of_piece(level):
    steps = play_out(RULESET, melee().state, [level] * 2, 1)
    assert not any(step.refused for step in islice(steps, 60))


def test_the_hard_bot_closes_a_ring():
    game = Game(". T . .\nT h . T\n. T . .")
    assert game.play(RULESET.bot(game.view, "hard", Random(1))).state.out == (1,)


def test_the_hard_bot_shoots_its_way_out_of_a_siege():
    game = after_a_turn(Game("t3 . .\n. H .\n. . t2", points=9), "hard")
    assert besiegers(game.field, (1, 1), 1) < 4


def test_the_hard_bot_moves_a_home_that_it_cannot_save():
    assert after_a_turn(Game("H t3\nt3 t3", owned=[(9, 9)], points=10), "hard").at(9, 9) == "H"


def test_a_bot_keeps_a_troop_where_it_stops_a_ring_round_its_home():
    picture = ". T . . .\n. H . . .\n. . . t2 .\n. . . . .\n. . . t2 ."
    game = after_a_turn(Game(picture, points=2), "normal")
    assert any(game.at(*side).startswith("T") for side in SIDES[1, 1])


def test_the_hard_bot_bombs_besiegers_that_no_troop_can_reach():
    picture = """
        H . ~ ~  ~ ~
        . . ~ t3 ~ ~
        . . ~ ~  B t
        ~ ~ ~ ~  ~ ~
    """
    game = Game(picture, points=12)
    assert "plane" in made(game)
    assert besiegers(game.field, (2, 4), 1) < 4


def test_the_hard_bot_moors_a_carrier_where_boats_would_besiege_its_home():
    assert "carrier" in made(Game("~ H ~ ~ a" + "\n~ ~ ~ ~ a" * 3))


def test_the_hard_bot_lays_a_trap_where_boats_would_ring_a_base():
    picture = """
        . ~ ~ ~ a a
        . ~ B ~ a a
        . ~ ~ ~ a a
    """
    assert "trap" in made(Game(picture, points=3, owned=[(1, 2)]))


def test_the_hard_bot_makes_artillery_of_a_base_that_it_must_lose():
    picture = "t3 t3 t3\nt3 A t3\nt3 t3 t3"
    assert "artillery" in made(Game(picture, points=12))


def test_the_easy_bot_attacks_no_base_early_in_the_game():
    picture = "H . . . .\n. T3 . b .\n. . T3 . ."
    assert after_a_turn(Game(picture), "hard").at(1, 3) in ("A", "B")
    game = after_a_turn(Game(picture), "easy")
    assert game.at(1, 3) == "b"


def test_the_hard_bot_keeps_more_groups_ready_than_a_bomber_has_just_broken():
    picture = "T3 A . H . A T3\n. . . . . . .\n. . . p2 . . ."
    game = Game(picture, owned=[(row, column) for row in range(8) for column in range(8)], points=0)
    game.state = replace(game.state, turn=1, points=(5, 9))
    for order in (Fly((2, 3), (2, 2), bomb=(0, 0)), Fly((2, 2), (1, 6), bomb=(0, 6)), End()):
        game.state = RULESET.resolve(game.state, {1: order}, Random(1)).state
    pieces = after_a_turn(game, "hard").state.pieces
    assert sum(piece.owner == 0 and piece.troops == 3 for piece in pieces) > 2


def test_the_hard_bot_does_not_feed_a_siege_to_tanks():
    picture = """
        H . A T2 a k
        . . . .  . k
    """
    assert besiegers(after_a_turn(Game(picture, points=4), "hard").field, (0, 4), 0) < 4


def test_the_hard_bot_moves_a_home_that_a_base_could_besiege_in_every_turn():
    picture = """
        b t3 K . A T3
        . t  H . A .
    """
    assert after_a_turn(Game(picture, owned=[(9, 0)], points=12), "hard").at(9, 0) == "H"


@pytest.mark.parametrize(("guard", "group"), [(".", "T3"), ("K", "B")])
def test_a_poor_bot_makes_a_base_under_threat_only_behind_a_tank(guard, group):
    picture = f"""
        T3 A H       . . . c2
        .  . {guard} . . . c2
        .  . .       . . . c1
    """
    assert after_a_turn(Game(picture, points=13, saved=5), "hard").at(0, 0) == group


@pytest.mark.parametrize("gun", ["p2", "y"])
def test_the_hard_bot_does_not_trust_its_home_to_guards_that_can_be_shot(gun):
    picture = f"""
        . . . . . .     .
        . . . . . .     c2
        . . H T . {gun} c2
    """
    assert after_a_turn(Game(picture, owned=[(9, 0)], points=10, saved=5), "hard").at(9, 0) == "H"


def test_the_hard_bot_shoots_a_guard_to_close_a_ring():
    picture = """
        . T .  .
        T h t2 T
        . T K  .
    """
    assert after_a_turn(Game(picture, points=3), "hard").state.out == (1,)


def test_the_hard_bot_guards_a_site_that_could_be_ringed_before_it_makes_the_base():
    picture = """
        H . . .  . . . .
        . . . .  . . . c2
        . B . T3 . . . c2
    """
    game = Game(picture, points=6, saved=5)
    assert after_a_turn(game, "hard").at(2, 3) == "T3"
    assert any(game.at(*side) != "." for side in SIDES[2, 3])


def test_the_hard_bot_guards_against_a_ring_before_it_builds_a_tank():
    picture = """
        H . . . . . . . .
        . . . . . . . . .
        . . . A . . a a a
    """
    game = after_a_turn(Game(picture, points=5, saved=5), "hard")
    assert any(game.at(*side).startswith("T") for side in SIDES[2, 3])


def test_the_expert_bot_goes_some_way_for_land_early_in_the_game():
    game = Game(
        "T2 H", points=16, owned=[(row, column) for row in range(16) for column in range(6)]
    )
    players = ["expert", lambda view, _: RULESET.default_orders(view)]
    steps = play_out(RULESET, game.state, players, 1)
    states = (step.resolution.state for step in steps)
    assert next(state for state in states if state.round == 8).claims


def test_the_hard_bot_makes_a_base_rather_than_shoot_at_troops_that_threaten_nothing():
    picture = """
        T3 A H .  .
        .  . . K  t3
        .  . K t3 K
    """
    assert after_a_turn(Game(picture, points=4, owned=[(0, 0)]), "hard").at(0, 0) == "B"
