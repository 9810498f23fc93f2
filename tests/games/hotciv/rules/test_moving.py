import pytest

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.hotciv.ruleset import RULESET
from tests.games.hotciv.rules.sandbox import BLUE, RED, Game, act, focus, move, produce

CROWD = """
    .  M  oL
    oc oS o
    oa oC oA
"""


@pytest.mark.parametrize("to", [(r, c) for r in range(3) for c in range(3) if (r, c) != (1, 1)])
def test_a_unit_moves_to_any_of_eight_neighbours_and_leaves_its_cell_empty(to):
    game = Game("alpha", "o f o\nh oA o\no o o").play(move((1, 1), to))
    assert game.army(RED) == {to: "archer"}
    assert game.view.turn == RED


def test_a_unit_moves_once_a_round():
    game = Game("alpha").play(move((2, 0), (3, 0)))
    assert "spent its move" in game.refusal(move((3, 0), (4, 0)))
    assert game.rounds(1).play(move((3, 0), (4, 0))).unit((4, 0)).type == "archer"


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (move((1, 1), (0, 0)), "ocean"),
        (move((1, 1), (0, 1)), "mountain"),
        (move((1, 1), (0, 2)), "Your legion is there"),
        (move((1, 1), (1, 0)), "A settler cannot take a city"),
        (move((1, 1), (1, 1)), "one square a round"),
        (move((0, 2), (2, 1)), "one square a round"),
        (move((0, 2), (-1, 2)), "off the map"),
        (move((1, 2), (2, 1)), "no unit at (1, 2)"),
        (move((2, 0), (2, 1)), "not yours"),
        (act((1, 1)), "no actions in this game"),
        (produce((1, 0), "legion"), "not yours"),
        (produce((1, 1), "legion"), "no city at (1, 1)"),
        (focus((2, 1), "food"), "no workforce"),
    ],
)
def test_a_refusal_says_why(order, cause):
    assert cause in Game("alpha", CROWD).refusal(order)


def test_red_cannot_move_in_blues_turn():
    view = RULESET.view(Game("alpha").end().state, RED)
    with pytest.raises(IllegalOrdersError, match="It is Blue's turn"):
        RULESET.parse_orders(view, move((2, 0), (3, 0)))


@pytest.mark.parametrize(
    "order",
    [{}, {"action": "fly"}, move((2, 0), (3,)), move((2, 0), (10**30, 0)), act((0.5, 1))],
)
def test_misshapen_orders_are_malformed(order):
    with pytest.raises(MalformedOrdersError):
        Game("alpha").play(order)


def test_a_city_is_taken_as_it_is():
    stores = {"size": 4, "treasury": 7, "food": 3, "producing": "legion", "focus": "food"}
    game = Game("eta", "oA oc", city=stores).play(move((0, 0), (0, 1)))
    city = game.city((0, 1))
    assert {key: getattr(city, key) for key in stores} == stores
    assert city.owner == RED


def test_a_settler_cannot_attack_into_a_city():
    assert "settler cannot" in Game("alpha", "oS oca").refusal(move((0, 0), (0, 1)))


def test_the_200th_action_is_played_and_ends_the_turn():
    game = Game("alpha")
    for _ in range(199):
        game.play(produce((1, 1), "legion"))
    assert game.view.turn == RED
    game.play(move((2, 0), (3, 0)))
    assert (game.view.turn, game.view.actions, game.unit((3, 0)).owner) == (BLUE, 0, RED)


def test_a_seats_deeds_are_kept_until_its_next_turn():
    game = Game("alpha").play(move((2, 0), (3, 0))).end().play(move((3, 2), (3, 3)))
    assert [[deed.at for deed in deeds] for deeds in game.view.deeds] == [[(3, 0)], [(3, 3)]]
    assert [[deed.at for deed in deeds] for deeds in game.end().view.deeds] == [[], [(3, 3)]]
