"""The site's own pages, as axe judges them. The table of routes names them, so none is left out."""

import json
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from game.games import GAMES, flagship
from tests.browser.kisarra_page import button
from tests.server import ROOT, Server

PROGRAM = [sys.executable, "-m", "tests.browser.with_sealed_bids"]
TOUR = "from tests.browser.touring import print_stops; print_stops()"
PHONE = (390, 664)
CHECKED_BY_OTHER_TESTS = {
    "clubs:club",
    "clubs:competition",
    "editor:edit",
    "editor:work",
    "play:match",
    "progression:leaderboard",
    "progression:leaderboards",
    "progression:profile",
    "progression:store",
    "replays:debrief",
    "replays:match",
    "replays:side",
}
# The table names one manual, and the home page is another page for a visitor.
OTHER_PAGES = ["/", *(f"/games/{game}/" for game in GAMES if game != flagship())]


@pytest.fixture
def faults(serious_findings):
    def found(page):
        is_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        return serious_findings(page) + [f"{page.url} scrolls sideways"] * is_wide

    return found


@pytest.fixture
def busy_site(chromium_path, tmp_path, new_site):
    """The address of a site with a row of every kind, and by route a path and a session."""
    data = new_site(tmp_path / "data")
    stops = subprocess.check_output(
        [*PROGRAM, "shell", "--no-imports", "-c", TOUR, "--data-dir", data], cwd=ROOT
    )
    with Server(tmp_path, PROGRAM) as server:
        yield server.url, json.loads(stops)


def is_a_whole_page(answer):
    return answer.body().lstrip().lower().startswith(b"<!doctype html")


def test_no_page_has_a_serious_finding_or_scrolls_sideways(busy_site, new_page, faults):
    site, by_route = busy_site
    assert by_route.keys() > CHECKED_BY_OTHER_TESTS
    stops = [stop for route, stop in by_route.items() if route not in CHECKED_BY_OTHER_TESTS]
    pages, seen, found = {}, set(), []
    for path, session in [*stops, *((path, "") for path in OTHER_PAGES)]:
        if session not in pages:
            pages[session] = new_page(*PHONE, tolerate="status of 40[34]")
            if session:
                cookie = {"name": "sessionid", "value": session, "url": site}
                pages[session].context.add_cookies([cookie])
        page = pages[session]
        answer = page.request.get(site + path)
        # Many routes lead to the log-in page, or to the page of one error.
        shown = (urlsplit(answer.url).path if answer.ok else answer.status, session)
        if is_a_whole_page(answer) and shown not in seen:
            seen.add(shown)
            page.goto(answer.url)
            found += faults(page)
    assert found == []
    assert tuple(by_route["account_settings"]) in seen, "the organizer was not logged in"
    assert {(403, ""), (404, "")} <= seen


def test_nor_has_a_table_with_its_settings_and_its_map_open(site, new_page, faults):
    page = new_page()
    page.goto(f"{site}/tables/new/")
    page.get_by_text("More settings").click()
    assert faults(page) == []
    button(page, "Create table").click()
    button(page, "Preview a map").click()
    expect(page.get_by_alt_text("Preview of the map")).to_be_visible()
    assert faults(page) == []
