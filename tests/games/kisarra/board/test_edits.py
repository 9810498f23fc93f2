from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.engine.errors import OrdersError
from game.games.kisarra.board.order_menu import COMMANDS, OPTIONS, SETTINGS
from game.games.kisarra.rules import orders
from game.games.kisarra.rules.designs import KINDS
from game.games.kisarra.rules.orders import ORDERS_OF_TYPE, Orders, UnitOrders
from tests.games.kisarra.board.driver import FIELD, SQUARE, Driver, unit

EVERY_PICK = {
    "point": "50,60",
    "route": ["50,60", "70,60"],
    "toward": "50,160",
    "load_at": "10,10",
    "unload_at": "90,90",
    "zone": "Field",
}


def army():
    return Driver({kind: unit(kind) for kind in KINDS}, zones={"Field": FIELD})


@pytest.mark.parametrize(
    ("kind", "order"), [(kind, order) for kind, taken in ORDERS_OF_TYPE.items() for order in taken]
)
def test_every_order_of_every_type_can_be_given(kind, order):
    driver = army()
    driver.edit("order", command=order.__struct_config__.tag, units=kind, **EVERY_PICK)
    assert type(driver.order_of(kind)) is order


def test_every_field_of_every_order_is_a_pick_or_an_option():
    for command in COMMANDS.values():
        picked = {pick.field.replace("toward", "direction") for pick in command.picks}
        assert set(command.order.__struct_fields__) - set(OPTIONS) == picked
    assert set(OPTIONS["caution"].choices) == set(get_args(orders.Caution))
    assert set(OPTIONS["targets"].choices) == set(get_args(orders.Targets))
    assert {"order", *SETTINGS} == set(UnitOrders.__struct_fields__)


@pytest.mark.parametrize(
    ("kind", "command", "option", "posted", "value"),
    [
        ("harvester", "auto_harvest", "caution", "paranoid", "paranoid"),
        ("harvester", "auto_harvest", "refill", "off", False),
        ("patrol_buggy", "patrol", "targets", "logistics", "logistics"),
        ("artillery", "suppress", "friendly_fire", ["off", "on"], True),
        ("supply_truck", "feed", "source", "depot", "depot"),
    ],
)
def test_an_option_is_set_and_outlasts_a_repeated_order(kind, command, option, posted, value):
    driver = army()
    driver.edit("order", command=command, units=kind, **EVERY_PICK)
    driver.edit("option", units=kind, option=option, value=posted)
    driver.edit("order", command=command, units=kind, **EVERY_PICK)
    assert getattr(driver.order_of(kind), option) == value


def test_suppress_points_from_the_firing_position_or_else_from_the_unit():
    driver = army()
    driver.edit("order", command="suppress", units="artillery", point="100,30", toward="100,90")
    assert driver.order_of("artillery") == orders.Suppress(90, (100, 30))
    driver.edit("order", command="suppress", units="artillery", toward="10,30")
    assert driver.order_of("artillery") == orders.Suppress(180)


def test_in_a_mixed_selection_an_order_goes_to_those_that_take_it():
    driver = army()
    driver.edit("order", command="overwatch", units="tank,harvester,patrol_buggy", **EVERY_PICK)
    assert set(driver.draft.units) == {"tank", "patrol_buggy"}


def test_the_obvious_order_depends_on_the_type():
    driver = army()
    driver.edit("go", units="tank,cannon,supply_truck,depot", point="50,50")
    driver.edit("go", units="tank", point="70,50", extend="on")
    assert {id_: change.order for id_, change in driver.draft.units.items()} == {
        "tank": orders.Move(((50, 50), (70, 50))),
        "cannon": orders.Guard((50, 50)),
        "supply_truck": orders.Feed((50, 50)),
    }


def test_a_setting_put_back_and_a_cancelled_order_leave_no_trace():
    driver = army()
    driver.edit("setting", units="tank", setting="repairs_itself", value="off")
    assert driver.draft.units == {"tank": UnitOrders(repairs_itself=False)}
    driver.edit("setting", units="tank", setting="repairs_itself", value="on")
    driver.edit("go", units="cannon", point="50,50")
    driver.edit("cancel", units="cannon")
    assert driver.draft == Orders()


def test_zones_drawn_for_orders_get_names_of_their_own():
    driver = army()
    driver.edit("order", command="patrol", units="patrol_buggy", corner=SQUARE)
    driver.edit("order", command="harvest", units="harvester", corner=SQUARE)
    assert driver.order_of("patrol_buggy").zone == "Zone 1"
    assert driver.order_of("harvester").zone == "Zone 2"


def test_units_follow_a_renamed_zone():
    patrol = {"kind": "patrol", "zone": "Field", "targets": "combat"}
    driver = Driver({"p": unit("patrol_buggy", order=patrol)}, zones={"Field": FIELD})
    driver.edit("rename_zone", zone="Field", name="  北の  谷 ")
    driver.play()
    assert list(driver.view.me.zones) == ["北の 谷"]
    assert driver.view.units["p"].order == orders.Patrol("北の 谷", "combat")


def test_build_research_diplomacy_and_surrender_are_drafted_and_undone():
    driver = Driver(stock=1000)
    driver.edit("build", kind="harvester", count="2")
    driver.edit("build", kind="harvester", add="1")
    driver.edit("research", project="scout_bike")
    driver.edit("diplomacy", seat="1", stance="peace")
    driver.edit("surrender", surrender="on")
    assert driver.draft == Orders(
        build={"harvester": 3}, research="scout_bike", diplomacy={1: "peace"}, surrender=True
    )
    driver.edit("build", kind="harvester", add="-5")
    driver.edit("research", project="")
    driver.edit("diplomacy", seat="1", stance="")
    driver.edit("surrender", surrender="off")
    assert driver.draft == Orders()


@pytest.mark.parametrize(
    ("do", "fields", "cause"),
    [
        ("dance", {}, "“dance” is not one of the choices"),
        ("go", {"point": "1,1"}, "units: this is missing"),
        ("go", {"units": "ghost", "point": "1,1"}, "no unit “ghost”"),
        ("go", {"units": "tank", "point": "north"}, "not a point"),
        ("go", {"units": "tank", "point": "nan,1"}, "“nan” is not a number"),
        ("go", {"units": "tank", "point": "-5,1"}, "off the map"),
        ("go", {"units": "depot", "point": "5,1"}, "cannot move"),
        ("order", {"units": "tank", "command": "feed"}, "No selected unit takes"),
        ("order", {"units": "tank", "command": "move", "route": ["1,1"] * 10}, "at most 9"),
        ("order", {"units": "harvester", "command": "harvest", "zone": "X"}, "no zone called"),
        ("option", {"units": "harvester", "option": "caution", "value": "shy"}, "shy"),
        ("option", {"units": "tank", "option": "caution", "value": "normal"}, "Caution"),
        ("draw_zone", {"corner": ["1,1", "1,1", "2,2"]}, "different corners"),
        ("draw_zone", {"corner": SQUARE, "name": "Field"}, "already have"),
        ("draw_zone", {"corner": SQUARE, "name": "x" * 41}, "1 to 40 characters"),
        ("draw_zone", {"corner": SQUARE, "name": "a\0b"}, "control characters"),
        ("rename_zone", {"zone": "Field", "name": " "}, "1 to 40 characters"),
        ("rename_zone", {"zone": "Field", "name": "\u200b \u200d"}, "1 to 40 characters"),
        ("build", {"kind": "harvester", "count": "1.5"}, "whole number"),
        ("build", {"kind": "tank", "count": "1"}, "not completed the Tank"),
        ("diplomacy", {"seat": "7", "stance": "war"}, "from 0 to 1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(do, fields, cause):
    with pytest.raises(OrdersError, match=cause):
        army().edit(do, **fields)


def test_a_hidden_unit_is_refused_like_one_that_does_not_exist():
    refusals = []
    for units in ({}, {"x": unit("tank", owner=1, at=(220, 220))}):
        with pytest.raises(OrdersError) as refusal:
            Driver(units).edit("go", units="x", point="1,1")
        refusals.append(str(refusal.value))
    assert refusals[0] == refusals[1]


def field(*likely):
    return st.sampled_from([*likely, *likely, "", "1e999", "1e308,1e308"]) | st.text(max_size=4)


@settings(
    deadline=None,
    max_examples=200,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(
    st.lists(
        st.fixed_dictionaries(
            {
                "do": st.sampled_from(
                    ["order", "go", "option", "setting", "rename_zone", "delete_zone", "build"]
                ),
                "units": field(",".join(KINDS)),
                "command": st.sampled_from(list(COMMANDS)),
                "option": field(*OPTIONS),
                "setting": field(*SETTINGS),
                "value": field("on", "depot", "combat"),
                "name": field("New"),
                "kind": field(*KINDS),
                "add": field("1"),
            }
            | {name: field("50,50", "Field") for name in EVERY_PICK}
        ),
        max_size=4,
    )
)
def test_no_edits_raise_anything_but_a_refusal_or_spoil_the_scene(edits):
    driver = army()
    for fields in edits:
        with suppress(OrdersError):
            driver.edit(**fields)
    scene = driver.scene()
    assert {piece.plan.zone for piece in scene.pieces} <= {None, *(z.name for z in scene.zones)}


def test_the_obvious_order_on_an_enemy_is_to_hunt_it_in_one_shared_zone():
    army = {"b": unit("patrol_buggy"), "t": unit("tank"), "h": unit("harvester")}
    driver = Driver(
        army | {"x": unit("harvester", 1, (55, 30)), "hidden": unit("tank", 1, (200, 30))}
    )
    for _ in range(2):
        driver.edit("go", units="b,t,h", point="54,31")
    assert [driver.order_of(id_).kind for id_ in army] == ["patrol", "overwatch", "move"]
    assert driver.draft.zones == {"Zone 1": ((20, 0), (80, 0), (80, 60), (20, 60))}
    driver.edit("go", units="b", point="200,30")
    assert driver.order_of("b").kind == "move"


def test_the_obvious_order_on_betirium_is_to_dig_it():
    driver = Driver({"h": unit("harvester"), "t": unit("tank")}, betirium={"0,2": {"amount": 50}})
    driver.edit("go", units="h,t", point="5,45")
    assert [driver.order_of(id_).kind for id_ in "ht"] == ["harvest", "move"]
    assert driver.draft.zones == {"Zone 1": ((0, 20), (40, 20), (40, 80), (0, 80))}
