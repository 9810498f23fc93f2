from random import Random

import pytest

from game.engine.errors import IllegalOrdersError, MalformedOrdersError, SetupError
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.rules.sandbox import Game, colony, fleet, flying, move, related, row, star


def view():
    fleets = {"f": fleet(0, "a", cruiser=2), "g": fleet(1, "b", cruiser=1)}
    fleets["hidden"] = fleet(1, "z", cruiser=1)
    return Game(row("a   b            z"), {"a": colony(), "b": colony(1)}, fleets).view()


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        (move("g", "a"), "no fleet 'g'"),
        (move("hidden", "a"), "no fleet 'hidden'"),
        (move("f", "q"), "no star 'q'"),
        (move("f", "z"), "z is out of this fleet's reach"),
        (move("f", "b", via=["z"]), "z is out of this fleet's reach"),
        (move("f", "b", ships={"cruiser": 3}), "has 2, not 3"),
        (move("f", "b", ships={"transport": 1}), "has 0, not 1"),
        (move("f", "b", ships={"cruiser": 0}), "at least one ship"),
        ({"moves": [{"fleet": "f", "to": "b", "ships": {"cruiser": n}} for n in (1, 2)]}, "has 1"),
        (
            {"moves": [{"fleet": f, "to": "b", "ships": {"cruiser": 1}} for f in ("f", "f+0")]},
            "no f",
        ),
        ({"colonies": {"b": {}}}, "no colony at b"),
        ({"colonies": {"a": {"rally": "q"}}}, "no star 'q'"),
        ({"invade": ["q"]}, "no star 'q'"),
        ({"stances": {"1": "war"}}, "no contact"),
        ({"stances": {"0": "war"}}, "no contact"),
    ],
)
def test_illegal_orders(orders, cause):
    with pytest.raises(IllegalOrdersError, match=cause):
        RULESET.parse_orders(view(), orders)


@pytest.mark.parametrize(
    "orders",
    [
        {"research": "alchemy"},
        {"colonies": {"a": {"queue": ["factory"]}}},
        {"colonies": {"a": {"queue": ["cruiser"] * 51}}},
        move("f", "b", ships={"cruiser": 1.5}),
        move("f", "b", ships={"cruiser": -1}),
        move("f", "b", ships={"cruiser": 10**30}),
        move("f", "b" * 41),
        {"bombard": ["a"] * 301},
    ],
)
def test_malformed_orders(orders):
    with pytest.raises(MalformedOrdersError):
        RULESET.parse_orders(view(), orders)


def test_orders_stand_until_they_are_replaced():
    game = Game(row("a   b"), {"a": colony()})
    wishes = {"focus": "research", "rally": "nearest", "queue": ["cruiser"], "stimulate": True}
    game.play({"colonies": {"a": wishes}, "bombard": ["a", "b", "a"], "invade": ["b"]}, turns=2)
    assert (game["a"].rally, game.me.bombard) == ("nearest", ["a", "b"])
    game.play({"colonies": {"a": {"rally": None, "stimulate": False}}, "bombard": []})
    assert (game["a"].focus, game["a"].queue) == ("research", ["cruiser"])
    assert (game["a"].rally, game["a"].stimulate) == (None, False)
    assert (game.me.bombard, game.me.invade) == ([], ["b"])


@pytest.mark.parametrize(
    ("settings", "seats", "cause"),
    [
        ({}, 1, "only survival"),
        ({"galaxy": "huge"}, 2, "settings.galaxy"),
        ({"turn_limit": 0}, 2, "settings.turn_limit"),
        ({"quantum": [{}] * 3}, 2, "settings.quantum"),
        ({"quantum": [{"luck": 1}]}, 2, "settings.quantum"),
    ],
)
def test_bad_settings(settings, seats, cause):
    with pytest.raises(SetupError, match=cause):
        RULESET.parse_settings(settings, seats)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"stars": {}}, "position.stars"),
        ({"stars": {"a": star(float("nan"))}}, r"stars.a.x: a number must be finite"),
        ({"stars": {"a": star(10**400)}}, "a number must be finite"),
        ({"stars": {"a\0": star(0)}}, "printable"),
        ({"stars": {"nearest": star(0)}}, "nearest"),
        ({"stars": {"": star(0)}}, "cannot be ''"),
        ({"fleets": {"f": fleet(0, "a", cruiser=1e-9)}}, "fleets.f.ships"),
        ({"players": [{"inventions": {"zoning": 0}}, {}]}, "levels 1 to 4"),
        ({"news": [{"turn": 1, "topic": "defeat", "who": 1}]}, "unknown key `who`"),
        ({"colonies": {"q": colony()}}, "no star 'q'"),
        ({"colonies": {"a": colony(2)}}, "no living seat 2"),
        ({"colonies": {"a": colony(0, 0)}}, "colonies.a.population"),
        ({"fleets": {"f": fleet(0, "q", cruiser=1)}}, "no star 'q'"),
        ({"fleets": {"f": fleet(0, "a", cruiser=0)}}, "fleets.f.ships"),
        ({"fleets": {"f": fleet("pirates", "a", cruiser=1)}}, "fleets.f.owner"),
        ({"fleets": {"f": flying(0, 1, "", cruiser=1)}}, "needs a star"),
        ({"fleets": {"f": flying("guardians", 1, "a", cruiser=1)}}, "never move"),
        ({"players": [{}]}, "1 of 2 seats"),
        ({"players": [related(2)[0], {}]}, "seat 1 must give peace"),
        ({"players": [{"stances": {"1": "war"}}, {}]}, "no contact"),
        ({"players": [{"inventions": {"zoning": 5}}, {}]}, "levels 1 to 4"),
        ({"players": [{"tech": {"physics": 9999}}, {}]}, "highest level"),
        ({"news": [{"turn": 1, "topic": "defeat", "seat": 5}]}, "no seat 5"),
    ],
)
def test_bad_positions(position, cause):
    settings = RULESET.parse_settings({}, 2)
    with pytest.raises(SetupError, match=cause):
        RULESET.from_position(settings, 2, {"stars": row("a")} | position, Random(1))


def test_a_game_plays_on_past_the_last_turn_that_a_position_may_name():
    game = Game(turn=100_000, settings={"turn_limit": None}).play()
    assert RULESET.to_position(game.state)["turn"] == 100_001


def test_a_route_may_cross_the_largest_sky_but_not_go_to_and_fro_in_it():
    stars = {str(index): star(2 * index) for index in range(298)}
    game = Game(stars, fleets={"f": fleet(0, "0", cruiser=1)})
    assert len(game.empire(move("f", "297")).fleets["f"].waypoints) == 297
    with pytest.raises(IllegalOrdersError, match="at most 300 stops"):
        game.empire(move("f", "0", via=["297"]))
