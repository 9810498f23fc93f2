"""Brainstorms, projects and the tree."""

from collections import Counter

import pytest

from game.engine.errors import OrdersError
from game.games.kisarra.rules.projects import PROJECTS
from tests.games.kisarra.rules.sandbox import Game, setup

ROOTS = {"artillery", "cannon", "harvester", "patrol_buggy", "scout_bike", "supply_truck", "tank"}
ONE_TURN = ROOTS | {"depot_carrier", "freight_truck"}
NEEDS_ALL = {
    "optics": ["scout_bike"],
    "armor": ["tank"],
    "depot_carrier": ["supply_truck"],
    "freight_truck": ["depot_carrier"],
    "long_range_artillery": ["artillery", "ballistics"],
    "long_range_cannon": ["cannon", "ballistics"],
    "extra_capacity_harvester": ["harvester", "engines"],
    "high_speed_patrol_buggy": ["patrol_buggy", "engines"],
    "far_sight_scout_bike": ["scout_bike", "optics"],
    "heavy_tank": ["tank", "armor"],
}
NEEDS_ONE = {"ballistics": ["artillery", "cannon"], "engines": ["harvester", "patrol_buggy"]}


def lab(found=(), completed=(), settings=None, **turns):
    me = {"found": list(found), "completed": list(completed), "project_turns": turns}
    return setup(me=me, settings=settings)


def work(game, *projects):
    for project in projects:
        game.turn({0: {"research": project}})
    return game


def allowed(project, completed, **settings):
    try:
        lab([project], completed, settings).parse({"research": project})
    except OrdersError:
        return False
    return True


def first_finds(found, completed, games, **settings):
    """What each of nine players' first brainstorm finds, over some seeds."""
    start = {"map": ["bbbs", "bbbs", "bbbs", "ssss"]}
    settings |= {"found": found, "completed": completed, "rich_fields": False}
    played = [Game(9, settings, start, seed).wait() for seed in range(games)]
    return Counter(player.found[-1] for game in played for player in game.players)


def test_there_are_19_projects():
    assert sorted(PROJECTS) == sorted(ROOTS | set(NEEDS_ALL) | set(NEEDS_ONE))
    assert len(PROJECTS) == 19


def test_nine_projects_take_one_turn_and_each_player_draws_two_more():
    draws = set()
    for player in [player for seed in range(8) for player in setup(seed=seed, seats=3).players]:
        quick = {project for project, turns in player.project_turns.items() if turns == 1}
        assert Counter(player.project_turns.values()) == {1: 11, 2: 8}
        assert quick >= ONE_TURN
        draws.add(frozenset(quick))
    assert len(draws) > 8


def test_the_first_four_brainstorms_take_one_turn_and_later_ones_two():
    game = lab()
    assert [len(work(game, "brainstorm").me.found) for _ in range(8)] == [1, 2, 3, 4, 4, 5, 5, 6]


def test_a_brainstorm_keeps_its_progress_through_other_work():
    game = work(lab(["tank"]), *["brainstorm"] * 5, "tank")
    assert len(game.me.found) == 4
    assert len(work(game, "brainstorm").me.found) == 5


def test_a_brainstorm_picks_evenly_among_the_unlocked_and_for_each_player_separately():
    finds = first_finds([], [], games=16)
    assert set(finds) == ROOTS
    assert all(9 <= count <= 33 for count in finds.values())


def test_a_brainstorm_finds_what_completed_projects_unlock():
    finds = first_finds(sorted(ROOTS - {"tank", "cannon"}), ["tank", "cannon"], games=2)
    assert set(finds) == {"armor", "ballistics"}


def test_with_nothing_unlocked_a_brainstorm_still_finds_something():
    finds = first_finds(sorted(ROOTS), [], games=2)
    assert len(finds) > 4
    assert ROOTS.isdisjoint(finds)


def test_under_the_open_tree_a_brainstorm_finds_anything():
    assert set(first_finds([], [], games=2, tree="open")) - ROOTS


def test_a_project_keeps_its_progress_through_other_work():
    game = lab(["ballistics", "optics"], ["cannon", "scout_bike"], ballistics=2, optics=1)
    assert work(game, "ballistics").me.completed[2:] == []
    assert work(game, "optics").me.completed[2:] == ["optics"]
    assert work(game, "ballistics").me.completed[2:] == ["optics", "ballistics"]
    assert game.me.found == []


def test_building_and_research_share_a_turn():
    game = setup(me={"stock": 999}).turn({0: {"build": {"harvester": 1}, "research": "scout_bike"}})
    assert sorted(unit.kind for unit in game.units.values()) == ["harvester", "scout_bike"]


def test_by_default_engineering_brainstorms_rather_than_start_a_project():
    game = lab(["tank"]).wait()
    assert (len(game.me.found), game.me.completed) == (2, [])


def test_by_default_the_unfinished_project_last_worked_on_goes_on():
    game = lab(["armor", "optics"], ["tank", "scout_bike"], armor=2, optics=2)
    work(game, "optics", "armor").wait()
    assert game.me.completed[2:] == ["armor"]
    assert game.wait().me.completed[2:] == ["armor", "optics"]


def test_by_default_a_brainstorm_in_progress_comes_before_a_project_in_progress():
    game = work(lab(["armor"], ["tank"], armor=2), *["brainstorm"] * 5, "armor").wait()
    assert (len(game.me.found), game.me.completed) == (6, ["tank"])
    assert game.wait().me.completed == ["tank", "armor"]


def test_by_default_engineering_does_nothing_once_everything_is_found():
    game = lab(PROJECTS).wait()
    assert (game.me.found, game.me.completed) == (list(PROJECTS), [])


@pytest.mark.parametrize("project", sorted(ROOTS))
def test_seven_projects_need_nothing_first(project):
    assert allowed(project, [])


@pytest.mark.parametrize(("project", "needs"), NEEDS_ALL.items())
def test_a_project_needs_all_that_point_to_it(project, needs):
    assert allowed(project, needs)
    for missing in needs:
        assert not allowed(project, [p for p in PROJECTS if p not in (project, missing)])


@pytest.mark.parametrize(("project", "needs"), NEEDS_ONE.items())
def test_ballistics_and_engines_need_only_one_of_two(project, needs):
    assert all(allowed(project, [need]) for need in needs)
    assert not allowed(project, [p for p in PROJECTS if p not in (project, *needs)])


def test_the_open_tree_has_no_prerequisites():
    assert all(allowed(project, [], tree="open") for project in PROJECTS)


def test_supply_truck_reveals_depot_carrier_which_reveals_freight_truck():
    game = lab(["supply_truck"])
    assert work(game, "supply_truck").me.found == ["depot_carrier"]
    assert work(game, "depot_carrier").me.found == ["freight_truck"]


@pytest.mark.parametrize("technology", ["ballistics", "engines", "optics", "armor"])
def test_a_technology_brings_no_unit_and_changes_no_design(technology):
    game = lab([technology], sorted(ROOTS), **{technology: 1})
    designs = game.me.designs
    assert technology in work(game, technology).me.completed
    assert (game.units, game.me.designs) == ({}, designs)
