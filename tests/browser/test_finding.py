"""Two strangers find each other, and two friends talk at a table that starts itself."""

from playwright.sync_api import expect


def search(page, site, name):
    page.goto(f"{site}/find/")
    page.get_by_label("Game").select_option("Three Flanks")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Search").dblclick()


def test_one_who_plays_a_bot_meanwhile_is_called_to_the_match(site, new_page, serious_findings):
    ann, ben = new_page(390, 664), new_page()
    search(ann, site, "Seeker")
    ann.get_by_role("button", name="Play a bot meanwhile").click()
    expect(ann.locator("#match-seats")).to_contain_text("bot")
    search(ben, site, "Finder")
    ben.get_by_role("button", name="Confirm and play").click()
    ann.get_by_role("link", name="An opponent is ready").click()
    expect(ann.get_by_role("heading", name="Finder (guest)")).to_be_visible()
    assert serious_findings(ann) == []
    ann.get_by_role("button", name="Confirm and play").click()
    expect(ann.locator("#match-seats")).to_contain_text("Finder (guest)")
    expect(ben.locator("#match-seats")).to_contain_text("Seeker (guest)")


def test_a_table_has_a_chat_and_starts_itself(site, new_page):
    host, friend = new_page(), new_page(390, 664)
    host.goto(f"{site}/tables/new/?game=shapes")
    host.get_by_label("Seats").select_option("3")
    host.get_by_label("Start as soon as it is full").check()
    host.get_by_role("button", name="Create table").click()
    friend.goto(host.locator("#share-link").input_value())
    friend.get_by_label("Your name").fill("Chatty")
    friend.keyboard.press("Enter")
    expect(friend.get_by_text("Nobody has written yet.")).to_be_visible()
    friend.get_by_label("Message", exact=True).fill("Add a bot")
    friend.keyboard.press("Enter")
    expect(host.locator("#chat-messages")).to_contain_text("Add a bot")
    host.get_by_role("button", name="Add easy bot").click()
    for page in (host, friend):
        expect(page.locator("#match-seats")).to_contain_text("Chatty (guest)")
