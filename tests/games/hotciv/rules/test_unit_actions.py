import pytest

from game.games.hotciv.rules.pieces import City
from tests.games.hotciv.rules.sandbox import BLUE, RED, Game, act, move, produce


def test_a_settler_becomes_a_new_city():
    game = Game("gamma").play(act((4, 3)))
    assert (game.unit((4, 3)), game.city((4, 3))) == (None, City((4, 3), RED))


def test_a_settler_founds_a_city_with_no_move_left():
    game = Game("gamma").play(move((4, 3), (4, 4))).play(act((4, 4)))
    assert (game.unit((4, 4)), game.city((4, 4)).owner) == (None, RED)


def test_blue_builds_a_settler_and_founds_a_city():
    game = Game("gamma").end().play(produce((4, 1), "settler")).rounds(5)
    assert "city here already" in game.refusal(act((4, 1)))
    assert game.play(move((4, 1), (5, 1))).play(act((5, 1))).city((5, 1)).owner == BLUE


@pytest.mark.parametrize(("times", "defence"), [(0, 3), (1, 6), (2, 3)])
def test_an_archer_toggles_double_defence_and_founds_nothing(times, defence):
    game = Game("gamma")
    for _ in range(times):
        game.play(act((2, 0)))
    assert (game.unit((2, 0)).defence, game.city((2, 0))) == (defence, None)


def test_a_fortified_archer_stays_put_and_breaking_camp_spends_its_move():
    game = Game("gamma").play(act((2, 0))).rounds(1)
    assert game.unit((2, 0)).moves == 0
    assert "fortified" in game.refusal(move((2, 0), (3, 0)))
    assert "spent its move" in game.play(act((2, 0))).refusal(move((2, 0), (3, 0)))
    assert game.rounds(1).play(move((2, 0), (3, 0))).unit((3, 0))


@pytest.mark.parametrize(
    ("at", "cause"), [((0, 0), "no unit"), ((0, 1), "legion has no action"), ((0, 2), "not yours")]
)
def test_every_other_action_is_refused(at, cause):
    assert cause in Game("gamma", "o oL os").refusal(act(at))
