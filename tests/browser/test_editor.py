"""Making maps and missions, and playing them."""

from playwright.sync_api import expect

from tests.browser.editor_page import EditorPage
from tests.browser.kisarra_page import MatchPage, button


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_symmetric_map_is_drawn_kept_through_an_outage_and_played_on(
    site, new_page, serious_findings
):
    page = new_page(tolerate="ERR_INTERNET_DISCONNECTED")
    page.goto(f"{site}/games/")
    link(page, "Map and mission editor").click()
    editor = EditorPage.new(page, "map", 6)
    expect(editor.checks).to_contain_text("this one has 0")
    editor.tool("Base")
    page.get_by_label("Symmetry").select_option("half")
    editor.pick([0, 0])
    editor.tool("Mountain")
    editor.drag([2, 0], [2, 5])
    expect(editor.checks).to_contain_text("Mountains cut base 2 off")
    button(page, "Undo").click()
    editor.drag([2, 0], [2, 1])
    editor.expect_saving()

    page.context.set_offline(True)
    for key in ("4", "ArrowLeft", "Space", "Shift+ArrowDown"):
        page.keyboard.press(key)
    editor.expect_saving("Not saved: retrying")
    page.context.set_offline(False)
    expect(editor.checks).to_contain_text("as fair as a generated map")
    expect(editor.checks.get_by_role("row").last).to_contain_text("160")
    assert serious_findings(page) == []

    other = page.context.new_page()
    other.goto(page.url)
    drawn = ["bsmsss", "ssmsss", "ssssss", "ssssss", "sssmss", "sssmsb"]
    assert EditorPage(other).rows() == drawn
    page.get_by_label("Title").fill("Twin walls")
    editor.expect_saving()
    EditorPage(other).pick([0, 3])
    expect(other.locator("#stale")).to_be_visible()
    button(other, "Load the other version").click()
    expect(other.get_by_label("Title")).to_have_value("Twin walls")
    other.close()

    button(page, "Play bots").click()
    match = MatchPage(page).skip_replays()
    seen = "".join(match.scene()["map"])
    assert "m" in seen
    assert all(letter in ("?", true) for letter, true in zip(seen, "".join(drawn), strict=True))
    match.press("Send orders")
    match.expect_turn(2)


def test_a_mission_is_made_on_a_phone_won_shared_and_played_by_a_guest(
    site, new_page, serious_findings
):
    def win(page):
        expect(page.get_by_role("dialog", name="The well")).to_contain_text("reach The oasis")
        button(page, "Begin").click()
        MatchPage(page).skip_replays().press("Send orders")
        expect(page.get_by_role("heading", name="Silver medal")).to_be_visible()

    page = new_page(390, 664, touch=True)
    page.goto(f"{site}/campaign/")
    link(page, "Make your own").click()
    editor = EditorPage.new(page, "mission", 8, touch=True)
    page.get_by_label("Title").fill("The well")
    editor.tool("Mountain")
    editor.drag([0, 5], [2, 5])
    editor.tool("Place")
    editor.pick([5, 1])
    page.get_by_label("Name, or none").fill("The oasis")
    editor.tool("Unit")
    editor.tool("Scout Bike")
    editor.pick([1, 1])
    button(page, "Move").click()
    editor.pick([5, 1])
    page.get_by_label("Kind of goal").select_option("reach")
    page.get_by_label("What counts").select_option(label="Your Scout Bikes")
    page.get_by_label("Where").select_option(label="The oasis")
    button(page, "Add a bonus").click()
    page.get_by_label("Briefing").fill("Find water.")
    page.get_by_text("Stock and research").click()
    page.get_by_label("Stock, in kg").fill("77")
    expect(editor.checks).to_contain_text("Win it yourself")
    assert editor.rows()[5] == "mmmssbss"
    assert serious_findings(page) == []

    button(page, "Play-test").click()
    win(page)
    link(page, "Share it").click()
    page.get_by_label("Who can see it").select_option("link")
    button(page, "Save").click()
    shared = page.locator("#share-link").input_value()
    assert serious_findings(page) == []

    guest = new_page()
    guest.goto(shared)
    button(guest, "Play").click()
    win(guest)
    link(guest, "Scoreboard").click()
    expect(guest.locator("#scoreboard tbody tr")).to_have_count(2)
