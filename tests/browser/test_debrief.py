"""After a loss: the debrief, the replay's timeline, playing on, and the sounds on the way."""

import re

from playwright.sync_api import expect

from tests.browser.kisarra_page import MatchPage, button
from tests.browser.kisarra_staging import StagedMatch, position, unit
from tests.browser.staging import Staged, expect_step
from tests.server import wait_until

AMBUSH = {
    "digger": unit("harvester", (90, 150)),
    "truck": unit("supply_truck", (110, 50), health=1),
    "gun": unit("cannon", (90, 70), owner=1),
}
# Each cue is known by the pitch of its first tone.
LISTEN = """window.heard = [];
const CUES = { 587: "turn", 520: "shot", 196: "loss", 392: "end" };
const { createOscillator } = AudioContext.prototype;
AudioContext.prototype.createOscillator = function () {
  const oscillator = createOscillator.call(this);
  oscillator.frequency.setValueAtTime = (hz) => CUES[hz] && heard.push(CUES[hz]);
  return oscillator;
};"""


def hears(page, cue):
    page.wait_for_function("(cue) => heard.includes(cue)", arg=cue)


def at_step(step):
    return re.compile(rf"\?at={step}$")


def test_a_loser_opens_a_turning_point_and_plays_on_from_it(server, new_page, serious_findings):
    match, page = StagedMatch(server, position(AMBUSH), turns=2), new_page()
    page.add_init_script(LISTEN)
    player = match.join(page)
    player.press("Send orders")
    match.passes()
    hears(page, "loss")
    hears(page, "turn")
    page.emulate_media(reduced_motion="reduce")
    player.press("Send orders")
    match.passes()
    results = page.get_by_role("dialog", name="Final leaderboard")
    expect(results).to_contain_text(re.compile(r"South\d+ wins"))
    hears(page, "end")

    results.get_by_role("link", name="See the debrief").click()
    expect(page.locator(".moments li").first).to_contain_text("lost: Supply Truck.")
    expect(page.locator(".advice")).to_contain_text("the score stopped at 0 frags")
    assert serious_findings(page) == []
    page.get_by_role("link", name="Watch it : Turn 1").click()
    expect(page.locator("#news")).to_contain_text("Supply Truck")
    expect(page.locator("#scrubber-note")).to_contain_text("lost: Supply Truck.")
    assert serious_findings(page) == []

    page.get_by_role("link", name="Play from here").click()
    expect(page.get_by_label("Before this turning point")).to_be_checked()
    page.get_by_label("From here, after this step").check()
    button(page, "Take the seat").click()
    again = MatchPage(page)
    again.expect_turn(2)
    again.press("Rehearse")
    expect(page.locator('[data-replay="turn"]')).to_have_text("Turn 2")
    again.press("Send orders")
    expect(results).to_contain_text("This was practice")
    button(page, "Close").last.click()
    expect(page.get_by_role("heading", name="In turn 2")).to_be_visible()


def test_the_timeline_keeps_its_step_and_plays_out_each_battle(server, new_page, serious_findings):
    troops = [{"C1": [90, 0, 0], "C3": [80, 0, 0]}, {"C1": [10, 0, 0], "C3": [20, 0, 0]}]
    match = Staged(server, "flanks", ["Ann", "Bob"], position={"troops": troops}, turns=4)
    for seat in (0, 1):
        match.passes(seat)
    page = match.open(new_page(390, 664))
    expect_step(page, 2)
    match.posts("resign/", 0)
    page.emulate_media(reduced_motion="reduce")
    page.goto(match.shared_replays()[2])
    step, stage = page.get_by_role("slider", name="Step"), page.locator("#stage")
    expect(stage).to_contain_text("You lost")
    expect(stage).to_contain_text(re.compile(r"Bob\d+ lost \d+ infantry in C1, to 90 infantry"))

    step.press("Home")
    expect(page).to_have_url(at_step(0))
    page.get_by_role("link", name="No fog").click()
    page.wait_for_url("**/all/?at=0")
    page.reload()
    expect(step).to_have_value("0")
    expect(stage).not_to_contain_text("Report of turn")
    page.locator("#scrubber [data-step]").click()
    expect(page).to_have_url(at_step(1))
    box = step.bounding_box()
    page.mouse.move(box["x"] + box["width"] - 8, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"], box["y"], steps=3)
    page.mouse.up()
    expect(page).to_have_url(at_step(0))

    button(page, "Play").click()
    shown = stage.locator(".dispatches .choices button")
    expect(shown.last).to_have_attribute("aria-pressed", "true")
    expect(shown).to_have_count(2)
    assert serious_findings(page) == []


def test_the_mute_is_remembered_and_silences_the_end(server, new_page):
    match, page = Staged(server, "flanks", ["Ann", "Bob"]), new_page(390, 664)
    page.add_init_script(LISTEN)
    match.open(page)
    button(page, "Mute sounds").click()
    page.reload()
    expect(button(page, "Mute sounds")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("heading", level=1).click()
    match.posts("resign/", 1)
    button(page, "Close").click()
    assert page.evaluate("heard") == []
    button(page, "Mute sounds").click()
    hears(page, "turn")


def test_a_spectator_sees_kisarra_light_up_two_turns_late(server, new_page):
    rules = {"spectators": True, "spectator_delay": 2}
    match = StagedMatch(server, position(AMBUSH), turns=9, rules=rules)
    page = Staged(server, "flanks", ["Eve", "Bob"]).open(new_page())
    page.emulate_media(reduced_motion="reduce")
    page.goto(match.url)
    watcher = MatchPage(page)
    pieces = "board.surface.scene.pieces.length"
    for turn, seen in enumerate((0, 3, 2), 1):
        for seat in (0, 1):
            match.passes(seat)
        wait_until(lambda turn=turn: match.step() > turn, "the turn is played")
        wait_until(lambda seen=seen: watcher.ask(pieces) == seen, f"{seen} units are shown")
    watcher.expect_turn(2)
    expect(page.locator("#match-notice")).to_have_text("You see everything, 2 turns late.")
