"""A newcomer wins a game's first mission by pressing whatever its hints ring."""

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


def follow_hints(page):
    for _ in range(MOST_PRESSES):
        come_to_rest(page)
        while not page.evaluate(IS_RINGED):
            page.locator("[data-hinted], #match[data-over=true]").first.wait_for()
        if page.locator("#match").get_attribute("data-over") == "true":
            return
        ringed, hint = page.locator("[data-hinted]"), page.locator("#mission-hint").inner_text()
        if options := ringed.locator("option").all_inner_texts():
            ringed.select_option(
                label=next(it for it in options if it.split()[0].strip(",:") in hint)
            )
        else:
            ringed.click()
    pytest.fail(f"The hints go round in a circle, at: {hint}")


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


@pytest.mark.parametrize("game", WRONG_CLICKS)
def test_the_hints_lead_from_a_wrong_click_to_a_medal(site, new_page, game):
    page = new_page(390, 664, touch=True) if game in ON_A_PHONE else new_page()
    begin(page, site, game)
    press(page, *WRONG_CLICKS[game])
    follow_hints(page)
    first = next(iter(campaign_of(game).values()))
    expect(page.locator("#results")).to_contain_text(first.ending)
