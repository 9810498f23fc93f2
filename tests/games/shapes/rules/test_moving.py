import pytest

from game.games.shapes.rules.orders import Arm, Fly, March, Move, Rotate
from tests.games.shapes.rules.sandbox import Game

CORNER = (0, 0)


def carrier(**cargo):
    return [{"kind": "carrier", "owner": 0, "at": [0, 0], "stern": [0, 1]} | cargo]


@pytest.mark.parametrize("troops", [1, 2, 3])
def test_troops_move_one_square_for_a_point_each(troops):
    game = Game("T3")
    assert "one square" in game.refusal(March(CORNER, (0, 2), troops))
    game.play(March(CORNER, (1, 1), troops))
    assert (game.field.squares[1, 1].troops, game.points) == (troops, 20 - troops)
    assert game.at(0, 0) == ["T2", "T", "."][troops - 1]


def test_groups_join_up_to_three():
    game = Game("T2 T2")
    assert "at most 3" in game.refusal(March(CORNER, (0, 1), 2))
    assert "not that many" in game.refusal(March(CORNER, (1, 1), 3))
    assert game.play(March(CORNER, (0, 1), 1)).row(0, 2) == "T T3"


def test_only_ones_own_pieces_take_orders():
    assert Game("t").refusal(March(CORNER, (0, 1), 1)) == "you have no piece there"


@pytest.mark.parametrize(
    ("picture", "reach", "cost"), [("~V ~ ~ ~", 2, 1), ("C", 3, 1), ("K", 1, 2)]
)
def test_a_vehicle_has_a_reach_and_a_fare(picture, reach, cost):
    game = Game(picture)
    assert f"{reach} square" in game.refusal(Move(CORNER, (0, reach + 1)))
    game.play(Move(CORNER, (0, reach)))
    assert (game.at(0, 0), game.at(0, reach) != ".", game.points) == (".", True, 20 - cost)


def test_ships_keep_to_water_and_the_rest_to_land():
    assert Game("~V .").refusal(Move(CORNER, (0, 1))) == "a boat stays on water"
    assert Game("C ~").refusal(Move(CORNER, (0, 1))) == "a car stays on land"
    assert "need a ship" in Game("T ~").refusal(March(CORNER, (0, 1), 1))


@pytest.mark.parametrize("obstacle", ["T", "x", "~"])
def test_a_move_passes_only_through_empty_squares_of_its_terrain(obstacle):
    assert "no clear way" in Game(f"C {obstacle} .\n~ ~ ~").refusal(Move(CORNER, (0, 2)))


@pytest.mark.parametrize("picture", ["T ~\n. .", "T .\n. ~V", "~V1 ~\n~ ."])
def test_no_step_goes_diagonally_over_a_coastline(picture):
    assert "coastline" in Game(picture).refusal(March(CORNER, (1, 1), 1))


@pytest.mark.parametrize("blocker", ["x", "t", "T", "c", "B"])
def test_a_diagonal_step_needs_one_of_the_two_squares_beside_it_empty(blocker):
    step = March(CORNER, (1, 1), 1)
    assert "between two pieces" in Game(f"T {blocker}\n{blocker} .").refusal(step)
    assert Game(f"T {blocker}").play(step).at(1, 1) == "T"


def test_example_2_a_car_takes_two_troops_eight_squares_for_six_points():
    game = Game("T2 C").play(March(CORNER, (0, 1), 2), Move((0, 1), (0, 4)), Move((0, 4), (0, 7)))
    game.play(March((0, 7), (0, 8), 2))
    assert (game.at(0, 7), game.at(0, 8), game.points) == ("C", "T2", 14)


def test_troops_board_cross_from_ship_to_ship_and_land():
    game = Game("T3 ~V ~W ~ .")
    assert game.refusal(March(CORNER, (0, 1), 3)) == "your boat holds 2 troops"
    game.play(March(CORNER, (0, 1), 2), March((0, 1), (0, 2), 2), March((0, 3), (0, 4), 1))
    assert (game.row(0, 5), game.points) == ("T V W1 W1 T", 15)


def test_a_tank_carries_nobody():
    assert Game("T K").refusal(March(CORNER, (0, 1), 1)) == "your tank holds no troops"


def test_a_carrier_shifts_both_squares():
    game = Game("~W ~ ~ .\n~ ~ ~ .")
    assert "leave the board" in game.refusal(Move((0, 1), CORNER))
    game.play(Move(CORNER, (0, 1)))
    assert game.refusal(Move((0, 1), (0, 2))) == "a carrier stays on water"
    game.play(Move((0, 2), (1, 1)))
    assert (game.row(0, 3), game.row(1, 3), game.points) == (". . .", "W W .", 18)


def test_a_carrier_swings_about_either_square_onto_empty_water():
    assert Game("~W ~\n~ ~").play(Rotate(CORNER, (1, 0))).row(1, 2) == "W ."
    game = Game("~W ~ ~\n. ~")
    assert "empty water" in game.refusal(Rotate(CORNER, (1, 0)))
    assert "quarter turn" in game.refusal(Rotate((0, 1), (0, 2)))
    game.play(Rotate((0, 1), (1, 1)))
    assert (game.row(0, 2), game.row(1, 2), game.points) == (". W", ". W", 19)


def test_a_plane_flies_five_squares_over_anything_and_lands_on_empty_land():
    game = Game("P1 t ~ x T .")
    for taken in range(1, 5):
        assert "lands only on" in game.refusal(Fly(CORNER, (0, taken)))
    assert "up to 5" in game.refusal(Fly(CORNER, (0, 6)))
    assert "only as bombs" in game.refusal(March(CORNER, (1, 0), 1))
    game.play(Fly(CORNER, (0, 5)))
    assert (game.at(0, 5), game.points) == ("P1", 19)


def test_a_carrier_holds_two_planes_arms_them_and_launches_them():
    game = Game("~ ~ P2 P", extra=carrier(planes=[0], troops=1)).play(Fly((0, 2), (0, 1)))
    assert game.refusal(Fly((0, 3), CORNER)) == "a carrier holds 2 planes"
    assert game.refusal(Arm(CORNER, 1)) == "that plane is full"
    game.play(Arm(CORNER, 0), Fly(CORNER, (3, 3), 0))
    assert (game.at(3, 3), game.at(0, 0), game.field.squares[CORNER].planes) == ("P1", "W", (2,))


@pytest.mark.parametrize(
    ("picture", "action"),
    [
        ("T3 x", March(CORNER, (0, 1), 3)),
        ("C2 . x", Move(CORNER, (0, 2))),
        ("K x", Move(CORNER, (0, 1))),
        ("~V2 ~x", Move(CORNER, (0, 1))),
        ("~W3 ~ ~x", Move(CORNER, (0, 1))),
    ],
)
def test_an_enemy_trap_is_destroyed_with_all_that_moves_onto_it(picture, action):
    assert Game(picture).play(action).row(0, 3) == ". . ."
    assert "own trap" in Game(picture.replace("x", "X")).refusal(action)
