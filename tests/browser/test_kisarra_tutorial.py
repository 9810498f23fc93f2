"""The guided match, played through the real controls."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.kisarra_page import MatchPage, button
from tests.server import wait_until


class Learner(MatchPage):
    @property
    def lesson(self):
        return self.page.locator("#hint")

    def read(self, title):
        expect(self.lesson.get_by_role("heading", name=title)).to_be_visible()
        expect(self.lesson.get_by_role("status")).to_be_in_viewport(ratio=0.99)

    def order(self, unit, command):
        self.press(f"Select {unit}", self.lesson)
        expect(self.card.get_by_role("heading")).to_contain_text(unit)
        assert self.shows(self.piece(unit)["position"])
        self.press(command, self.card)

    def send(self):
        turn = self.scene()["turn"]
        self.press("Send orders")
        self.expect_turn(turn + 1)
        self.expect_skipped(turn)

    def expect_goals(self, reached):
        expect(self.lesson.get_by_role("img", name="Reached")).to_have_count(reached)


@pytest.mark.parametrize(("width", "height", "touch"), [(1280, 800, False), (390, 664, True)])
def test_a_guest_reaches_a_harvest_a_design_and_a_frag(
    site, new_page, serious_findings, width, height, touch
):
    page = new_page(width, height, touch)
    page.goto(site)
    button(page, "Learn to play").click()
    learner = Learner(page, touch).skip_replays()
    learner.read("Put a Harvester to work")
    learner.expect_goals(0)
    assert serious_findings(page) == []
    title, task = learner.lesson.get_by_role("heading"), learner.lesson.get_by_role("status")
    title.click()
    expect(task).to_be_hidden()
    title.click()
    learner.order("Harvester 2", "Auto-Harvest")
    learner.read("Play the turn")
    button(learner.card, "Deselect").click(trial=True)
    learner.send()

    learner.read("Design a fighter")
    learner.expect_goals(1)
    wait_until(lambda: learner.shows(learner.near_base(0, 0)), "no card hides the base")
    learner.press("Open Research", learner.lesson)
    page.locator("#research").get_by_role("button", name=re.compile("^Patrol Buggy")).click()
    learner.read("Look into the fog")
    learner.order("Scout Bike 1", "Station")
    learner.point_at([130, 130])
    learner.read("Let the engineers work")
    learner.send()

    learner.read("Go hunting")
    learner.expect_goals(2)
    learner.order("Patrol Buggy 1", "Patrol")
    learner.press("Rival field", page.locator("#prompt"))
    learner.read("Build another")
    learner.press("Open Build", learner.lesson)
    learner.press("One Patrol Buggy more")
    learner.read("Open fire")
    learner.send()

    learner.read("Your first frags!")
    learner.expect_goals(3)
    learner.order("Patrol Buggy 2", "Patrol")
    for corner in ((-20, 15), (25, 15), (25, -8)):
        learner.point_at(learner.near_base(*corner))
    learner.press("Done")
    learner.read("Dig and fight")
    learner.press("Send orders")

    expect(page.get_by_role("dialog", name="Final leaderboard")).to_contain_text("You win")
    learner.press("Play a real match")
    expect(page.locator("#match-seats")).to_contain_text("Normal bot")
