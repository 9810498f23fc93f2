"""Organizers, substitutes and clocks, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.staging import Staged

DAY_A_TURN = {"kind": "correspondence", "seconds": 86_400, "vacation_days": 7}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_turn(page, turn):
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Turn {turn} of")


def test_an_organizer_rescues_a_match_from_a_vanished_player(server, new_page, serious_findings):
    match = Staged(server, "kisarra", ["Ann", "Ben"], rules={"clock": DAY_A_TURN, "rated": True})
    ann = match.open(new_page(390, 844))
    ann.emulate_media(reduced_motion="reduce")
    log = ann.get_by_role("list", name="Log")
    expect(ann.get_by_role("timer")).to_have_text(re.compile(r"2[34] h \d+ min"))
    button(ann, "Send orders").click()
    button(ann, "Table").click()

    ann.once("dialog", lambda question: question.dismiss())
    button(ann, "End the match").click()
    ann.on("dialog", lambda question: question.accept())
    button(ann, "Close the turn").click()
    expect_turn(ann, 2)
    expect(log).to_contain_text("The match is no longer rated.")

    ann.locator("summary", has_text="Seat of Ben").click()
    button(ann, "Invite a substitute").click()
    link = ann.get_by_label("Link for the substitute").input_value()
    assert serious_findings(ann) == []

    substitute = new_page()
    substitute.goto(link)
    button(substitute, "Ask for the seat as a guest").click()
    button(match.open(new_page(tolerate="404|WebSocket"), 1), "Agree").click()
    button(substitute, "Take the seat").click()
    button(substitute, "Send orders").click()
    expect(log).to_contain_text(re.compile(r"Guest \d+ took the place of Ben"))
    button(ann, "Send orders").click()
    expect_turn(substitute, 3)

    button(ann, "End the match").click()
    expect(substitute.get_by_role("dialog")).to_contain_text("The organizer ended the match")


def test_a_live_clock_plays_on_and_a_player_returns_in_their_own_zone(server, new_page):
    clock = {"kind": "live", "seconds": 2, "misses": 1}
    match = Staged(server, "kisarra", ["Ann", "Ben"], rules={"clock": clock})
    ann = new_page()
    zone = {"timezoneId": "Asia/Kolkata"}
    ann.context.new_cdp_session(ann).send("Emulation.setTimezoneOverride", zone)
    match.open(ann)
    expect(ann.locator("#match-notice time")).to_contain_text("GMT+5:30")
    expect_turn(ann, 2)
    button(ann, "I'm back").click()
    expect_turn(ann, 3)


def test_send_cannot_be_pressed_before_its_script_has_loaded(server, new_page):
    match, page, held = Staged(server, "flanks", ["Ann", "Ben"]), new_page(), []
    match.open(page)
    page.route("**/play/requests.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    expect(button(page, "Send orders")).to_have_css("pointer-events", "none")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    button(page, "Send orders").click()
    expect(button(page, "Take back")).to_be_visible()
