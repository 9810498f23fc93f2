"""Three Flanks in Chromium: one player with a mouse, and one with a keyboard on a phone's width."""

import re

from playwright.sync_api import expect

from tests.browser.staging import Staged, expect_step

# A round shows too briefly to catch on a busy machine, so its animation is rewound and stepped.
SHOWN_AT_BEATS = """(frame, beats) => {
  frame.style.display = "none";
  frame.getAnimations();
  frame.style.display = "";
  const [animation] = frame.getAnimations();
  return beats.map((beat) => {
    animation.currentTime = beat * animation.effect.getTiming().duration;
    return getComputedStyle(frame).visibility;
  });
}"""


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def play_step(step, *pages):
    for page in pages:
        page.get_by_role("button", name="Send orders").press("Enter")
    for page in pages:
        expect_step(page, step + 1)


def overflows(page):
    return page.evaluate(
        "[document.documentElement, document.querySelector('.stage-side') ?? document.body]"
        ".some((each) => each.scrollWidth > each.clientWidth)"
    )


def test_two_players_march_deploy_and_read_the_report(server, new_page, serious_findings):
    match = Staged(server, "flanks", ["Ann", "Bob"], position={"clouds": ["B2"]})
    ann, bob = match.open(new_page()), match.open(new_page(390, 844), 1)
    bob.emulate_media(reduced_motion="reduce")

    ann.locator("#region-B2").click()
    ann.get_by_role("button", name="March to C3, 2 turns").click()
    ann.get_by_role("button", name="None of the armor").click()
    expect(ann.locator(".editor")).to_contain_text("Arrives this turn")
    expect(ann.locator(".march")).to_contain_text("500/12/0")

    bob.locator("#region-D2").focus()
    press(bob, "Enter")
    expect(bob.locator("#region-C3")).to_have_attribute("aria-label", re.compile("March to C3"))
    press(bob, "ArrowLeft", "ArrowDown")
    expect(bob.locator("#region-C3")).to_be_focused()
    press(bob, "Enter")
    bob.get_by_role("button", name="Only infantry").press("Enter")
    expect(bob.locator(".march")).to_contain_text("350/0/0")
    assert (serious_findings(bob), overflows(bob)) == ([], False)
    play_step(1, ann, bob)

    left = ann.get_by_label("Infantry on the left")
    left.fill("9999")
    left.press("Tab")
    expect(left).to_have_value("500")
    expect(ann.get_by_label("Infantry on the right")).to_have_value("0")
    expect(ann.locator(".size").first).to_contain_text("Battalion")
    bob.get_by_role("button", name="Mass centre").press("Enter")
    expect(bob.get_by_label("Infantry on the centre")).to_have_value("348")
    bob.locator("#retreat-at").press("ArrowRight")
    expect(bob.locator(".retreat")).to_contain_text("Retreat at 35% health")
    assert (serious_findings(bob), overflows(bob)) == ([], False)
    play_step(2, bob, ann)

    expect(ann.locator(".outcome")).to_contain_text("You won the town C3.")
    first_round = ann.locator(".frame.at-1")
    assert first_round.evaluate(SHOWN_AT_BEATS, [0.5, 1.5, 2.5]) == ["hidden", "visible", "hidden"]

    expect(bob.locator(".outcome")).to_contain_text(re.compile(r"Ann\d+ won the town C3"))
    assert bob.locator(".frame.last").is_visible()
    bob.get_by_role("radio", name="Start").press("Space")
    expect(bob.locator(".frame:visible")).to_contain_text("left: 500 infantry and 4 helicopters")
    press(bob, "ArrowRight")
    expect(bob.locator(".frame:visible")).to_have_class("frame at-1")
    assert (serious_findings(bob), overflows(bob)) == ([], False)

    bob.goto(f"{server.url}/games/flanks/")
    assert (serious_findings(bob), overflows(bob)) == ([], False)


def test_sending_asks_about_a_battle_that_was_not_opened(server, new_page):
    troops = [
        {"A2": [9, 0, 0], "B2": [300, 0, 0], "C2": [200, 0, 0]},
        {"E2": [9, 0, 0], "B2": [50, 0, 0], "C2": [50, 0, 0]},
    ]
    match = Staged(server, "flanks", ["Ann", "easy"], position={"clouds": [], "troops": troops})
    page = match.open(new_page())
    page.get_by_role("button", name="Send orders").click()
    expect(page.locator("#loose-end")).to_contain_text("You have not opened the fighting in C2")
    press(page, "Escape")
    page.get_by_role("button", name="Next battle: C2").click()
    expect(page.get_by_role("heading", name=re.compile("You .* C2"))).to_be_visible()
    play_step(1, page)
