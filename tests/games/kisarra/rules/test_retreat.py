"""Retreat for repair."""

import pytest

from game.engine.errors import MalformedOrdersError
from tests.games.kisarra.rules.sandbox import (
    BASE,
    cannon,
    command,
    depot,
    order,
    play,
    prey,
    route,
    setup,
    tank,
)

POST = (110, 50)
RICH = {"stock": 500}


def gun(**details):
    return cannon(POST, **{"health": 45, "retreat_below": 0.5} | details)


def test_a_hurt_unit_drives_home_is_repaired_and_resumes_its_order():
    game = play({"c": gun()}, me=RICH)
    assert game["c"].position[0] <= 60
    assert game["c"].order["point"] == list(POST)
    game.wait(2)
    assert game["c"].health == pytest.approx(80)
    assert game["c"].position == list(POST)


def test_a_unit_on_standby_goes_back_to_where_it_stood():
    game = play({"t": tank(POST, health=45, retreat_below=0.5)}, 4, me=RICH)
    assert game.nearest_km("t", BASE) <= 10
    assert (game["t"].position, game["t"].order) == (list(POST), order("standby"))


def test_it_leaves_in_the_turn_in_which_it_is_hurt():
    foe = prey((150, 50), "cannon", min_range=5, max_range=45, damage=30, sight=100)
    game = play({"c": gun(health=100, damage=0), "foe": foe}, me=RICH)
    assert game.poses("c")[game.sets_off("c") - 1].health < 50
    assert game["c"].position[0] <= 60


@pytest.mark.parametrize(
    "details",
    [
        {"health": 50},
        {"retreat_below": 0},
        {"repairs_itself": False},
        {"supplies": 1},
        {"health": 85, "retreat_below": 1},
    ],
)
def test_it_stays_unless_it_is_hurt_enough_and_can_get_there_and_be_repaired(details):
    assert play({"c": gun(**details)}, me=RICH).km_driven("c") == 0


def test_a_nearer_depot_serves_and_is_named():
    game = play({"c": gun(), "d": depot((130, 50))})
    assert game["c"].position[0] >= 120
    assert game.view()["units"]["c"]["activity"] == ["at_depot", "being_repaired", 1]


def test_a_gun_defends_itself_while_it_is_repaired():
    game = play({"c": gun(position=list(BASE)), "foe": prey((80, 50))}, me=RICH)
    assert game.targets("c") == ["foe"]


def test_the_setting_outlasts_orders_and_switching_it_off_ends_a_retreat():
    game = setup({"c": gun(retreat_below=0)}, me=RICH)
    game.turn({0: {"units": {"c": {"retreat_below": 0.7}}}}).turn(command(c=route((110, 90))))
    assert game["c"].retreat_below == 0.7
    game = play({"c": gun()}, me=RICH).turn({0: {"units": {"c": {"retreat_below": 0}}}})
    assert game["c"].position == list(POST)


@pytest.mark.parametrize("share", [-0.1, 1.5, "half"])
def test_anything_but_a_share_is_refused(share):
    with pytest.raises(MalformedOrdersError, match="retreat_below"):
        setup({"c": gun()}).parse({"units": {"c": {"retreat_below": share}}})
