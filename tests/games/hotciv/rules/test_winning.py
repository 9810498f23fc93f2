import pytest

from game.engine.ruleset import Outcome
from game.games.hotciv.ruleset import RULESET
from tests.games.hotciv.rules.sandbox import BLUE, RED, Game, move

DUELS = """
    oL oa . oC
    oL oa . .
    oL oa . oc
"""


def duels(variant, count, **position):
    game = Game(variant, DUELS, position=position)
    for row in range(count):
        game.play(move((row, 0), (row, 1)))
    return game


@pytest.mark.parametrize(("rounds", "year"), [(1, -3900), (2, -3800), (3, -3700), (40, 0)])
def test_linear_years(rounds, year):
    assert Game("alpha", victory="conquest").rounds(rounds).view.year == year


def test_slowing_years_pass_with_no_winner():
    game = Game("beta")
    years = [game.view.year, *(game.rounds(1).view.year for _ in range(97))]
    expected = {0: -4000, 39: -100, 40: -1, 41: 1, 42: 50, 43: 100, 76: 1750, 77: 1775}
    expected |= {82: 1900, 83: 1905, 96: 1970, 97: 1971}
    assert {rounds: years[rounds] for rounds in expected} == expected
    assert game.winner is None


def test_red_wins_in_3000_bc_even_with_nothing_left():
    game = Game("alpha", "oc o").rounds(9)
    assert game.winner is None
    assert (game.rounds(1).view.year, game.winner) == (-3000, RED)
    assert RULESET.outcome(game.state) == Outcome(ranks=[1, 2], scores=[1, 0])
    assert "game is over" in game.refusal({"action": "end"})


@pytest.mark.parametrize(
    ("seat", "path"), [(RED, [(2, 0), (3, 0), (4, 1)]), (BLUE, [(3, 2), (2, 1), (1, 1)])]
)
def test_taking_the_last_city_wins_at_once(seat, path):
    game = Game("beta", position={"turn": seat}).march(*path)
    assert (game.city(path[-1]).owner, game.winner) == (seat, seat)


def test_conquest_needs_every_city_and_a_capture():
    assert Game("beta", "oA oc oc").play(move((0, 0), (0, 1))).winner is None
    assert Game("beta", "oC . oa").rounds(1).winner is None


@pytest.mark.parametrize(
    ("count", "dice", "attacks", "winner"),
    [(2, [6, 1], (2, 0), None), (3, [6, 1], (3, 0), RED), (3, [1, 6], (0, 0), None)],
)
def test_only_battles_won_as_the_attacker_add_up_to_victory(count, dice, attacks, winner):
    game = duels("epsilon", count, dice=dice * count)
    assert (game.view.attacks, game.winner) == (attacks, winner)


@pytest.mark.parametrize(("rounds", "winner"), [(1, RED), (20, RED), (21, None)])
def test_under_switch_conquest_wins_up_to_round_20(rounds, winner):
    game = Game("zeta").play(move((2, 0), (3, 0))).rounds(rounds).play(move((3, 0), (4, 1)))
    assert (game.city((4, 1)).owner, game.winner) == (RED, winner)


@pytest.mark.parametrize(("rounds", "attacks", "winner"), [(20, 0, None), (21, 3, RED)])
def test_under_switch_attacks_count_from_round_21(rounds, attacks, winner):
    game = duels("zeta", 3, round=rounds)
    assert (game.view.attacks[RED], game.winner) == (attacks, winner)


def test_a_seat_with_nothing_loses_only_as_the_round_ends():
    game = Game("epsilon", "oA oc").play(move((0, 0), (0, 1))).end()
    assert game.winner is None
    assert game.end().winner == RED


@pytest.mark.parametrize(
    ("picture", "attacks", "winner"),
    [("oC oc oc", [2, 0], BLUE), ("oC oc", [2, 1], RED), ("oC oc", [1, 1], "tie")],
)
def test_after_200_rounds_cities_decide_and_then_attacks(picture, attacks, winner):
    game = Game("epsilon", picture, position={"round": 199, "attacks": attacks})
    assert game.winner is None
    ahead = RULESET.standing(game.state).outcome
    assert game.rounds(1).winner == winner
    assert RULESET.outcome(game.state) == ahead
    assert ahead.scores == [int(winner == RED), int(winner == BLUE)]


def test_a_finished_game_stays_finished_as_a_position():
    game = Game("beta").march((2, 0), (3, 0), (4, 1))
    assert Game("beta", position=RULESET.to_position(game.state)).winner == RED
