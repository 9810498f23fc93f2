"""A newcomer wins a game's first mission by pressing whatever its hints suggest."""

import re

import pytest
from playwright.sync_api import expect

from game.games.missions import campaign_of
from tests.browser.staging import come_to_rest

MOST_PRESSES = 60
ON_A_PHONE = ("hotciv", "flanks")
# The ring follows the hint by a frame.
IS_RINGED = """async () => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
  return document.getElementById("match").dataset.over === "true"
    || document.querySelector("[data-hinted]") && !document.querySelector("[aria-busy=true]");
}"""


def begin(page, site, game):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{site}/campaign/")
    page.locator(f"#{game} ol button").first.click()
    page.get_by_role("button", name="Begin").click()


def press(page, *selectors):
    for selector in selectors:
        page.locator(selector).first.click()
        come_to_rest(page)


def await_hint(page):
    """Returns False once the match is over."""
    come_to_rest(page)
    while not page.evaluate(IS_RINGED):
        page.locator("[data-hinted], #match[data-over=true]").first.wait_for()
    return page.locator("#match").get_attribute("data-over") != "true"


def button(page, name):
    return page.get_by_role("button", name=name)


def square(name):
    return f"[data-square='{name}']"


WRONG_CLICKS = {
    "starfall": [
        "#mission-hint button",
        "[data-key=explore]",
        "#mission-hint button",
        "[data-edit$='add:destroyer']",
    ],
    "hotciv": [square("3,1"), square("4,1")],
    "flanks": ["#region-B1", "#region-A1"],
    "shapes": [square("6,6"), square("5,5")],
}


# Something that each mission's text view must have read out by its end.
NEWS = {
    "starfall": "You founded a colony at Vesper",
    "hotciv": r"Blue: .* moved .* \(row \d, column \d\)",
    "flanks": "You won the town C3",
    "shapes": "Took over all of",
}


@pytest.mark.parametrize("game", WRONG_CLICKS)
def test_on_the_map_the_hints_lead_from_a_wrong_click_to_the_turn_s_end(site, new_page, game):
    page = new_page(390, 664, touch=True) if game in ON_A_PHONE else new_page()
    begin(page, site, game)
    press(page, *WRONG_CLICKS[game])
    for _ in range(MOST_PRESSES):
        await_hint(page)
        if page.locator("[data-hinted][data-orders=send]").count():
            return
        page.locator("[data-hinted]").click()
    pytest.fail("The hints go round in a circle.")


@pytest.mark.parametrize("game", NEWS)
def test_the_text_view_leads_a_keyboard_to_a_medal(site, new_page, serious_findings, game):
    first = next(iter(campaign_of(game).values()))
    # The second size is a window of 1280 by 800, zoomed to 200%.
    page = new_page(*((390, 664) if game in ON_A_PHONE else (640, 400)))
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{site}/campaign/")
    button(page, first.title).first.press("Enter")
    button(page, "Begin").press("Enter")
    come_to_rest(page)
    button(page, "Text view").press("Enter")
    log, heard = page.get_by_role("log", name="Announcements"), set()
    for presses in range(MOST_PRESSES):
        if not await_hint(page):
            break
        heard.update(log.get_by_role("paragraph").all_text_contents())
        if presses == 3:
            assert serious_findings(page) == []
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert page.evaluate("document.activeElement !== document.body")
        button(page, "Go to the suggestion").press("Enter")
        menu = page.get_by_role("combobox", name="Destination")
        if menu.count() and menu.evaluate("(menu) => menu === document.activeElement"):
            page.keyboard.type("Ves")
        else:
            page.keyboard.press("Enter")
    results = page.get_by_role("dialog", name="Final leaderboard")
    expect(results).to_contain_text(first.ending)
    expect(results).to_have_accessible_description(re.compile("medal"))
    expect(log).to_contain_text(re.compile("Match over.* medal"))
    heard.update(log.get_by_role("paragraph").all_text_contents())
    for words in (NEWS[game], "Your move"):
        assert any(re.search(words, line) for line in heard), (words, heard)
