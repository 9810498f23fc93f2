from playwright.sync_api import expect

from tests.browser.kisarra_staging import StagedMatch, position

SIZES = [{"width": 390, "height": 844}, {"width": 1280, "height": 800}]
OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"


def test_news_a_reward_the_store_and_ratings_at_both_sizes(server, new_page, serious_findings):
    def check():
        for size in SIZES:
            page.set_viewport_size(size)
            assert serious_findings(page) == []
            assert not page.evaluate(OVERFLOWS), page.url

    def play_turn():
        match.passes()
        page.get_by_role("button", name="Send orders").click()

    rules = {"rated": True, "listed": True}
    match = StagedMatch(server, position({}, frags=50), rules=rules, turns=2)
    page = match.open(new_page())
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")

    play_turn()
    badge = page.locator("#news-badge")
    expect(badge).to_have_text("2")
    expect(page.locator("#toasts")).to_contain_text("The last turn has begun.")
    page.locator("[data-drawer=drawer-news]").click()
    expect(page.locator("#news-feed .unread")).to_have_count(2)
    expect(badge).to_be_empty()
    check()
    page.reload()
    expect(page.locator("#news-feed li")).to_have_count(2)
    expect(badge).to_be_empty()

    page.emulate_media(reduced_motion="reduce")
    play_turn()
    expect(page.locator("#reward")).to_be_visible()
    expect(page.locator("#reward")).to_contain_text("+10 qubits")
    expect(page.locator("#reward")).to_contain_text("Rating 1138 (+138)")
    check()

    page.locator("#reward a").click()
    page.wait_for_load_state()
    page.get_by_role("button", name="Buy level 1 of Stargate").dblclick()
    expect(page.locator("#stargate")).to_contain_text("Level 1 is yours, with 5 qubits left.")
    check()

    page.locator(".site-account summary").click()
    page.get_by_role("link", name="My profile").click()
    expect(page.locator("main")).to_contain_text("Stargate 1")
    check()
    for link, words in [("Ratings", "1138"), ("Lobby", "beat South")]:
        page.get_by_role("navigation", name="Site").get_by_role("link", name=link).click()
        expect(page.locator("main")).to_contain_text(words)
        check()
