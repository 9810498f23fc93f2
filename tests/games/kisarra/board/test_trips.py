"""What the map and the warnings foretell, held against what the rules then do."""

import json
import math

import pytest
from django.utils.html import strip_tags

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.kisarra.rules.measures import HOURS_PER_TURN
from game.games.kisarra.rules.orders import Feed, Move
from tests.games.kisarra.board.table import MAP, SQUARE, Table, unit

WALL = [row[:4] + "m" + row[5:] if y < 5 else row for y, row in enumerate(MAP)]
SLOW = {"speed": 10, "supply_tank": 40}


def walled(units, **me):
    return Table(units, rows=WALL, **{"explored": True, "stock": 100} | me)


def trip_of(table, id_="u"):
    return next(piece for piece in table.scene().pieces if piece.id == id_).plan.trip


def warnings(table):
    return " ".join(strip_tags(table.panel("status")).split())


@pytest.mark.parametrize("kind", ["supply_truck", "tank", "cannon"])
@pytest.mark.parametrize("health", [100, 30])
def test_hour_marks_and_arrival_match_the_turns_that_follow(kind, health):
    stats = {"speed": 12, "max_health": 100, "supply_tank": 80}
    table = walled({"u": unit(kind, stats=stats, health=health, repairs_itself=False)})
    table.edit("order", command="route", units="u", route=["130,30", "150,70"])
    trip = trip_of(table)
    assert len(trip.legs[0]) > 1
    while table.view.units["u"].position != (150, 70):
        table.play()
        for mark in trip.hour_marks[table.report.turn * HOURS_PER_TURN - 1 :][:1]:
            assert math.dist(mark, table.view.units["u"].position) < 2
    assert trip.arrival.startswith(f"Turn {table.report.turn} ")


def test_a_route_runs_straight_through_mountains_that_are_not_known():
    table = walled({"u": unit("supply_truck")}, explored=False)
    table.edit("go", units="u", point="130,30")
    assert trip_of(table).legs == [[(130, 30)]]


def test_a_unit_strands_where_the_route_said_it_would():
    table = walled({"u": unit("supply_truck", stats=SLOW, supplies=13)})
    table.edit("order", command="move", units="u", route="200,30")
    trip = trip_of(table)
    assert trip.dry_label == "Supplies run out · turn 2"
    assert "Supply Truck 1 will strand" in warnings(table)
    assert "run out on the way, in turn 2" in table.panel("selection", units="u")
    table.play()
    table.play()
    assert math.dist(trip.dry_at, table.view.units["u"].position) < 0.6


@pytest.mark.parametrize(("stock", "waits"), [(100, False), (0, True)])
def test_a_new_unit_fills_up_before_it_leaves_if_there_is_stock(stock, waits):
    table = walled({"u": unit("cannon", at=(10, 10), supplies=0)}, stock=stock)
    table.edit("go", units="u", point="30,70")
    assert ("Cannon 1 must wait" in warnings(table)) == waits
    table.play()
    assert (table.view.units["u"].position == (10, 10)) == waits


def test_a_tank_tops_up_at_a_depot_on_its_way():
    units = {"u": unit("tank", at=(30, 130), stats=SLOW, supplies=5, heading=0)}
    table = walled(units | {"d": unit("depot", at=(70, 130))})
    table.edit("order", command="move", units="u", route="125,130")
    assert trip_of(table).dry_at is None
    table.play()
    assert table.view.units["u"].position == (125, 130)


def test_a_one_way_trip_is_flagged_unless_it_ends_in_a_depot():
    table = walled({"u": unit("depot_carrier", stats=SLOW, supplies=25)})
    table.edit("order", command="move", units="u", route="30,230")
    assert "Depot Carrier 1 cannot get back" in warnings(table)
    table.edit("order", command="deploy", units="u", point="30,230")
    assert "cannot" not in warnings(table)


def test_a_post_beyond_a_full_tank_turns_the_unit_back():
    table = walled({"u": unit("tank", stats={"speed": 10, "supply_tank": 20})})
    table.edit("order", command="overwatch", units="u", point="30,230", corner=SQUARE)
    assert trip_of(table).dry_label.startswith("Turns back to refill")
    assert "Tank 1 cannot get there" in warnings(table)


@pytest.mark.parametrize(
    ("point", "waits"), [("30,110", False), ("230,130", True), ("90,30", True)]
)
def test_a_feeding_point_is_flagged_exactly_when_the_truck_would_not_set_out(point, waits):
    table = walled({"u": unit("supply_truck", stats=SLOW)})
    table.edit("go", units="u", point=point)
    assert ("Supply Truck 1 cannot get there" in warnings(table)) == waits
    table.play()
    assert (table.view.units["u"].position == (30, 30)) == waits


def test_a_shuttle_needs_a_depot_that_stands_or_is_planned():
    table = walled({"u": unit("freight_truck"), "c": unit("depot_carrier")})
    table.edit("order", command="shuttle", units="u", load_at="10,10", unload_at="30,110")
    assert "Freight Truck 1 cannot deliver" in warnings(table)
    table.edit("order", command="deploy", units="c", point="32,112")
    assert "cannot" not in warnings(table)


def test_units_with_the_same_trouble_share_a_warning():
    table = walled({id_: unit("scout_bike", at=(150, 150), supplies=4) for id_ in "ab"})
    assert "2 units will strand" in warnings(table)
    assert 'data-units="a,b"' in table.panel("status")


def test_a_preview_is_the_trip_that_the_order_then_has():
    table = walled({"u": unit("tank"), "x": unit("tank", 1, (40, 30))})
    stops = ["130,30", "150,70"]
    preview = json.loads(
        strip_tags(table.panel("preview", units="u,x", command="route", stop=stops))
    )
    table.edit("order", command="route", units="u", route=stops)
    assert list(preview) == ["u"]
    assert [tuple(mark) for mark in preview["u"]["hourMarks"]] == trip_of(table).hour_marks


@pytest.mark.parametrize(
    ("stops", "cause"),
    [(["900,5"], "off the map"), (["x"], "not a point"), (["5,5"] * 10, "at most 9")],
)
def test_a_bad_preview_names_its_cause(stops, cause):
    with pytest.raises(MalformedOrdersError, match=cause):
        walled({"u": unit("tank")}).panel("preview", units="u", command="move", stop=stops)


def test_moving_an_orders_points_keeps_the_rest_of_it():
    feed = {"kind": "feed", "point": [50, 50], "source": "d"}
    table = walled({"d": unit("depot"), "s": unit("supply_truck", order=feed), "t": unit("tank")})
    table.edit("reroute", units="s", stop="60,70")
    assert table.order_of("s") == Feed((60, 70), "d")
    table.edit("go", units="t", point="50,50")
    table.edit("reroute", units="t", stop=["40,40", "50,50"])
    assert table.order_of("t") == Move(((40, 40), (50, 50)))
    with pytest.raises(IllegalOrdersError, match="Supply Truck 1 does not take these points"):
        table.edit("reroute", units="s", stop=["40,40", "50,50"])


@pytest.mark.parametrize(
    ("kind", "command"),
    [("tank", "overwatch"), ("artillery", "suppress"), ("freight_truck", "shuttle")],
)
def test_an_order_is_previewed_before_its_other_parts_are_picked(kind, command):
    html = walled({"u": unit(kind)}).panel("preview", units="u", command=command, stop="30,70")
    assert json.loads(strip_tags(html))["u"]["arrival"].startswith("Turn 1")
