import pytest

from game.games.shapes.rules.dice import odds
from game.games.shapes.rules.orders import Fly, March, Move, Shoot
from tests.games.shapes.rules.sandbox import Game

CORNER, NEXT = (0, 0), (0, 1)


def test_example_3_three_troops_attack_two():
    game = Game("T3 t2").play(March(CORNER, NEXT, 3), dice=[3, 6, 2, 5, 3, 4, 1, 2])
    assert (game.row(0, 2), game.points) == (". T2", 17)
    assert game.report.events[0].throws == (((6, 3, 2), (5, 3)), ((4, 1), (2,)))


def test_the_defender_wins_ties():
    assert Game("T2 t").play(March(CORNER, NEXT, 1), dice=[4, 4]).row(0, 2) == "T t"


def test_a_vehicle_rolls_a_die_and_is_lost_last():
    game = Game("T2 c1").play(March(CORNER, NEXT, 2), dice=[6, 1, 5, 5, 1, 1])
    assert game.row(0, 2) == ". c"


def test_a_side_rolls_at_most_three_dice():
    game = Game("T3 ~w3 ~").play(March(CORNER, NEXT, 3), dice=[6, 6, 6, 1, 1, 1, 6, 6, 6, 1])
    assert game.row(0, 3) == "T3 . ."


def test_a_winning_boat_moves_in_on_water_and_otherwise_stays_where_it_struck_from():
    assert Game("~V ~ ~v").play(Move(CORNER, (0, 2)), dice=[2, 1]).row(0, 3) == ". . V"
    game = Game("~V1 ~ t").play(Move(CORNER, (0, 2)), dice=[1, 1, 6, 6, 1])
    assert (game.row(0, 3), game.points) == (". V .", 19)


def test_troops_attack_from_a_boat_and_go_ashore_if_they_win():
    assert Game("~V2 t").play(March(CORNER, NEXT, 2), dice=[6, 6, 1]).row(0, 2) == "V T2"


@pytest.mark.parametrize("picture", ["C2 t", "K t", "~W ~ ~v"])
def test_other_vehicles_only_defend(picture):
    assert "only defends" in Game(picture).refusal(Move(CORNER, NEXT))


@pytest.mark.parametrize("defender", ["k", "p", "c"])
def test_an_empty_vehicle_defends_with_one_die(defender):
    assert Game(f"T {defender}").play(March(CORNER, NEXT, 1), dice=[2, 1]).row(0, 2) == ". T"


@pytest.mark.parametrize("fort", "bahy")
def test_bases_and_artillery_cannot_be_attacked(fort):
    assert "cannot be attacked" in Game(f"T3 {fort}").refusal(March(CORNER, NEXT, 3))


def test_the_odds_are_exact():
    one, two = 15 / 36, 125 / 216
    assert odds(1, 1) == pytest.approx(one)
    assert odds(2, 1) == pytest.approx(two + (1 - two) * one)
    assert odds(1, 2) == pytest.approx(55 / 216 * one)


def test_a_tank_fires_twice_a_turn_at_its_neighbours():
    game = Game("K t3 t")
    assert "next to it" in game.refusal(Shoot(CORNER, (0, 2)))
    game.play(Shoot(CORNER, NEXT), Shoot(CORNER, NEXT))
    assert (game.at(0, 1), game.points) == ("t", 18)
    assert "2 shots a turn" in game.refusal(Shoot(CORNER, NEXT))
    assert game.next_round().play(Shoot(CORNER, NEXT)).at(0, 1) == "."


def test_a_tank_destroys_a_car_and_its_riders_stay():
    game = Game("K c2\nc .").play(Shoot(CORNER, NEXT), Shoot(CORNER, (1, 0)))
    assert (game.at(0, 1), game.at(1, 0)) == ("t2", ".")


@pytest.mark.parametrize("target", ["~v2", "p1", "k", "x", "b", "T"])
def test_a_tank_hits_nothing_else(target):
    assert "hits only" in Game(f"K {target}").refusal(Shoot(CORNER, NEXT))


def test_artillery_destroys_a_troop_up_to_four_squares_along_a_line_over_anything():
    game = Game("Y c2 ~ B t2 t\n. t")
    for out_of_reach in ((0, 5), (1, 1)):
        assert "along a row or a column" in game.refusal(Shoot(CORNER, out_of_reach))
    assert "on foot" in game.refusal(Shoot(CORNER, NEXT))
    game.play(Shoot(CORNER, (0, 4)))
    assert (game.at(0, 4), game.points) == ("t", 17)


def test_a_bomb_costs_a_troop_aboard_on_a_flight_of_five_squares_in_all():
    game = Game("P2 c1 t2 t")
    assert "in all" in game.refusal(Fly(CORNER, CORNER, bomb=(0, 3)))
    assert "on foot" in game.refusal(Fly(CORNER, CORNER, bomb=NEXT))
    game.play(Fly(CORNER, CORNER, bomb=(0, 2)), Fly(CORNER, (0, 5), bomb=(0, 3)))
    assert (game.row(0, 6), game.points) == (". c1 t . . P", 18)
    assert "none aboard" in game.refusal(Fly((0, 5), (1, 2), bomb=(0, 2)))


def test_a_plane_bombs_from_a_carrier_and_returns_to_its_berth():
    ship = {"kind": "carrier", "owner": 0, "at": CORNER, "stern": NEXT, "planes": [2, 0]}
    game = Game("~ ~ . t", extra=[ship]).play(Fly(NEXT, CORNER, 0, (0, 3)))
    assert (game.at(0, 3), game.field.squares[CORNER].planes) == (".", (1, 0))
