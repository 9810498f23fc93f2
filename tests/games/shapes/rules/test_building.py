import pytest

from game.games.shapes.rules.orders import (
    Advance,
    End,
    Found,
    MakeArtillery,
    March,
    Move,
    MoveHome,
    Paint,
    Produce,
    Trap,
)
from tests.games.shapes.rules.sandbox import Game

CORNER = (0, 0)


def test_example_1_income_and_points_carried_over():
    game = Game("H . B . A", points=3).next_round()
    assert game.points == 12
    game.play(Advance((0, 2)), Produce(CORNER, (0, 1), "troop"))
    assert (game.row(0, 5), game.points) == ("H T A . A", 0)
    assert game.next_round().points == 10


def test_at_most_five_points_carry_over():
    assert Game("H", points=9).next_round().points == 5 + 6


def test_an_action_needs_its_points():
    cause = Game("B", points=9).refusal(Advance(CORNER))
    assert cause == "that takes 10 points, and you have 9 left"


@pytest.mark.parametrize(
    ("piece", "cost", "to", "drawing"),
    [
        ("troop", 2, (1, 0), "T"),
        ("boat", 2, (0, 1), "V"),
        ("car", 3, (1, 1), "C"),
        ("tank", 5, (1, 0), "K"),
        ("plane", 5, (1, 0), "P"),
    ],
)
def test_a_base_produces_on_a_neighbour_of_the_right_terrain(piece, cost, to, drawing):
    game = Game("A ~")
    assert "water" in game.refusal(Produce(CORNER, (1, 0), "boat"))
    assert "next to its base" in game.refusal(Produce(CORNER, (2, 2), piece))
    assert game.refusal(Produce(CORNER, (1, 0) if piece == "boat" else (0, 1), piece))
    game.play(Produce(CORNER, to, piece))
    assert (game.at(*to), game.points) == (drawing, 20 - cost)


def test_a_carrier_is_built_on_two_water_squares_with_one_touching_its_base():
    game = Game("H ~ ~ ~")
    assert "side by side" in game.refusal(Produce(CORNER, (0, 1), "carrier", (0, 3)))
    assert "on water" in game.refusal(Produce(CORNER, (0, 1), "carrier", (1, 1)))
    game.play(Produce(CORNER, (0, 1), "carrier", (0, 2)))
    assert (game.row(0, 4), game.points) == ("H W W .", 13)


@pytest.mark.parametrize("piece", ["tank", "plane", "carrier"])
def test_a_plain_base_builds_nothing_heavy(piece):
    assert "needs an advanced base" in Game("B").refusal(Produce(CORNER, (0, 1), piece))


def test_a_new_troop_may_join_a_group_of_fewer_than_three_and_nothing_else():
    game = Game("B T2\nC t").play(Produce(CORNER, (0, 1), "troop"))
    assert game.at(0, 1) == "T3"
    assert "at most 3" in game.refusal(Produce(CORNER, (0, 1), "troop"))
    for taken in ((1, 0), (1, 1)):
        assert game.refusal(Produce(CORNER, taken, "troop")) == "that square is taken"


def test_a_new_piece_acts_at_once():
    assert Game("B").play(Produce(CORNER, (0, 1), "car"), Move((0, 1), (0, 4))).at(0, 4) == "C"


def test_three_troops_become_a_base_for_all_the_points_and_the_whole_turn():
    game = Game("T3 . T2")
    assert "group of 3" in game.refusal(Found((0, 2)))
    game.play(Found(CORNER))
    assert (game.at(0, 0), game.state.turn, game.state.points[0]) == ("B", 1, 0)
    assert game.play(End()).points == 7


def test_making_a_base_must_come_first():
    game = Game("T3 . T").play(March((0, 2), (0, 3), 1))
    assert "first action" in game.refusal(Found(CORNER))


def test_a_base_outside_its_territory_claims_the_land_around_it_and_the_newest_claim_wins():
    game = Game("~ . . .\n. T3 . t3").play(Found((1, 1)))
    assert len(game.field.territory) == 8
    territory = game.play(Found((1, 3))).field.territory
    assert [territory.get((1, column)) for column in range(6)] == [0, 0, 1, 1, 1, None]


def test_a_base_inside_its_territory_claims_nothing():
    assert Game("T3", owned=[CORNER]).play(Found(CORNER)).field.territory == {CORNER: 0}


@pytest.mark.parametrize("base", ["B", "A"])
def test_artillery_replaces_a_base_with_its_income_and_its_claim_and_never_moves(base):
    game = Game(base, claims=[CORNER]).play(MakeArtillery(CORNER))
    assert (game.at(0, 0), game.points, game.field.income(0)) == ("Y", 10, 6)
    assert game.field.territory == {}
    assert game.refusal(Move(CORNER, (0, 1)))
    assert game.refusal(Produce(CORNER, (0, 1), "troop")) == "only a base produces"


def test_the_home_base_is_never_upgraded():
    assert "other than home" in Game("H").refusal(MakeArtillery(CORNER))
    assert "plain base" in Game("H").refusal(Advance(CORNER))


def test_the_home_base_moves_to_any_empty_square_of_its_territory():
    game = Game("H T", owned=[(0, 1), (9, 9)])
    assert game.refusal(MoveHome(CORNER, (0, 1))) == "that square is taken"
    assert "your territory" in game.refusal(MoveHome(CORNER, (0, 2)))
    game.play(MoveHome(CORNER, (9, 9)))
    assert (game.at(0, 0), game.at(9, 9), game.points) == (".", "H", 10)


def test_a_trap_goes_on_own_land_beside_own_troops_or_on_water_along_own_land():
    game = Game(". ~ . . T ~\n. ~ . . . .", owned=[CORNER])
    for off_limits in ((1, 1), (0, 5)):
        assert "on water needs your territory" in game.refusal(Trap(off_limits))
    assert "on land goes in your territory" in game.refusal(Trap((0, 2)))
    assert game.refusal(Trap((0, 4))) == "that square is taken"
    game.play(Trap(CORNER), Trap((0, 1)), Trap((1, 3)))
    assert (game.row(0, 2), game.at(1, 3), game.points) == ("X X", "X", 11)


def test_painting_spends_a_troop_on_a_square_that_shares_a_side_with_the_territory():
    game = Game("T T2\n. T", owned=[CORNER], points=0)
    assert "already yours" in game.refusal(Paint(CORNER))
    assert "on one of its sides" in game.refusal(Paint((1, 1)))
    game.play(Paint((0, 1)), Paint((1, 1)))
    assert (game.at(0, 1), game.at(1, 1), len(game.field.territory)) == ("T", ".", 3)


def test_paint_takes_a_rivals_land_but_not_from_under_a_claim():
    ground = ["01" + "." * 14] + ["." * 16] * 15
    assert Game(". T", ground=ground).play(Paint((0, 1))).field.territory[0, 1] == 0
    assert "claim" in Game(". T b", ground=ground, claims=[(0, 2)]).refusal(Paint((0, 1)))
