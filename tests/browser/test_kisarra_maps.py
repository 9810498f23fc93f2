"""An organizer's maps, in a browser."""

import json

from playwright.sync_api import expect

from game.engine.jsonfile import MIB
from tests.browser.kisarra_page import MatchPage, button, create_table

TINY = {
    "version": 1,
    "size": 5,
    "terrain": ["BSSSS", "SSMSS", "SMMMS", "SSMSS", "SSSSB"],
    "betirium": [10] * 25,
}


def choose(page, data):
    file = {"name": "tiny.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Or bring a map file").set_input_files(file)


def download(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download").click()
    return json.loads(started.value.path().read_text())


def test_a_host_previews_and_re_rolls_and_the_table_hears_of_it_at_once(site, new_page):
    host, guest = new_page(), new_page(390, 844)
    create_table(host, site, "Rolled ground", turns=5)
    expect(button(host, "Preview a map")).to_be_visible()
    guest.goto(host.url)
    button(guest, "Join as a guest").click()
    expect(guest.get_by_text("Nobody has seen the map")).to_be_visible()
    expect(button(host, "Start match")).to_be_enabled()

    button(host, "Preview a map").click()
    preview = host.get_by_alt_text("Preview of the map")
    assert preview.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    expect(guest.get_by_text("previewed the map and has seen all of it")).to_be_visible()
    expect(guest.get_by_alt_text("Preview of the map")).to_have_count(0)

    first, shown = download(host), preview.get_attribute("src")
    button(host, "Re-roll").click()
    expect(preview).not_to_have_attribute("src", shown)
    assert download(host)["terrain"] != first["terrain"]

    button(host, "Start match").click()
    expect(guest.locator("#match-seats")).to_contain_text("saw the map")


def test_a_host_mends_a_wrong_file_and_plays_on_it(site, new_page):
    page = new_page()
    create_table(page, site, "Own ground", turns=5)
    choose(page, b" " * (2 * MIB + 1))
    refusal = page.get_by_label("Or bring a map file").evaluate("field => field.validationMessage")
    assert refusal == "This file is over the limit of 2 MiB."

    choose(page, json.dumps(TINY).replace("SMMMS", "SMXMS").encode())
    button(page, "Upload").click()
    expect(page.get_by_text("terrain[2]: 'x' in column 2 is not b, m or s")).to_be_in_viewport()

    choose(page, json.dumps(TINY, indent=2).replace("\n", "\r\n").encode("utf-16"))
    button(page, "Upload").click()
    expect(page.locator("#map")).to_contain_text("5 × 5 cells")
    button(page, "Add easy bot").click()
    button(page, "Start match").click()
    assert list(MatchPage(page).scene()["bases"].values()) in ([[0, 0]], [[4, 4]])
