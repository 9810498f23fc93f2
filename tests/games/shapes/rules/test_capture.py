import pytest

from game.engine.ruleset import Outcome
from game.games.shapes.rules.orders import End, March, Move, Produce, Shoot
from game.games.shapes.ruleset import RULESET
from tests.games.shapes.rules.sandbox import Game

CLOSE = March((1, 3), (1, 2), 1)


def ring_round(piece, seats=2, **position):
    return Game(f". T . .\nT {piece} . T\n. T . .", seats, **position).play(CLOSE)


def test_example_4_a_boat_closes_a_ring_at_once():
    picture = ". T ~ ~\nT t3 ~ ~V\n. T ~ ~"
    assert Game(picture).play(Move((1, 3), (1, 2))).at(1, 1) == "T3"
    assert Game(picture).play(Move((1, 3), (0, 2))).at(1, 1) == "t3"


@pytest.mark.parametrize("vehicle", ["K", "C2"])
def test_example_4_a_tank_or_a_car_closes_no_ring(vehicle):
    game = Game(f". T . .\nT t3 . {vehicle}\n. T . .")
    assert game.play(Move((1, 3), (1, 2))).at(1, 1) == "t3"


@pytest.mark.parametrize("piece", ["t2", "~v2", "x", "b", "a", "y"])
def test_a_ring_takes_troops_ships_traps_bases_and_artillery_with_their_cargo(piece):
    assert ring_round(piece).at(1, 1) == piece.lstrip("~").upper()


@pytest.mark.parametrize("piece", ["c1", "k", "p"])
def test_a_ring_takes_no_car_tank_or_plane(piece):
    assert ring_round(piece).at(1, 1) == piece


def test_a_ring_may_hold_a_block_of_two_or_four_and_no_more():
    assert Game(". T T .\nT ~w ~ . T\n. T T .").play(March((1, 4), (1, 3), 1)).at(1, 1) == "W"
    game = Game(". T T .\nT t . . T\nT . b T\n. T T .").play(March((1, 4), (1, 3), 1))
    assert (game.at(1, 1), game.at(2, 2)) == ("T", "B")
    assert Game(". T T T\nT t . . . T\n. T T T").play(March((1, 5), (1, 4), 1)).at(1, 1) == "t"


def test_a_carrier_half_inside_a_ring_is_not_taken():
    assert Game(". T . .\nT ~w ~ .\n. T . .").next_round().at(1, 1) == "w"


def test_the_edge_closes_no_ring():
    assert Game("t . T\nT").play(March((0, 2), (0, 1), 1)).at(0, 0) == "t"


def test_what_enters_a_ring_is_taken_as_the_rings_owner_next_begins():
    game = Game(". T .\nT . T\n. T b").play(End(), Produce((2, 2), (1, 1), "troop"))
    assert game.at(1, 1) == "t"
    assert game.play(End()).at(1, 1) == "T"


def test_a_captive_closes_a_further_ring():
    game = Game(". T . .\nT t . T\nT t T .\n. T . .").play(CLOSE)
    assert (game.at(1, 1), game.at(2, 1)) == ("T", "T")


@pytest.mark.parametrize(
    ("picture", "falls"),
    [("b T3\nT", True), ("y T3\n~V", True), ("b T3\nK C2", False), ("b T2\n~V2", False)],
)
def test_a_siege_needs_four_troops_on_foot_or_boats_at_the_start_of_the_turn(picture, falls):
    game = Game(picture).play(End())
    assert game.at(0, 0).islower()
    assert game.play(End()).at(0, 0).isupper() == falls


@pytest.mark.parametrize(
    ("picture", "falls"),
    [
        ("h b\nb T", True),
        ("h y\na ~V", True),
        ("h b\nb B", True),
        ("h Y\nb T", True),
        ("h T\nT T", True),
        ("h b\nb K", False),
        ("h b\nb .", False),
        ("h b\nT3 .", False),
        ("h b\nT t", False),
        ("h b\nb b", False),
    ],
)
def test_with_fewer_than_four_open_neighbours_it_is_enough_to_hold_them_all(picture, falls):
    assert Game(picture).next_round().state.out == ((1,) if falls else ())


def test_four_open_neighbours_need_four_troops_or_boats():
    assert Game("b h B\nT T T").next_round().state.out == ()


def test_a_captured_base_loses_its_claim_and_earns_at_once():
    game = Game("b T3\nT", claims=[(0, 0)], points=0).next_round()
    assert (game.field.territory, game.points) == ({}, 7)


SIEGE = "h T3 k . c1 ~v x . b\nT"


def test_example_5_one_shot_lifts_a_siege_of_four():
    game = Game(SIEGE).play(End(), Shoot((0, 2), (0, 1)), End())
    assert (game.at(0, 0), game.state.out) == ("h", ())


def test_example_5_a_home_base_brings_all_that_its_seat_owns():
    ground = ["." * 16] * 15 + ["1" + "." * 15]
    game = Game(SIEGE, 3, points=0, claims=[(0, 8)], ground=ground).next_round()
    assert game.row(0, 9) == "B T3 K . C1 V X . B"
    assert list(game.field.territory.values()) == [0] * 7
    assert (game.state.out, game.points) == ((1,), 5 + 3)
    assert game.play(End()).state.turn == 2


def test_the_last_seat_left_wins_even_in_the_middle_of_its_turn():
    game = ring_round("h")
    assert RULESET.waiting_on(game.state) == []
    assert RULESET.outcome(game.state) == Outcome([1, 2], [10, 0])
    assert game.refusal(End()) == "it is not your turn"


def test_after_the_last_round_the_scores_decide_and_equal_ones_tie():
    game = Game("A Y B . b a y", owned=[(5, 5)], round=39).next_round()
    assert RULESET.outcome(game.state) is None
    assert RULESET.outcome(game.next_round().state) == Outcome([1, 2], [26, 25])
    assert RULESET.outcome(Game(".", round=40).next_round().state).ranks == [1, 1]


def test_beaten_seats_rank_below_the_rest_with_the_first_out_last():
    homes = [{"kind": "home", "owner": 2, "at": (5, 5)}]
    homes += [{"kind": "troop", "owner": 0, "at": (5, c), "troops": 2} for c in (4, 6)]
    game = ring_round("h", 4, extra=homes, round=39).next_round().next_round()
    assert RULESET.outcome(game.state) == Outcome([1, 4, 3, 2], [15, 0, 0, 5])
