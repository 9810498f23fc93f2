"""Taking back one change leaves every other as it was."""

import pytest

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.kisarra.rules.orders import Harvest, Move, Orders, Patrol, Standby
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.board.table import FIELD, SQUARE, Table, unit


@pytest.fixture
def table():
    units = {
        "old": unit("patrol_buggy", order={"kind": "patrol", "zone": "Field"}),
        "new": unit("patrol_buggy"),
        "h": unit("harvester"),
    }
    return Table(units, zones={"Field": FIELD, "Other": FIELD}, found=["tank", "cannon"])


def orders_after_the_turn(table):
    table.play()
    return {id_: table.view.units[id_].order for id_ in ("old", "new", "h")}


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"do": "redraw_zone", "zone": "Other", "corner": SQUARE}, "Field"),
        ({"do": "redraw_zone", "zone": "Field", "corner": SQUARE}, "Field"),
        ({"do": "rename_zone", "zone": "Field", "name": "Front"}, "Front"),
        ({"do": "draw_zone", "name": "Fresh", "corner": SQUARE}, "Fresh"),
    ],
)
def test_keep_restores_the_zone_as_drafted_and_the_orders_that_used_it(table, change, name):
    table.edit(**change)
    table.edit("order", command="patrol", units="new", zone=name)
    table.edit("setting", units="new", setting="repairs_itself", value="off")
    before = table.draft
    table.edit("delete_zone", zone=name)
    assert table.order_of("new") is None
    assert f"Keep {name}" in table.panel("zones")
    table.edit("restore_zone", zone=name)
    assert table.draft == before


def test_keep_leaves_an_order_that_was_given_since(table):
    table.edit("order", command="patrol", units="new", zone="Field")
    table.edit("order", command="harvest", units="h", zone="Field")
    table.edit("delete_zone", zone="Field")
    table.edit("order", command="move", units="new", route="50,50")
    table.edit("restore_zone", zone="Field")
    assert (table.order_of("new"), table.order_of("h")) == (Move(((50, 50),)), Harvest("Field"))


def test_a_deletion_that_is_sent_takes_the_zone_and_its_orders(table):
    table.edit("order", command="patrol", units="new", zone="Field")
    table.edit("delete_zone", zone="Field")
    after = orders_after_the_turn(table)
    assert (after["old"], after["new"]) == (Standby(), Standby())
    assert list(table.view.me.zones) == ["Other"]


def test_a_renamed_zone_is_not_listed_as_deleted_and_can_have_its_name_back(table):
    table.edit("rename_zone", zone="Field", name="Front")
    assert "Keep" not in table.panel("zones")
    table.edit("rename_zone", zone="Front", name="Field")
    assert table.draft == Orders()


def test_cancelling_a_units_changes_leaves_it_in_its_renamed_zone(table):
    table.edit("rename_zone", zone="Field", name="Front")
    table.edit("rename_zone", zone="Other", name="Field")
    table.edit("order", command="move", units="old", route="50,50")
    table.edit("cancel", units="old")
    assert orders_after_the_turn(table)["old"] == Patrol("Front")


@pytest.mark.parametrize(
    "change", [{"do": "rename_zone", "zone": "Other"}, {"do": "draw_zone", "corner": SQUARE}]
)
def test_a_deleted_zone_can_be_kept_after_another_has_taken_its_name(table, change):
    table.edit("order", command="patrol", units="new", zone="Field")
    table.edit("delete_zone", zone="Field")
    table.edit(**change, name="Field")
    table.edit("restore_zone", zone="Zone 1")
    after = orders_after_the_turn(table)
    assert after["old"] == after["new"] == Patrol("Zone 1")
    assert "Field" in table.view.me.zones


@pytest.mark.parametrize(
    ("names", "cause"),
    [({"Field": "Other"}, "same name"), ({"X": "Y"}, "no zone named"), ({"Field": ""}, "1 to 40")],
)
def test_a_bad_renaming_names_its_cause(table, names, cause):
    with pytest.raises(IllegalOrdersError, match=cause):
        RULESET.parse_orders(table.view, {"rename_zones": names})


def test_brainstorm_outlasts_changes_to_the_queue_and_the_queue_outlasts_it(table):
    table.edit("research", project="brainstorm")
    for change in ({"add": "tank"}, {"add": "cannon"}, {"first": "cannon"}, {"drop": "tank"}):
        table.edit("queue", **change)
        assert "<b>Brainstorm</b>" in table.panel("status")
    table.edit("research", project="")
    assert "<b>Cannon</b>" in table.panel("status")


@pytest.mark.parametrize("count", ["1.5", "-1", "many", "1001"])
def test_a_bad_build_count_is_refused_in_a_sentence(table, count):
    with pytest.raises(MalformedOrdersError) as refusal:
        table.edit("build", kind="harvester", count=count)
    assert str(refusal.value) == "The number to build must be a whole number from 0 to 1,000."
