from game.games.shapes.rules.orders import End, Found, March, Undo
from game.games.shapes.rules.undo import UNDOS_PER_TURN
from tests.games.shapes.rules.sandbox import Game

STEP = March((0, 0), (1, 0), 1)


def test_undo_stops_at_the_start_of_the_turn():
    game = Game("T t").play(STEP, End())
    assert game.refusal(Undo()) == "there is nothing to undo"


def test_undo_stops_at_the_last_dice():
    game = Game("T2 T t").play(STEP, March((0, 1), (0, 2), 1), dice=[1, 6])
    game.play(STEP, Undo())
    assert game.row(0, 3) == "T . t"
    assert game.refusal(Undo()) == "dice and conquests are final"


def test_a_conquest_is_final():
    game = Game(". T . .\nT h . T\n. T . .", 3).play(March((1, 3), (1, 2), 1))
    assert game.refusal(Undo()) == "dice and conquests are final"


def test_undoing_everything_makes_a_base_the_first_action_again():
    assert Game("T3").play(STEP, Undo(), Found((0, 0))).at(0, 0) == "B"


def test_a_turn_has_a_limited_number_of_undos():
    game = Game("T").play(*[STEP, Undo()] * UNDOS_PER_TURN, STEP)
    assert game.refusal(Undo()) == f"a turn allows {UNDOS_PER_TURN} undos"
    assert game.next_round().play(March((1, 0), (0, 0), 1), Undo()).at(1, 0) == "T"
