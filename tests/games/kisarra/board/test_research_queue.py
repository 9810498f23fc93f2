import re

import pytest

from game.engine.errors import IllegalOrdersError
from game.games.kisarra.board.research_tree import links
from game.games.kisarra.rules.projects import NEEDS, PROJECTS
from tests.games.kisarra.board.table import Table


def test_the_tree_draws_every_project_and_a_line_to_each_that_needs_another():
    html = Table().panel("research")
    assert sorted(re.findall(r'class="node[^>]*value="(\w+)"', html)) == sorted(PROJECTS)
    assert len({path.split()[-2] + " " + path.split()[-1] for _, path in links()}) == len(NEEDS)


def test_a_project_is_queued_after_what_it_needs_preferring_what_is_found():
    table = Table(found=["cannon"])
    table.edit("queue", add="long_range_artillery")
    assert table.draft.research_queue == ("artillery", "ballistics", "long_range_artillery")
    table = Table(found=["cannon"])
    table.edit("queue", add="ballistics")
    assert table.draft.research_queue == ("cannon", "ballistics")


def test_an_open_tree_queues_only_the_project():
    table = Table(settings={"tree": "open"})
    table.edit("queue", add="heavy_tank")
    assert table.draft.research_queue == ("heavy_tank",)


def test_the_queue_is_reordered_and_worked_through_in_later_turns():
    table = Table(found=["tank", "cannon", "artillery"])
    for project in ("tank", "artillery", "cannon"):
        table.edit("queue", add=project)
    table.edit("queue", first="cannon")
    table.edit("queue", drop="artillery")
    assert "<b>Cannon</b>" in table.panel("status")
    table.play()
    assert "<b>Tank</b>" in table.panel("status")
    table.play()
    assert table.view.me.completed == ["harvester", "cannon", "tank"]


def test_a_completed_project_is_refused_by_name():
    with pytest.raises(IllegalOrdersError, match="Harvester is already completed"):
        Table().edit("queue", add="harvester")
