"""The build queue, first orders and open scores."""

import pytest

from game.engine.errors import IllegalOrdersError, SetupError
from game.games.kisarra.rules import engineering
from tests.games.kisarra.rules.sandbox import Game, order, rectangle, setup

ZONE = rectangle(100, 100, 200, 200)
PATROL = order("patrol", zone="z")


def factory(stock, **me):
    costs = {"tank": {"cost": 100}, "patrol_buggy": {"cost": 10}}
    me = {"stock": stock, "completed": list(costs), "designs": costs, "zones": {"z": ZONE}} | me
    return setup(me=me, settings={"supplies_per_betirium": 100})


def kinds(game):
    return [unit.kind for unit in game.units.values()]


def test_the_queue_is_built_in_order_and_waits_for_the_stock():
    game = factory(105).turn({0: {"build_queue": ["patrol_buggy", "tank", "patrol_buggy"]}})
    assert (kinds(game), game.me.build_queue) == (["patrol_buggy"], ["tank", "patrol_buggy"])
    assert game.me.stock == 100
    assert kinds(game.turn()) == ["patrol_buggy", "tank"]
    assert (kinds(game.wait(3))[2:], game.me.build_queue) == (["patrol_buggy"], [])


def test_build_comes_first_and_takes_nothing_if_it_is_unaffordable():
    def built(build):
        return kinds(factory(105).turn({0: {"build": build, "build_queue": ["patrol_buggy"]}}))

    assert built({"tank": 1}) == ["tank"]
    assert built({"tank": 2}) == ["patrol_buggy"]


def test_a_new_queue_replaces_the_old():
    game = factory(500, build_queue=["tank"]).turn({0: {"build_queue": []}})
    assert (kinds(game), game.me.build_queue) == ([], [])


def test_the_queue_waits_at_the_limit_of_units(monkeypatch):
    monkeypatch.setattr(engineering, "MAX_UNITS", 2)
    game = factory(500).turn({0: {"build": {"tank": 1}, "build_queue": ["tank"] * 3}})
    assert (len(game.units), game.me.build_queue, game.me.stock) == (2, ["tank"] * 2, 305)


def test_new_units_and_prototypes_start_with_their_kinds_first_order():
    first = {"patrol_buggy": PATROL, "scout_bike": order("explore")}
    orders = {"first_orders": first, "build": {"patrol_buggy": 1, "tank": 1}}
    game = factory(500).turn({0: orders | {"research": "scout_bike"}})
    assert {unit.kind: unit.order["kind"] for unit in game.units.values()} == {
        "patrol_buggy": "patrol",
        "tank": "standby",
        "scout_bike": "explore",
    }


@pytest.mark.parametrize(
    ("orders", "starts_with"),
    [
        ({}, PATROL | {"targets": "any"}),
        ({"first_orders": {"tank": order("explore")}}, PATROL | {"targets": "any"}),
        ({"rename_zones": {"z": "y"}}, order("patrol", zone="y", targets="any")),
        ({"zones": {"z": None}}, order("standby")),
        ({"first_orders": {"patrol_buggy": None}}, order("standby")),
    ],
)
def test_a_first_order_stands_until_it_or_its_zone_is_taken_away(orders, starts_with):
    game = factory(500, first_orders={"patrol_buggy": PATROL})
    game.turn({0: orders}).turn({0: {"build": {"patrol_buggy": 1}}})
    assert [unit.order for unit in game.units.values()] == [starts_with]


@pytest.mark.parametrize(
    ("plans", "cause"),
    [
        ({"build_queue": ["cannon"]}, "build_queue: you have not completed the Cannon"),
        ({"build_queue": ["depot"]}, "build_queue: a depot is made by deploying"),
        ({"first_orders": {"tank": PATROL}}, "first_orders.tank: the Tank does not take"),
        ({"first_orders": {"patrol_buggy": order("patrol", zone="x")}}, "no zone named 'x'"),
    ],
)
def test_bad_plans_are_refused_in_orders_and_in_positions(plans, cause):
    with pytest.raises(IllegalOrdersError, match=cause):
        factory(500).parse(plans)
    with pytest.raises(SetupError, match=cause):
        factory(500, **plans)


def test_a_state_with_plans_is_a_position():
    game = factory(0, build_queue=["tank"], first_orders={"patrol_buggy": PATROL})
    again = Game(start=game.position).me
    assert (again.build_queue, again.first_orders) == (["tank"], game.me.first_orders)


def test_open_scores_show_everyone_the_scores_and_no_other_figure():
    def view(viewer, open_scores):
        rival = {"stock": 30, "frags": 70}
        return setup(rival=rival, settings={"open_scores": open_scores}).wait(2).view(viewer)

    for viewer in (0, None):
        opened, closed = view(viewer, True), view(viewer, False)
        assert opened.pop("scores") == [0, 40]
        assert opened.pop("past_scores") == [[0, 0], [35, 40]]
        assert opened | {"settings": closed["settings"]} == closed
