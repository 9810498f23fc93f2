"""The standing queue of projects."""

import pytest

from game.engine.errors import IllegalOrdersError
from tests.games.kisarra.rules import sandbox as box


def queued(*projects, found=(), **orders):
    game = box.setup(me={"found": list(found), "completed": []})
    return game.turn({0: {"research_queue": projects, **orders}})


def test_the_queue_is_worked_through_in_turns_with_no_order():
    game = queued("tank", "cannon", found=["artillery", "cannon", "tank"])
    assert game.me.completed == ["tank"]
    assert game.wait().me.completed == ["tank", "cannon"]
    assert game.view()["me"]["research_queue"] == []


def test_an_order_goes_before_the_queue():
    game = queued("tank", found=["cannon", "tank"], research="cannon")
    assert game.me.completed == ["cannon"]
    assert game.wait().me.completed == ["cannon", "tank"]


def test_a_locked_project_waits_for_a_later_one_that_unlocks_it():
    game = queued("armor", "tank", found=["armor", "tank"]).wait(2)
    assert game.me.completed == ["tank", "armor"]


def test_engineers_brainstorm_until_a_queued_project_is_found():
    game = queued("cannon").wait(11)
    assert game.me.completed == ["cannon"]


def test_a_completed_project_cannot_be_queued():
    with pytest.raises(IllegalOrdersError, match="Harvester is already completed"):
        box.setup().parse({"research_queue": ["harvester"]})
