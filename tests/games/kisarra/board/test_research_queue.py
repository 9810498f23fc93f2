import re

import pytest

from game.engine.errors import IllegalOrdersError
from game.games.kisarra.board.research_tree import links
from game.games.kisarra.rules.projects import NEEDS, PROJECTS
from tests.games.kisarra.board.driver import Driver


def test_the_tree_draws_every_project_and_a_line_to_each_that_needs_another():
    html = Driver().panel("research")
    assert sorted(re.findall(r'class="node[^>]*value="(\w+)"', html)) == sorted(PROJECTS)
    assert len({path.split()[-2] + " " + path.split()[-1] for _, path in links()}) == len(NEEDS)


def test_a_project_is_queued_after_what_it_needs_preferring_what_is_found():
    driver = Driver(found=["cannon"])
    driver.edit("queue", add="long_range_artillery")
    assert driver.draft.research_queue == ("artillery", "ballistics", "long_range_artillery")
    driver = Driver(found=["cannon"])
    driver.edit("queue", add="ballistics")
    assert driver.draft.research_queue == ("cannon", "ballistics")


def test_an_open_tree_queues_only_the_project():
    driver = Driver(settings={"tree": "open"})
    driver.edit("queue", add="heavy_tank")
    assert driver.draft.research_queue == ("heavy_tank",)


def test_the_queue_is_reordered_and_worked_through_in_later_turns():
    driver = Driver(found=["tank", "cannon", "artillery"])
    for project in ("tank", "artillery", "cannon"):
        driver.edit("queue", add=project)
    driver.edit("queue", first="cannon")
    driver.edit("queue", drop="artillery")
    assert "<b>Cannon</b>" in driver.panel("status")
    driver.play()
    assert "<b>Tank</b>" in driver.panel("status")
    driver.play()
    assert driver.view.me.completed == ["harvester", "cannon", "tank"]


def test_a_completed_project_is_refused_by_name():
    with pytest.raises(IllegalOrdersError, match="Harvester is already completed"):
        Driver().edit("queue", add="harvester")
