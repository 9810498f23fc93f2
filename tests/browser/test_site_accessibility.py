"""The site's own pages, as axe judges them."""

import pytest
from playwright.sync_api import expect

from tests.browser.kisarra_page import button


@pytest.mark.parametrize("width", [1280, 390])
def test_no_page_has_a_serious_finding_or_scrolls_sideways(site, new_page, serious_findings, width):
    page, findings = new_page(width), []

    def check():
        findings.extend(serious_findings(page))
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url

    for route in ("/", "/lobby/", "/accounts/login/", "/accounts/signup/"):
        page.goto(site + route)
        check()
    page.locator('[name="username"]').fill(f"Reader{width}")
    for name in ("password1", "password2"):
        page.locator(f'[name="{name}"]').fill("dunes-at-dusk")
    page.keyboard.press("Enter")
    page.wait_for_url("**/lobby/")
    for route in ("/accounts/password/change/", "/accounts/logout/", "/tables/new/"):
        page.goto(site + route)
        check()
    page.get_by_text("More settings").click()
    check()
    button(page, "Create table").click()
    expect(button(page, "Preview a map")).to_be_visible()
    check()
    button(page, "Preview a map").click()
    expect(page.get_by_alt_text("Preview of the map")).to_be_visible()
    check()
    page.goto(f"{site}/lobby/")
    check()
    assert findings == []
