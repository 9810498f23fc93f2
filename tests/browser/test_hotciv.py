"""HotCiv in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.staging import Staged
from tests.games.hotciv.rules.sandbox import drawn


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def expect_picked(page, name):
    expect(square(page, name)).to_have_attribute("aria-pressed", "true")


def test_beta_civ_is_played_to_a_conquest(server, new_page, serious_findings):
    page = Staged(server, "hotciv", ["Ann", "easy"], variant="beta").open(new_page())
    progress = page.get_by_role("region", name="Progress")
    expect(progress).to_contain_text("Take every city to win.")

    square(page, "2,0").click()
    expect_picked(page, "2,0")
    square(page, "1,0").click()
    expect(page.locator("#toasts")).to_contain_text("No unit can cross the ocean.")
    square(page, "3,0").click()
    expect_picked(page, "4,3")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Attack the legion to the north-west: 100% to win").click()
    expect(page.get_by_role("region", name="Latest battles")).to_contain_text("beat the legion")

    page.get_by_role("button", name="End turn").click()
    expect(progress).to_contain_text("3900 BC")
    # The stage can show the bot's moves before the page knows of them.
    expect(page.get_by_role("button", name="End turn")).to_be_visible()
    expect_picked(page, "3,0")
    square(page, "4,1").click()
    expect(progress).to_contain_text("Red wins by holding every city.")


def test_a_turn_is_played_by_keyboard_at_390_px(server, new_page, serious_findings):
    position = drawn("oC oL oa o oc\nf  oS o  o o") | {"dice": [6, 1]}
    page = Staged(server, "hotciv", ["Ann", "Bob"], position=position).open(new_page(390, 844))
    keys = page.keyboard

    page.locator('[data-cell][tabindex="0"]').focus()
    keys.press("Enter")
    expect_picked(page, "0,1")
    keys.press("ArrowRight")
    expect(square(page, "0,2")).to_be_focused()
    keys.press("Enter")
    expect(page.get_by_role("img", name="a roll of 6")).to_be_visible()
    expect(square(page, "1,1")).to_be_focused()

    keys.press("4")
    expect_picked(page, "1,0")
    keys.press("f")
    city = page.get_by_role("region", name="City")
    expect(square(page, "1,0")).to_have_accessible_name("Red city Ormdor, size 1, row 1, column 0")
    legion = city.get_by_role("button", name="Legion")
    legion.press("Enter")
    expect(legion).to_have_attribute("aria-pressed", "true")

    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_findings(page) == []
    page.goto(f"{server.url}/games/hotciv/")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_findings(page) == []


def test_on_a_phone_a_unit_is_let_go_and_enters_a_city_only_by_its_button(server, new_page):
    position = drawn("oC oL o oa oc")
    match = Staged(server, "hotciv", ["Ann", "Bob"], position=position)
    page = match.open(new_page(390, 664, touch=True))
    square(page, "0,1").tap()
    expect_picked(page, "0,1")
    # On the same spot, so soon, it would count as a double tap.
    square(page, "0,1").tap(position={"x": 10, "y": 10})
    expect(page.locator("[data-square][aria-pressed]")).to_have_count(0)

    square(page, "0,1").tap()
    expect_picked(page, "0,1")
    square(page, "0,0").tap()
    expect_picked(page, "0,0")
    expect(square(page, "0,1")).to_have_accessible_name(re.compile("Red legion, can move"))
    page.get_by_role("button", name="Move in: legion, east").tap()
    expect(square(page, "0,0")).to_have_accessible_name(re.compile("Red legion, Red city"))
    expect(page.locator(".civ-unit.spent .civ-shade")).to_be_visible()
