"""Shapes in a real browser."""

from playwright.sync_api import expect

from tests.browser.staging import Staged
from tests.games.shapes.rules.sandbox import drawn


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def expect_picked(page, name):
    expect(square(page, name)).to_have_attribute("aria-pressed", "true")


def expect_points(page, points):
    expect(page.locator(".sh-points b")).to_have_text(str(points))


def pick(page, name):
    square(page, name).click()
    expect_picked(page, name)


def test_a_game_is_played_from_claiming_a_zone_to_a_capture(server, new_page, serious_findings):
    # An island whose only sites are F6 and K6.
    sea, shore, spine = "~" * 16, "~~~~~......~~~~~", "~~~~........~~~~"
    rows = [sea] * 4 + [shore, spine, shore] + [sea] * 9
    match = Staged(server, "shapes", ["Ann", "Bob"], position={"map": rows})
    page = match.open(new_page())

    pick(page, "5,5")
    expect(page.get_by_role("region", name="Your claim")).to_contain_text("The north-west zone")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Claim this zone and area").click()
    expect(square(page, "5,5")).to_have_accessible_name("F6, your home base")
    match.passes()
    expect(page.get_by_role("region", name="Last moves")).to_contain_text("the north-east zone")

    pick(page, "5,5")
    square(page, "4,4").click()
    expect(page.locator("#toasts")).to_contain_text("Troops need a ship to go on water.")
    square(page, "5,6").click()
    expect_points(page, 4)
    page.get_by_role("button", name="Undo").click()
    expect_points(page, 6)

    def walk(start, *steps):
        pick(page, start)
        for step in steps:
            square(page, step).click()
            expect_picked(page, step)

    def next_round(points):
        page.get_by_role("button", name="End turn").click()
        expect(page.get_by_role("region", name="Your turn")).to_be_hidden()
        match.passes()
        expect_points(page, points)

    walk("4,5", "4,6", "4,7", "4,8", "4,9")
    next_round(8)
    walk("6,5", "6,6", "6,7", "6,8", "6,9")
    next_round(10)
    pick(page, "5,5")
    for points in (8, 6):
        square(page, "5,6").click()
        expect_points(page, points)
    pick(page, "5,6")
    page.get_by_role("button", name="Move 2 troops costs 2").click()
    expect(square(page, "5,7")).to_have_accessible_name("Move 2 troops to H6: 2 points")
    square(page, "5,7").click()
    expect_picked(page, "5,7")
    square(page, "4,8").click()
    expect_picked(page, "4,8")
    square(page, "4,9").click()
    expect(page.get_by_role("status").filter(has_text="You besiege")).to_be_visible()
    assert serious_findings(page) == []
    page.get_by_role("button", name="End turn").click()
    expect(page.get_by_role("region", name="Your turn")).to_be_hidden()
    match.passes()
    expect(page.get_by_role("region", name="Scores")).to_contain_text("has the last home base")


def test_a_turn_is_played_by_keyboard_at_390_px(server, new_page, serious_findings):
    position = drawn("H . t\nt3 t .\n. . .", points=[11, 0])
    page = Staged(server, "shapes", ["Ann", "Bob"], position=position).open(new_page(390, 844))
    keys = page.keyboard
    expect(page.get_by_role("alert").filter(has_text="under siege")).to_be_in_viewport()

    page.locator('[data-cell][tabindex="0"]').focus()
    keys.press("Enter")
    expect_picked(page, "0,0")
    keys.press("4")
    expect(square(page, "0,1")).to_have_accessible_name("New tank at B1: 5 points")
    keys.press("ArrowRight")
    keys.press("Enter")
    expect_picked(page, "0,1")
    keys.press("ArrowDown")
    expect(square(page, "1,1")).to_be_focused()
    keys.press("Enter")
    expect_points(page, 5)
    expect(page.get_by_text("under siege")).to_be_hidden()
    keys.press("u")
    expect_points(page, 6)

    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_findings(page) == []
    page.goto(f"{server.url}/games/shapes/")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_findings(page) == []
