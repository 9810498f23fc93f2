"""Starfall's chart and panels in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.staging import Staged
from tests.games.starfall.board.driver import FULL, STARS, fleet

# A canvas has no elements to find, so places on it come from the page's own chart.
# It pans to a selection that is out of sight, and a place counts once it has stopped.
ASK = """async (id) => {
  const { chart } = await moduleOf("starfall/main.js");
  const look = () => {
    chart.draw();
    const { scene } = chart;
    return chart.placeOf(scene.star(id) ?? scene.fleets.find((fleet) => fleet.id === id));
  };
  let before;
  do {
    before = look();
    await new Promise(requestAnimationFrame);
  } while (String(look()) !== String(before));
  const [x, y] = before;
  return [x, y + chart.canvas.getBoundingClientRect().top];
}"""
POSITION = {
    "stars": STARS | {"near": STARS["near"] | {"x": 0, "y": -0.8}, "rival": {"x": 0.8, "y": 0.8}},
    "colonies": {"home": {"owner": 0, **FULL}, "rival": {"owner": 1, "population": 3}},
    "fleets": {"a": fleet(colony_ship=1, cruiser=2)},
}


def place(page, id_):
    return page.evaluate(ASK, id_)


def button(page, name):
    return page.get_by_role("button", name=name)


def play_turn(page, number):
    button(page, "Send orders").click()
    expect(page.locator("#panel")).to_contain_text(f"Report of turn {number}")


@pytest.fixture
def match(server):
    return Staged(server, "starfall", ["Ann", "easy"], position=POSITION, turn_limit=2)


def test_a_fleet_is_split_a_colony_set_and_the_match_replayed(match, new_page, serious_findings):
    page = match.open(new_page())
    panel = page.locator("#panel")
    page.mouse.click(*place(page, "a"))
    button(page, "Only: Colony ship").click()
    page.mouse.click(*place(page, "near"))
    expect(button(page, "Split off: arrives in 2 turns")).to_be_visible()
    expect(page.get_by_label("Colonize on arrival")).to_be_checked()
    assert serious_findings(page) == []
    page.mouse.click(*place(page, "near"))
    expect(panel).to_contain_text("Pick a star on the chart")
    button(page, "Half").click()
    page.get_by_label("Destination").select_option("rival")
    button(page, "Split off: arrives in 3 turns").dblclick()
    expect(panel).to_contain_text("Pick a star on the chart")

    button(page, "Colonies").click()
    page.get_by_label("Tick every colony").check()
    page.get_by_label("Change for the ticked").select_option(label="Queue a destroyer")
    button(page, "Industry").click()
    expect(page.locator("[aria-sort]")).to_have_text("Industry")
    button(page, "Apply to ticked").click()
    expect(panel.get_by_label("1 destroyer")).to_be_visible()

    page.reload()
    page.mouse.click(*place(page, "home"))
    expect(panel).to_contain_text("Destroyer in 2 turns")
    expect(panel).to_contain_text("Reaches Near in 2 turns")
    expect(panel).to_contain_text("Idle at Home")
    play_turn(page, 1)
    play_turn(page, 2)
    expect(panel).to_contain_text("You founded a colony at Near")
    expect(page.locator("#results")).to_be_visible()
    page.keyboard.press("Escape")
    panel.get_by_role("button", name="Near").first.click()
    expect(panel).to_contain_text("Rich: ×2 industry")

    page.goto(match.shared_replays()[0] + "?at=1")
    expect(panel).to_contain_text("Report of turn 1")
    page.mouse.click(*place(page, "rival"))
    expect(panel).to_contain_text("Industry")
    button(page, "Step forward").click()
    button(page, "Report").click()
    expect(panel).to_contain_text("The last turn has been played")


def test_orders_are_given_by_keyboard(match, new_page):
    page = match.open(new_page())
    panel, keys = page.locator("#panel"), page.keyboard
    keys.press("n")
    expect(panel).to_contain_text("Your fleet")
    for key in ("g", "ArrowUp"):
        keys.press(key)
    expect(page.locator("#readout")).to_contain_text(re.compile("Near: .* 2 turns away"))
    keys.press("Enter")
    expect(button(page, "Confirm: arrives in 2 turns")).to_be_visible()
    keys.press("s")
    expect(button(page, "1 idle")).to_be_hidden()
    keys.press("z")
    expect(button(page, "1 idle")).to_be_visible()

    keys.press("r")
    figure = panel.get_by_title("Research this turn")
    figure.press("Enter")
    expect(page.locator("#breakdown")).to_contain_text("Active research")
    keys.press("Escape")
    expect(figure).to_be_focused()
    button(page, "Study Physics").press("Enter")
    expect(page.locator("#status")).to_contain_text("Physics 1")


def test_a_turn_is_given_by_touch_on_a_phone(match, new_page, serious_findings):
    page = match.open(new_page(390, 844, touch=True))
    panel = page.locator("#panel")
    page.touchscreen.tap(*place(page, "home"))
    button(page, "Queue a cruiser").tap()
    expect(panel).to_contain_text("Cruiser in 2 turns")
    panel.get_by_title("Industry").tap()
    expect(page.locator("#breakdown")).to_be_in_viewport(ratio=1)
    assert serious_findings(page) == []

    button(page, "1 idle").tap()
    expect(panel).to_contain_text("Your fleet")
    page.touchscreen.tap(*place(page, "near"))
    send = button(page, "Confirm: arrives in 2 turns")
    expect(send).to_be_in_viewport(ratio=1)
    send.tap()
    expect(button(page, "1 idle")).to_be_hidden()
    button(page, "Colonies").tap()
    expect(panel).to_contain_text("Apply to ticked")
    assert page.evaluate("document.getElementById('dock').scrollWidth") <= 390
    assert serious_findings(page) == []
