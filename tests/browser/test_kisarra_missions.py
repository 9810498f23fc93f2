"""Kisarra's first mission, played by doing only what its hints say."""

import re

from playwright.sync_api import expect

from tests.browser.kisarra_page import MatchPage, button

MOST_TABS = 60
IS_AHEAD = (
    "it => document.activeElement.compareDocumentPosition(it) & it.DOCUMENT_POSITION_FOLLOWING"
)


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
        ringed.tap()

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


def test_a_guest_wins_the_first_mission_by_its_hints(site, new_page, serious_findings):
    page = new_page(390, 664, touch=True)
    page.goto(site)
    button(page, "Learn to play").click()
    expect(page.get_by_role("dialog", name="First light")).to_contain_text("the lower of two")
    button(page, "Begin").click()
    learner = Learner(page, touch=True).skip_replays()
    [poachers] = learner.scene()["places"][0]["points"]

    learner.read("choose Auto-Harvest")
    assert serious_findings(page) == []
    learner.press_ringed("Select it")
    learner.press("Explore", learner.card)
    expect(learner.card).to_contain_text("New order: Explore")
    learner.read("choose Auto-Harvest")
    learner.press_ringed("Auto-Harvest")
    learner.read("watch them dig")
    learner.send()

    learner.read("choose Patrol")
    learner.press_ringed("Select it")
    learner.press_ringed("Patrol")
    learner.mark_round(poachers, 22)
    learner.read("Every hit earns frags")
    learner.send()

    learner.read("Both halves")
    learner.press_ringed("Send")
    expect(page.locator("#results")).to_contain_text("Gold")
    learner.press("Next: Dry ground")
    expect(page.get_by_role("dialog", name="Dry ground")).to_be_visible()


class Listener:
    """Knows the page by roles and names alone, and has only a keyboard."""

    def __init__(self, page):
        self.page = page

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def tab_to(self, control):
        expect(control).to_be_visible()
        for _ in range(MOST_TABS):
            if control.evaluate("it => it === document.activeElement"):
                return
            is_ahead = control.evaluate(IS_AHEAD)
            self.page.keyboard.press("Tab" if is_ahead else "Shift+Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, name, scope=None):
        self.tab_to(button(scope or self.page, name))
        self.page.keyboard.press("Enter")

    def type(self, name, text):
        self.tab_to(self.page.get_by_role("textbox", name=name))
        self.page.keyboard.press("Control+A")
        self.page.keyboard.type(f"{text}\n")

    def read(self, words):
        expect(self.region("Mission")).to_contain_text(words)

    def hear(self, words):
        expect(self.page.get_by_role("log").filter(has_text=words)).to_have_count(1)


def test_the_first_mission_is_won_by_keyboard_in_the_text_view(site, new_page, serious_findings):
    page = new_page()
    page.goto(site)
    player = Listener(page)
    player.press("Learn to play")
    player.press("Begin")
    player.press("Text view")
    card, places = player.region("Selected units"), page.get_by_role("combobox", name="Named place")
    expect(player.region("The map")).to_contain_text("Poachers — H6, 102 km east")
    player.type("Look at a square", "g3")
    player.hear("G3, 89 km north-east. Mountains")

    player.press("Select it")
    expect(card).to_be_focused()
    player.press("Route")
    player.type("Or squares", "C4 Z9")
    expect(page.get_by_role("alert").filter(has_text="“Z9” is not a square")).to_be_visible()
    player.type("Or squares", "\N{CYRILLIC SMALL LETTER ES}4, d 6")
    player.press("Done")
    player.hear("Its order leads to C4, D6.")
    player.press("Auto-Harvest")
    player.hear("New order: Auto-Harvest")
    expect(button(page, "Auto-Harvest")).to_be_focused()
    player.press("Send orders")
    player.hear("In turn 1")

    player.read("choose Patrol")
    player.press("Select it")
    player.press("Patrol")
    player.type("Or squares", "E6 F7")
    player.read("only inside its zone")
    expect(player.region("The map")).to_contain_text("within E6 to F7")
    player.press("Patrol")
    expect(places).to_be_focused()
    assert serious_findings(page) == []
    page.keyboard.type("Poa")
    player.press("Mark the zone")
    expect(card).to_be_focused()
    player.read("Every hit earns frags")
    player.press("Rehearse")
    expect(player.region("Forecast")).to_be_focused()
    expect(player.region("Forecast")).to_contain_text("Patrol Buggy 1 ends in")
    assert serious_findings(page) == []
    player.press("Send orders")
    player.hear(re.compile(r"Earned \d+ frags"))

    player.read("Both halves")
    player.press("Send orders")
    expect(page.get_by_role("heading", name="Gold")).to_be_visible()
