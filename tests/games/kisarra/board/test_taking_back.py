"""Taking back one change leaves every other as it was."""

import pytest

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.kisarra.rules.orders import Harvest, Move, Orders, Patrol, Standby
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.board.driver import FIELD, SQUARE, Driver, unit


@pytest.fixture
def driver():
    units = {
        "old": unit("patrol_buggy", order={"kind": "patrol", "zone": "Field"}),
        "new": unit("patrol_buggy"),
        "h": unit("harvester"),
    }
    return Driver(units, zones={"Field": FIELD, "Other": FIELD}, found=["tank", "cannon"])


def orders_after_the_turn(driver):
    driver.play()
    return {id_: driver.view.units[id_].order for id_ in ("old", "new", "h")}


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"do": "redraw_zone", "zone": "Other", "corner": SQUARE}, "Field"),
        ({"do": "redraw_zone", "zone": "Field", "corner": SQUARE}, "Field"),
        ({"do": "rename_zone", "zone": "Field", "name": "Front"}, "Front"),
        ({"do": "draw_zone", "name": "Fresh", "corner": SQUARE}, "Fresh"),
    ],
)
def test_keep_restores_the_zone_as_drafted_and_the_orders_that_used_it(driver, change, name):
    driver.edit(**change)
    driver.edit("order", command="patrol", units="new", zone=name)
    driver.edit("setting", units="new", setting="repairs_itself", value="off")
    before = driver.draft
    driver.edit("delete_zone", zone=name)
    assert driver.order_of("new") is None
    assert f"Keep {name}" in driver.panel("zones")
    driver.edit("restore_zone", zone=name)
    assert driver.draft == before


def test_keep_leaves_an_order_that_was_given_since(driver):
    driver.edit("order", command="patrol", units="new", zone="Field")
    driver.edit("order", command="harvest", units="h", zone="Field")
    driver.edit("delete_zone", zone="Field")
    driver.edit("order", command="move", units="new", route="50,50")
    driver.edit("restore_zone", zone="Field")
    assert (driver.order_of("new"), driver.order_of("h")) == (Move(((50, 50),)), Harvest("Field"))


def test_a_deletion_that_is_sent_takes_the_zone_and_its_orders(driver):
    driver.edit("order", command="patrol", units="new", zone="Field")
    driver.edit("delete_zone", zone="Field")
    after = orders_after_the_turn(driver)
    assert (after["old"], after["new"]) == (Standby(), Standby())
    assert list(driver.view.me.zones) == ["Other"]


def test_a_renamed_zone_is_not_listed_as_deleted_and_can_have_its_name_back(driver):
    driver.edit("rename_zone", zone="Field", name="Front")
    assert "Keep" not in driver.panel("zones")
    driver.edit("rename_zone", zone="Front", name="Field")
    assert driver.draft == Orders()


def test_cancelling_a_units_changes_leaves_it_in_its_renamed_zone(driver):
    driver.edit("rename_zone", zone="Field", name="Front")
    driver.edit("rename_zone", zone="Other", name="Field")
    driver.edit("order", command="move", units="old", route="50,50")
    driver.edit("cancel", units="old")
    assert orders_after_the_turn(driver)["old"] == Patrol("Front")


@pytest.mark.parametrize(
    "change", [{"do": "rename_zone", "zone": "Other"}, {"do": "draw_zone", "corner": SQUARE}]
)
def test_a_deleted_zone_can_be_kept_after_another_has_taken_its_name(driver, change):
    driver.edit("order", command="patrol", units="new", zone="Field")
    driver.edit("delete_zone", zone="Field")
    driver.edit(**change, name="Field")
    driver.edit("restore_zone", zone="Zone 1")
    after = orders_after_the_turn(driver)
    assert after["old"] == after["new"] == Patrol("Zone 1")
    assert "Field" in driver.view.me.zones


@pytest.mark.parametrize(
    ("names", "cause"),
    [({"Field": "Other"}, "same name"), ({"X": "Y"}, "no zone named"), ({"Field": ""}, "1 to 40")],
)
def test_a_bad_renaming_names_its_cause(driver, names, cause):
    with pytest.raises(IllegalOrdersError, match=cause):
        RULESET.parse_orders(driver.view, {"rename_zones": names})


def test_brainstorm_outlasts_changes_to_the_queue_and_the_queue_outlasts_it(driver):
    driver.edit("research", project="brainstorm")
    for change in ({"add": "tank"}, {"add": "cannon"}, {"first": "cannon"}, {"drop": "tank"}):
        driver.edit("queue", **change)
        assert "<b>Brainstorm</b>" in driver.panel("status")
    driver.edit("research", project="")
    assert "<b>Cannon</b>" in driver.panel("status")


@pytest.mark.parametrize("count", ["1.5", "-1", "many", "1001"])
def test_a_bad_build_count_is_refused_in_a_sentence(driver, count):
    with pytest.raises(MalformedOrdersError) as refusal:
        driver.edit("build", kind="harvester", count=count)
    assert str(refusal.value) == "The number to build must be a whole number from 0 to 1,000."
