"""What Kisarra's scripts write and paint, in the pseudo-locale."""

from playwright.sync_api import expect

from tests.browser.kisarra_page import MatchPage
from tests.pseudo_locale import CODE, disguised


def test_the_board_its_replay_and_its_text_view_show_no_english(site, new_page, unmarked_text):
    page = new_page(language=CODE)
    page.emulate_media(reduced_motion="reduce")
    page.goto(site)
    page.get_by_role("button", name=disguised("Learn to play")).click()
    page.get_by_role("button", name=disguised("Begin")).click()
    match = MatchPage(page)
    names = match.scene()["names"]
    match.select(disguised("Patrol Buggy 1"))
    match.press(disguised("Patrol"))
    page.mouse.move(*match.on_screen([150, 110]))
    assert unmarked_text(page, *names) == []
    match.drag([130, 90], [170, 130])
    expect(match.card).to_contain_text(disguised("Zone 1"))
    match.press(disguised("Rehearse"))
    expect(page.locator('[data-replay="play"]')).to_be_focused()
    assert unmarked_text(page, *names) == []

    match.press(disguised("Text view"))
    match.press(disguised("Rehearse"))
    expect(page.locator("#story")).to_be_focused()
    match.press(disguised("Route"))
    match.press(disguised("Add to the route"))
    assert unmarked_text(page, *names) == []
