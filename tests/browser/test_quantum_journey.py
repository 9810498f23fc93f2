from playwright.sync_api import expect

from tests.browser.kisarra_page import MatchPage, button
from tests.browser.kisarra_staging import StagedMatch, position


def test_a_win_pays_for_a_level_that_acts_in_the_next_match(server, new_page):
    def expect_a_harvester_to_cost(price):
        MatchPage(page).skip_replays()
        if page.locator("#build").is_hidden():
            button(page, "Build").click()
        expect(page.locator('#build [data-key="harvester"]')).to_contain_text(f"{price} kg")

    match = StagedMatch(server, position({}, frags=50, completed=["harvester"]), turns=1)
    page = match.open(new_page(900, 600))
    expect_a_harvester_to_cost(90)
    match.passes()
    button(page, "Send orders").click()
    expect(page.locator("#reward")).to_contain_text("+10 qubits")

    page.locator("#reward a").click()
    page.get_by_role("button", name="Buy level 1 of Nanotechnology").click()
    expect(page.locator("#nanotechnology")).to_contain_text("Level 1 is yours")

    page.goto(f"{server.url}/tables/new/")
    page.get_by_label("Quantum bonuses").check()
    button(page, "Create table").click()
    button(page, "Add easy bot").click()
    button(page, "Start match").click()
    expect_a_harvester_to_cost(89.1)
