"""Kisarra's first mission, played by doing only what its hints say."""

import pytest
from playwright.sync_api import expect

from tests.browser.kisarra_page import MatchPage, button


class Learner(MatchPage):
    @property
    def hint(self):
        return self.page.locator("#mission-hint")

    def read(self, words):
        expect(self.page.locator("#mission")).not_to_have_attribute("aria-busy", "true")
        expect(self.hint).to_contain_text(words)
        expect(self.hint).to_be_in_viewport(ratio=0.99)

    def press_ringed(self, words):
        ringed = self.page.locator("[data-hinted]")
        expect(ringed).to_contain_text(words)
        ringed.tap() if self.touch else ringed.click()

    def mark_round(self, centre, km):
        expect(self.page.locator("#prompt")).to_be_visible()
        x, y = centre
        for corner in ([x - km, y - km], [x + km, y - km], [x + km, y + km], [x - km, y + km]):
            assert self.shows(corner)
            self.point_at(corner)
        self.press("Done")

    def send(self):
        turn = self.scene()["turn"]
        self.press_ringed("Send")
        self.expect_skipped(turn)


@pytest.mark.parametrize(
    ("width", "height", "touch", "blunders"), [(1280, 800, False, True), (390, 664, True, False)]
)
def test_a_guest_wins_the_first_mission_by_its_hints(
    site, new_page, serious_findings, width, height, touch, blunders
):
    page = new_page(width, height, touch)
    page.goto(site)
    button(page, "Learn to play").click()
    expect(page.get_by_role("dialog", name="First light")).to_contain_text("the lower of two")
    button(page, "Begin").click()
    learner = Learner(page, touch).skip_replays()
    [poachers] = learner.scene()["places"][0]["points"]

    learner.read("choose Auto-Harvest")
    assert serious_findings(page) == []
    learner.press_ringed("Select it")
    if blunders:
        learner.press("Explore", learner.card)
        expect(learner.card).to_contain_text("New order: Explore")
        learner.read("choose Auto-Harvest")
    learner.press_ringed("Auto-Harvest")
    learner.read("watch them dig")
    learner.send()

    learner.read("choose Patrol")
    learner.press_ringed("Select it")
    learner.press_ringed("Patrol")
    if blunders:
        learner.mark_round([poachers[0] - 40, poachers[1] + 20], 14)
        learner.read("only inside its zone")
        learner.press_ringed("Patrol")
    learner.mark_round(poachers, 22)
    learner.read("Every hit earns frags")
    learner.send()

    learner.read("Both halves")
    learner.press_ringed("Send")
    expect(page.locator("#results")).to_contain_text("Gold")
    learner.press("Next: Dry ground")
    expect(page.get_by_role("dialog", name="Dry ground")).to_be_visible()
