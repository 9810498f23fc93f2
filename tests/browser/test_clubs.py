"""An organizer makes a club and a league, friends join by its link, and it runs by itself."""

from playwright.sync_api import expect

COUNT_CLICKS = """addEventListener("pointerdown", () => {
  sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1;
}, true)"""


def fill(field, text):
    field.click()
    field.fill(text)


def resign(page):
    page.get_by_role("link", name="Play your match").click()
    page.locator("[data-drawer=drawer-table]").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("link", name="To the standings").click()


def test_a_league_takes_one_form_and_one_link(site, new_page, serious_findings):
    def check(page):
        assert serious_findings(page) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url

    boss = new_page()
    boss.context.add_init_script(COUNT_CLICKS)
    boss.goto(f"{site}/accounts/signup/")
    boss.locator('[name="username"]').fill("Convener")
    for name in ("password1", "password2"):
        boss.locator(f'[name="{name}"]').fill("dunes-at-dusk")
    boss.keyboard.press("Enter")

    boss.get_by_role("link", name="Clubs").click()
    boss.get_by_role("link", name="New club").click()
    fill(boss.get_by_label("Name"), "Dune Rats")
    boss.get_by_role("button", name="Create club").dblclick()
    expect(boss.get_by_text("1 member")).to_be_visible()
    check(boss)
    boss.get_by_role("link", name="New competition").click()
    boss.get_by_role("link", name="Three Flanks").click()
    boss.wait_for_url("**game=flanks")
    fill(boss.get_by_label("Name"), "Winter league")
    fill(boss.get_by_label("Places", exact=True), "3")
    boss.get_by_label("I play too").click()
    boss.get_by_role("button", name="Create competition").click()
    boss.get_by_role("button", name="Copy link").click()
    link = boss.locator("#share-link").input_value()

    friends = [new_page(), new_page(), new_page(390, 664)]
    for page in friends:
        page.goto(link)
        page.get_by_role("button", name="Join and enter").click()
        expect(page.get_by_role("heading", name="Winter league")).to_be_visible()
    for number in (1, 2, 3):
        for page in (boss, *friends):
            expect(page.get_by_role("heading", name=f"Round {number} of 3")).to_be_visible()
        playing = [page for page in friends if page.get_by_text("Your match:").count()]
        assert len(playing) == 2
        resign(playing[-1])

    champion = friends[0].locator("[data-own-name]").inner_text()
    expect(boss.locator("#champion")).to_have_text(champion)
    assert boss.evaluate("Number(sessionStorage.clicks)") <= 15
    check(friends[2])
    boss.locator("#champion a").click()
    expect(boss.get_by_role("link", name="Winter league Three Flanks")).to_be_visible()
