"""Chat, and a page's reminders, between two browsers."""

import re

from playwright.sync_api import expect

from tests.browser.staging import Staged


def open_drawer(page, name):
    page.locator(f'#drawer-buttons [title="{name}"]').click()


def say(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")


def texts(page):
    return page.locator("#chat-messages p")


def test_two_players_talk_mute_and_are_told_of_their_turn(server, new_page, serious_findings):
    clock = {"kind": "correspondence", "seconds": 3600}
    match = Staged(server, "flanks", ["Ann", "Ben"], rules={"clock": clock})
    ann, ben = new_page(), new_page(390, 844, touch=True)
    ann.clock.install()
    match.open(ann, 0)
    match.open(ben, 1)

    open_drawer(ann, "Chat")
    say(ann, "<b>שלום</b>")
    expect(texts(ann)).to_have_count(1)
    ann.locator("#chat-to").select_option(index=1)
    say(ann, "x" * 501)
    expect(ann.locator("#chat-form [role=alert]")).to_contain_text("the limit is 500")
    expect(ann.get_by_label("Message", exact=True)).to_have_value("x" * 501)
    say(ann, "y" * 90)
    expect(ben.locator("#chat-badge")).to_have_text("2")

    open_drawer(ben, "Chat")
    expect(texts(ben)).to_have_text(["<b>שלום</b>", "y" * 90])
    expect(ben.locator("#chat-messages .unread.private")).to_contain_text("privately to you")
    expect(ben.locator("#chat-badge")).to_be_hidden()
    assert ben.locator("#chat-log").evaluate("log => log.scrollWidth <= log.clientWidth")
    assert serious_findings(ben) == []

    menu = ben.get_by_role("button", name="Reply, mute or report").last
    menu.click()
    assert serious_findings(ben) == []
    ben.get_by_role("button", name="Reply privately").click()
    say(ben, "Never")
    expect(ann.locator("#chat-messages .theirs.private p")).to_have_text("Never")
    menu.click()
    ben.get_by_role("button", name="Report", exact=True).click()
    expect(ben.get_by_text("You reported this")).to_be_visible()
    menu.click()
    ben.get_by_role("button", name="Mute player").click()
    expect(texts(ben)).to_have_text(["Never"])
    ben.get_by_role("button", name="Unmute").click()
    expect(texts(ben)).to_have_count(3)

    open_drawer(ann, "Table")
    expect(ann.get_by_label("Notify me on this device")).not_to_be_checked()
    expect(ann).to_have_title(re.compile("^● Your turn · [^●]+$"))
    match.passes(0)
    expect(ann).to_have_title(re.compile("^[^●]+$"))
    match.passes(1)
    expect(ann).to_have_title(re.compile("^● Your turn · [^●]+$"))
    ben.goto(f"{server.url}/lobby/")
    expect(ben).to_have_title(re.compile(r"^\(1\) Your turn · Lobby"))
    ann.clock.fast_forward("46:00")
    expect(ann).to_have_title(re.compile("^● Deadline soon · "))
