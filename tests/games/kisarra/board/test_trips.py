"""What the map and the warnings foretell, held against what the rules then do."""

import json
import math

import pytest
from django.utils.html import strip_tags

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.kisarra.rules.measures import HOURS_PER_TURN
from game.games.kisarra.rules.orders import Feed, Move
from tests.games.kisarra.board.driver import MAP, SQUARE, Driver, unit

WALL = [row[:4] + "m" + row[5:] if y < 5 else row for y, row in enumerate(MAP)]
SLOW = {"speed": 10, "supply_tank": 40}


def walled(units, **me):
    return Driver(units, rows=WALL, **{"explored": True, "stock": 100} | me)


def trip_of(driver, id_="u"):
    return next(piece for piece in driver.scene().pieces if piece.id == id_).plan.trip


def warnings(driver):
    return " ".join(strip_tags(driver.panel("status")).split())


@pytest.mark.parametrize("kind", ["supply_truck", "tank", "cannon"])
@pytest.mark.parametrize("health", [100, 30])
def test_hour_marks_and_arrival_match_the_turns_that_follow(kind, health):
    stats = {"speed": 12, "max_health": 100, "supply_tank": 80}
    driver = walled({"u": unit(kind, stats=stats, health=health, repairs_itself=False)})
    driver.edit("order", command="route", units="u", route=["130,30", "150,70"])
    trip = trip_of(driver)
    assert len(trip.legs[0]) > 1
    while driver.view.units["u"].position != (150, 70):
        driver.play()
        for mark in trip.hour_marks[driver.report.turn * HOURS_PER_TURN - 1 :][:1]:
            assert math.dist(mark, driver.view.units["u"].position) < 2
    assert trip.arrival.startswith(f"Turn {driver.report.turn} ")


def test_a_route_runs_straight_through_mountains_that_are_not_known():
    driver = walled({"u": unit("supply_truck")}, explored=False)
    driver.edit("go", units="u", point="130,30")
    assert trip_of(driver).legs == [[(130, 30)]]


def test_a_unit_strands_where_the_route_said_it_would():
    driver = walled({"u": unit("supply_truck", stats=SLOW, supplies=13)})
    driver.edit("order", command="move", units="u", route="200,30")
    trip = trip_of(driver)
    assert trip.dry_label == "Supplies run out · turn 2"
    assert "Supply Truck 1 will strand" in warnings(driver)
    assert "run out on the way, in turn 2" in driver.panel("selection", units="u")
    driver.play()
    driver.play()
    assert math.dist(trip.dry_at, driver.view.units["u"].position) < 0.6


@pytest.mark.parametrize(("stock", "waits"), [(100, False), (0, True)])
def test_a_new_unit_fills_up_before_it_leaves_if_there_is_stock(stock, waits):
    driver = walled({"u": unit("cannon", at=(10, 10), supplies=0)}, stock=stock)
    driver.edit("go", units="u", point="30,70")
    assert ("Cannon 1 must wait" in warnings(driver)) == waits
    driver.play()
    assert (driver.view.units["u"].position == (10, 10)) == waits


def test_a_tank_tops_up_at_a_depot_on_its_way():
    units = {"u": unit("tank", at=(30, 130), stats=SLOW, supplies=5, heading=0)}
    driver = walled(units | {"d": unit("depot", at=(70, 130))})
    driver.edit("order", command="move", units="u", route="125,130")
    assert trip_of(driver).dry_at is None
    driver.play()
    assert driver.view.units["u"].position == (125, 130)


def test_a_one_way_trip_is_flagged_unless_it_ends_in_a_depot():
    driver = walled({"u": unit("depot_carrier", stats=SLOW, supplies=25)})
    driver.edit("order", command="move", units="u", route="30,230")
    assert "Depot Carrier 1 cannot get back" in warnings(driver)
    driver.edit("order", command="deploy", units="u", point="30,230")
    assert "cannot" not in warnings(driver)


def test_a_post_beyond_a_full_tank_turns_the_unit_back():
    driver = walled({"u": unit("tank", stats={"speed": 10, "supply_tank": 20})})
    driver.edit("order", command="overwatch", units="u", point="30,230", corner=SQUARE)
    assert trip_of(driver).dry_label.startswith("Turns back to refill")
    assert "Tank 1 cannot get there" in warnings(driver)


@pytest.mark.parametrize(
    ("point", "waits"), [("30,110", False), ("230,130", True), ("90,30", True)]
)
def test_a_feeding_point_is_flagged_exactly_when_the_truck_would_not_set_out(point, waits):
    driver = walled({"u": unit("supply_truck", stats=SLOW)})
    driver.edit("go", units="u", point=point)
    assert ("Supply Truck 1 cannot get there" in warnings(driver)) == waits
    driver.play()
    assert (driver.view.units["u"].position == (30, 30)) == waits


def test_a_shuttle_needs_a_depot_that_stands_or_is_planned():
    driver = walled({"u": unit("freight_truck"), "c": unit("depot_carrier")})
    driver.edit("order", command="shuttle", units="u", load_at="10,10", unload_at="30,110")
    assert "Freight Truck 1 cannot deliver" in warnings(driver)
    driver.edit("order", command="deploy", units="c", point="32,112")
    assert "cannot" not in warnings(driver)


def test_units_with_the_same_trouble_share_a_warning():
    driver = walled({id_: unit("scout_bike", at=(150, 150), supplies=4) for id_ in "ab"})
    assert "2 units will strand" in warnings(driver)
    assert 'data-units="a,b"' in driver.panel("status")


def test_a_preview_is_the_trip_that_the_order_then_has():
    driver = walled({"u": unit("tank"), "x": unit("tank", 1, (40, 30))})
    stops = ["130,30", "150,70"]
    preview = json.loads(
        strip_tags(driver.panel("preview", units="u,x", command="route", stop=stops))
    )
    driver.edit("order", command="route", units="u", route=stops)
    assert list(preview) == ["u"]
    assert [tuple(mark) for mark in preview["u"]["hourMarks"]] == trip_of(driver).hour_marks


@pytest.mark.parametrize(
    ("stops", "cause"),
    [(["900,5"], "off the map"), (["x"], "not a point"), (["5,5"] * 10, "at most 9")],
)
def test_a_bad_preview_names_its_cause(stops, cause):
    with pytest.raises(MalformedOrdersError, match=cause):
        walled({"u": unit("tank")}).panel("preview", units="u", command="move", stop=stops)


def test_moving_an_orders_points_keeps_the_rest_of_it():
    feed = {"kind": "feed", "point": [50, 50], "source": "d"}
    driver = walled({"d": unit("depot"), "s": unit("supply_truck", order=feed), "t": unit("tank")})
    driver.edit("reroute", units="s", stop="60,70")
    assert driver.order_of("s") == Feed((60, 70), "d")
    driver.edit("go", units="t", point="50,50")
    driver.edit("reroute", units="t", stop=["40,40", "50,50"])
    assert driver.order_of("t") == Move(((40, 40), (50, 50)))
    with pytest.raises(IllegalOrdersError, match="Supply Truck 1 does not take these points"):
        driver.edit("reroute", units="s", stop=["40,40", "50,50"])


@pytest.mark.parametrize(
    ("kind", "command"),
    [("tank", "overwatch"), ("artillery", "suppress"), ("freight_truck", "shuttle")],
)
def test_an_order_is_previewed_before_its_other_parts_are_picked(kind, command):
    html = walled({"u": unit(kind)}).panel("preview", units="u", command=command, stop="30,70")
    assert json.loads(strip_tags(html))["u"]["arrival"].startswith("Turn 1")
