"""Two friends play Kisarra against bots."""

from playwright.sync_api import expect

from tests.browser.kisarra_page import MatchPage, button
from tests.browser.test_chat import open_drawer, say, texts
from tests.server import wait_until


def test_friends_share_a_plan_a_ping_and_a_word(site, new_page, serious_findings):
    host, friend = new_page(), new_page(390, 664, touch=True)
    host.goto(f"{site}/tables/new/?game=kisarra")
    host.get_by_role("link", name="Two friends against bots").click()
    button(host, "Create table").click()
    friend.goto(host.locator("#share-link").input_value())
    friend.get_by_label("Your name").fill("Partner")
    friend.keyboard.press("Enter")
    ann, ben = MatchPage(host), MatchPage(friend, touch=True)
    expect(host.locator("#match-seats .partner")).to_contain_text("Partner")

    ann.select("Harvester 1")
    goal = ann.near_base(20, -20)
    host.mouse.click(*ann.on_screen(goal), button="right")
    wait_until(lambda: ben.ask("board.team.plans[0]?.strokes.length"), "the plan is shown")
    stroke, *_ = ben.ask("board.team.plans[0].strokes")
    assert stroke["drafted"]
    assert stroke["points"][0] == ann.piece("Harvester 1")["position"]

    place = ben.near_base(30, -30)
    ben.press("Ping a place for your team")
    ben.point_at(place)
    expect(host.locator("#toasts")).to_contain_text("pinged the map.")
    open_drawer(host, "Chat")
    expect(host.locator("#chat-to")).to_have_value("team")
    say(host, "On my way")
    button(host, "Show").click()
    assert ann.shows(place)
    open_drawer(friend, "Chat")
    expect(texts(friend).last).to_have_text("On my way")
    expect(friend.locator("#chat-messages li").last).to_contain_text("to the team")
    assert serious_findings(friend) == []
