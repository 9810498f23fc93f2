import pytest

from game.games.hotciv.rules.combat import dice_odds
from tests.games.hotciv.rules.sandbox import BLUE, RED, Game, act, move

STRIKE = move((0, 0), (0, 1))


@pytest.mark.parametrize("attacker", "ALS")
def test_without_dice_the_attacker_always_wins_and_moves_in(attacker):
    game = Game("alpha", f"o{attacker} ha oa").play(STRIKE)
    assert (list(game.army(RED)), list(game.army(BLUE))) == ([(0, 1)], [(0, 2)])


@pytest.mark.parametrize(("ground", "factor"), [("o", 1), ("h", 2), ("f", 2), ("oC", 3), ("hC", 3)])
@pytest.mark.parametrize(("unit", "attack", "defence"), [("A", 2, 3), ("L", 4, 2), ("S", 0, 3)])
def test_ground_multiplies_both_strengths(unit, attack, defence, ground, factor):
    alone = Game("epsilon", ground + unit).unit((0, 0))
    assert (alone.attack, alone.defence) == (attack * factor, defence * factor)


def test_only_neighbouring_friends_add_and_they_add_before_the_factor():
    picture = """
        oS ol o  o
        o  hA oL oL
    """
    game = Game("epsilon", picture, unit_actions=True)
    assert (game.unit((1, 1)).attack, game.unit((1, 1)).defence) == ((2 + 2) * 2, (3 + 2) * 2)
    assert game.play(act((1, 1))).unit((1, 1)).defence == (3 * 2 + 2) * 2


def test_without_dice_strengths_are_the_base_figures():
    archer = Game("alpha", "hAC oL").unit((0, 0))
    assert (archer.attack, archer.defence) == (2, 3)


@pytest.mark.parametrize("roll", [1, 6])
@pytest.mark.parametrize(
    ("picture", "survivor"), [("oL oa", RED), ("oA ol", BLUE), ("oA oa", BLUE)]
)
def test_on_equal_dice_the_attacker_needs_the_greater_strength(picture, survivor, roll):
    game = Game("epsilon", picture, position={"dice": [roll, roll]}).play(STRIKE)
    assert [(unit.at, unit.owner) for unit in game.view.units] == [((0, 1), survivor)]


def test_each_unit_fights_from_its_own_cell_and_the_attacker_rolls_first():
    game = Game("epsilon", "fA oac", position={"dice": [5, 2, 3]}).play(STRIKE)
    fight = game.report.events[0]
    assert (fight.attack, fight.defence, fight.rolls, fight.won) == (4, 9, (5, 2), True)
    assert (game.city((0, 1)).owner, game.state.dice) == (RED, [3])


def test_a_failed_attack_takes_no_city():
    game = Game("epsilon", "oL oac", position={"dice": [1, 6]}).play(STRIKE)
    assert (game.city((0, 1)).owner, game.army(RED)) == (BLUE, {})


def test_the_seeds_dice_win_as_often_as_the_odds_say():
    game = Game("epsilon", "oL oa")
    start, wins = game.state, 0
    for _ in range(1000):
        game.state = start
        wins += game.play(STRIKE).view.attacks[RED]
    assert dice_odds(4, 3) == 23 / 36
    assert wins / 1000 == pytest.approx(23 / 36, abs=0.04)
