"""The map in words."""

import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from game.engine.errors import MalformedOrdersError
from game.games.kisarra.board.squares import square_name
from tests.games.kisarra.board.driver import MAP, SQUARE, Driver, unit

RIDGE = [MAP[0], "sssmssssssss", "ssmsssssssss", *MAP[3:]]


def told(match, panel, **fields):
    return " ".join(unescape(strip_tags(match.panel(panel, **fields))).split())


@pytest.mark.parametrize(
    ("cell", "name"), [((0, 0), "A1"), ((25, 9), "Z10"), ((26, 0), "AA1"), ((119, 119), "DP120")]
)
def test_a_square_is_named_by_its_column_and_row(cell, name):
    assert square_name(cell) == name


def test_the_overview_tells_where_everything_is_from_the_base():
    match = Driver(
        {"a": unit("tank", at=(70, 10)), "x": unit("cannon", 1, (90, 10))},
        rows=RIDGE,
        betirium={"0,1": {"amount": 50}, "1,1": {"amount": 30}},
    )
    match.edit("draw_zone", corner=SQUARE, name="<b>Pit")
    words = told(match, "situation")
    assert "Your base is in A1" in words
    assert "Ben: Cannon — E1, 80 km east." in words
    assert "Tank 1 — D1, 60 km east; under enemy guns." in words
    assert "Field of 80 kg — A2, 20 km south; 50 kg in its best square." in words
    assert "<b>Pit — D4, 71 km south-east; within C3 to D4." in words
    assert re.search(r"unseen squares — A\d, \d+ km south\.", words)


def test_mountains_that_touch_are_one_range():
    words = told(Driver(rows=RIDGE, explored=True), "situation")
    assert "2 mountains — C3, 57 km south-east; within C2 to D3." in words
    assert "Unexplored" not in words


def test_what_the_fog_hides_changes_no_word():
    def heard(hidden, **more):
        match = Driver({"a": unit("tank"), **hidden}, **more)
        panels = ("situation", "places", "square", "selection")
        return [match.panel(name, point="170,170", units="a,x") for name in panels]

    rows = [*MAP[:8], "ssssssssmsss", *MAP[9:]]
    hiding = heard({"x": unit("tank", 1, (170, 150))}, rows=rows, betirium={"7,8": {"amount": 90}})
    assert hiding == heard({})
    assert "Unexplored" in hiding[2]


def test_places_are_told_from_where_the_order_begins_and_include_a_planned_depot():
    match = Driver({"a": unit("depot_carrier")})
    match.edit("order", units="a", command="deploy", point="95,35")
    page = match.panel("places", point="95,95")
    assert re.search(
        r'"95.0,35.0"[^>]*>Where Depot Carrier 1 will deploy \(E2, 60 km north\)', page
    )


def test_a_large_army_is_told_by_its_kinds():
    match = Driver({str(n): unit("tank") for n in range(30)})
    assert "Tank ×30 — B2, 28 km south-east." in told(match, "situation")


def test_a_square_is_described_with_the_mountains_beside_it():
    match = Driver({"a": unit("tank", at=(50, 30))}, rows=RIDGE, betirium={"2,1": {"amount": 40}})
    assert told(match, "square", point="50,30") == (
        "C2, 45 km south-east. Sand; 40 kg of Betirium; Tank 1; next to mountains at D2 and C3."
    )
    with pytest.raises(MalformedOrdersError, match="off the map"):
        match.panel("square", point="-5,30")


def test_a_card_tells_where_its_unit_is_going_and_the_nearest_enemy():
    match = Driver({"a": unit("tank"), "x": unit("harvester", 1, (30, 55))})
    match.edit("order", units="a", command="route", route=["50,50", "110,10"])
    words = told(match, "selection", units="a")
    assert "Its order leads to C3, F1. Nearest enemy: Harvester, at B3, 25 km south." in words
