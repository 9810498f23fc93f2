"""The guided match, played on the rules by learners of several kinds."""

from random import Random

import pytest

from game.games.kisarra.board import tutorial_scenario as scenario
from game.games.kisarra.board.tutorial_lessons import lesson_for
from game.games.kisarra.board.tutorial_progress import Progress
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.board.driver import Driver

PATROL = {"kind": "patrol", "zone": scenario.RIVAL_ZONE}
ELSEWHERE = [[20, 100], [60, 100], [60, 140]]


class Learner:
    def __init__(self, seed=1):
        self.rng = Random(seed)
        settings = RULESET.parse_settings(scenario.SETTINGS, scenario.SEATS)
        self.state = RULESET.from_position(settings, scenario.SEATS, scenario.POSITION, self.rng)
        self.draft, self.read = {}, []

    @property
    def progress(self):
        view = RULESET.view(self.state, 0)
        draft = Orders() if view.over else RULESET.parse_orders(view, self.draft)
        return Progress(view, view.me, draft)

    @property
    def lesson(self):
        return lesson_for(self.progress)

    def order(self, unit, order):
        self.draft.setdefault("units", {})[unit] = {"order": order}

    def send(self):
        orders = {0: self.progress.draft, 1: scenario.rival(RULESET.view(self.state, 1))}
        self.state, self.draft = RULESET.resolve(self.state, orders, self.rng).state, {}

    def obey(self):
        """Does what the card's words say."""
        lesson = self.lesson
        self.read.append(lesson.title)
        if "Auto-Harvest" in lesson.task:
            self.order(lesson.unit.id, {"kind": "auto_harvest"})
        elif "Open Research" in lesson.task:
            self.draft |= {"research": None, "research_queue": ["patrol_buggy"]}
        elif "Station" in lesson.task:
            self.order(lesson.unit.id, {"kind": "station", "point": [140, 130]})
        elif "Open Build" in lesson.task:
            self.draft["build"] = {"patrol_buggy": 1}
        elif f"use {scenario.RIVAL_ZONE}" in lesson.task:
            self.order(lesson.unit.id, PATROL)
        elif "mark a zone" in lesson.task:
            self.draft["zones"] = {"Mine": [[140, 120], [160, 120], [160, 140], [140, 140]]}
            self.order(lesson.unit.id, {"kind": "patrol", "zone": "Mine"})
        else:
            assert "Send orders" in lesson.task
            self.send()

    def obey_to_the_end(self):
        for _ in range(40):
            if not self.state.over:
                self.obey()
        progress = self.progress
        assert (progress.harvested, progress.designed, progress.fragged) == (True, True, True)
        assert RULESET.outcome(self.state).ranks == [1, 2]
        assert self.state.players[1].surrendered


@pytest.mark.parametrize("seed", range(12))
def test_following_the_lessons_wins_in_a_few_turns_whatever_the_rolls(seed):
    learner = Learner(seed)
    learner.obey_to_the_end()
    assert learner.state.turn <= 5
    assert list(dict.fromkeys(learner.read)) == [
        "Put a Harvester to work",
        "Play the turn",
        "Design a fighter",
        "Look into the fog",
        "Let the engineers work",
        "Go hunting",
        "Build another",
        "Open fire",
        "Your first frags!",
        "Dig and fight",
    ]


def test_one_who_only_sends_comes_to_no_harm_and_can_still_finish():
    learner = Learner()
    for _ in range(8):
        learner.send()
    assert learner.lesson.title == "Design a fighter"
    learner.obey_to_the_end()


def test_one_who_runs_ahead_is_not_taught_it_again():
    learner = Learner()
    learner.draft = {"research": "patrol_buggy", "build": {"scout_bike": 2}}
    learner.send()
    assert learner.lesson.title == "Go hunting"
    learner.obey_to_the_end()


def test_income_and_building_are_not_taken_for_a_harvest():
    learner = Learner()
    learner.order("digger-1", {"kind": "standby"})
    learner.draft["build"] = {"scout_bike": 1}
    learner.send()
    assert not learner.progress.harvested
    assert learner.lesson.unit.id == "digger-1"


@pytest.mark.parametrize(
    "astray",
    [
        {"kind": "patrol", "zone": "Elsewhere"},
        PATROL | {"targets": "artillery"},
        {"kind": "move", "route": [[150, 110]]},
    ],
)
def test_an_order_that_cannot_score_does_not_pass_the_hunting_lesson(astray):
    learner = Learner()
    learner.draft = {"research": "patrol_buggy", "zones": {"Elsewhere": ELSEWHERE}}
    learner.send()
    learner.order(learner.lesson.unit.id, astray)
    assert learner.lesson.title == "Go hunting"


def test_a_deleted_zone_and_a_stranded_buggy_are_made_good():
    learner = Learner()
    learner.draft = {"research": "patrol_buggy", "zones": {scenario.RIVAL_ZONE: None}}
    learner.send()
    prototype = learner.state.units[learner.lesson.unit.id]
    prototype.position, prototype.supplies = (30.0, 150.0), 0.0
    assert learner.lesson.title == "Build another"
    learner.obey_to_the_end()


def test_a_drafted_surrender_is_pointed_out():
    learner = Learner()
    learner.draft = {"surrender": True}
    assert learner.lesson.panel == "rivals"


@pytest.mark.parametrize(
    ("detour", "words", "remedy"),
    [
        ({"do": "queue", "add": "tank"}, "press ↑", {"do": "queue", "first": "patrol_buggy"}),
        ({"do": "research", "project": "brainstorm"}, "turn it off", {"do": "research"}),
    ],
)
def test_a_learner_who_picks_other_research_first_is_told_the_way_on(detour, words, remedy):
    driver = Driver(found=["tank", "patrol_buggy"])

    def task():
        return lesson_for(Progress(driver.view, driver.view.me, driver.draft)).task

    driver.edit(**detour)
    assert "pick the Patrol Buggy" in task()
    driver.edit("queue", add="patrol_buggy")
    assert words in task()
    driver.edit(**remedy)
    assert task() == "Press Send orders."
