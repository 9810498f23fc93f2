"""A finished match, watched by someone who has only its link."""

import re

from playwright.sync_api import expect

from game.accounts.names import LONGEST_NAME
from tests.browser.kisarra_page import against_a_bot, button

# The button says "Copied" for two seconds, which a busy machine can spend between two looks.
RECORD_LABEL = """(button) => new MutationObserver(() => { window.said ??= button.textContent; })
  .observe(button, { childList: true })"""


def owners_shown(page):
    expect(page.locator("#kisarra")).to_have_attribute("aria-busy", "false")
    return page.evaluate(
        """async () => {
          const board = await (await moduleOf("kisarra/main.js")).ready;
          return [...new Set(board.surface.scene.pieces.map(({ owner }) => owner))].sort();
        }"""
    )


def test_a_visitor_watches_with_no_fog_and_from_each_side(site, new_page, serious_findings):
    player, visitor = new_page(), new_page(390, 844, touch=True)
    player.emulate_media(reduced_motion="reduce")
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    against_a_bot(player, site, turns=1).press("Send orders")
    expect(player.locator("#reward .reward-figures")).to_be_visible()
    player.get_by_role("link", name="Replay and share").click()
    button(player, "Copy link").evaluate(RECORD_LABEL)
    button(player, "Copy link").click()
    assert player.wait_for_function("() => window.said").json_value() == "Copied"

    visitor.goto(player.evaluate("navigator.clipboard.readText()"))
    sides = visitor.get_by_role("navigation", name="Watch from a side")
    expect(sides.locator("[aria-current]")).to_have_text("No fog")
    assert owners_shown(visitor) == [0, 1]
    expect(visitor.get_by_role("slider", name="Time in the turn")).to_be_visible()
    expect(button(visitor, "Send orders")).to_have_count(0)
    assert serious_findings(visitor) == []

    sides.get_by_role("link", name="Easy bot").tap()
    expect(visitor).to_have_url(re.compile("/1/"))
    assert owners_shown(visitor) == [1]
    button(visitor, "Results").tap()
    expect(visitor.get_by_role("dialog", name="Final leaderboard")).to_contain_text("Easy bot")

    # The longest name that an account can have, in the widest letter.
    chart = player.locator("#score .half").first
    chart.locator("bdi").evaluate(
        "(name, text) => { name.textContent = text; }", "W" * LONGEST_NAME
    )
    assert player.locator("#score").evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
