"""The map's tools and the panels, by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.kisarra_page import against_a_bot, button
from tests.browser.kisarra_staging import facing_a_bot


def test_zones_are_drawn_named_used_and_deleted(server, new_page):
    player = facing_a_bot(server, new_page())
    page, name = player.page, "<b>وادي</b> 谷"
    player.press("Zones")
    player.press("Draw a zone")
    page.get_by_label("Name of the new zone").fill(name)
    corners = [player.near_base(*offset) for offset in ((-20, 20), (40, 20), (10, 50))]
    for corner in [*corners, corners[0]]:
        player.point_at(corner)
    expect(page.get_by_label(f"Name of {name}")).to_have_value(name)
    assert player.scene()["zones"][0]["corners"] == [pytest.approx(c, abs=0.5) for c in corners]

    player.select("Harvester 1")
    player.press("Harvest")
    player.drag(player.near_base(-15, -35), player.near_base(15, -15))
    expect(player.card).to_contain_text("New order: Harvest: Zone 1")
    assert player.scene()["zones"][1]["corners"][::2] == [
        player.near_base(-30, -50),
        player.near_base(30, -10),
    ]

    player.select("Harvester 2")
    player.press("Harvest")
    player.press(name, page.locator("#prompt"))
    expect(player.card).to_contain_text(f"New order: Harvest: {name}")
    player.press(f"Delete {name}")
    expect(player.card).not_to_contain_text("New order")
    assert [zone["name"] for zone in player.scene()["zones"]] == ["Zone 1"]


def test_a_refresh_keeps_typing_and_focus(server, new_page):
    player = facing_a_bot(server, new_page())
    page = player.page
    draw = """async (name) => (await moduleOf("play/match.js"))
      .editDraft({ do: "draw_zone", name, corner: ["5,5", "50,5", "50,50"] })"""
    player.press("Zones")
    page.evaluate(draw, "First")
    field = page.get_by_label("Name of First")
    field.fill("Half typ")
    page.evaluate(draw, "Second")
    expect(page.get_by_label("Name of Second")).to_be_visible()
    expect(field).to_be_focused()
    page.keyboard.type("ed\n")
    expect(page.get_by_label("Name of Half typed")).to_be_visible()


def test_a_box_selects_several_units_that_take_options_together(server, new_page):
    player = facing_a_bot(server, new_page()).skip_replays()
    page = player.page
    page.keyboard.down("Shift")
    player.drag(player.near_base(-25, -25), player.near_base(25, 25))
    page.keyboard.up("Shift")
    expect(player.card.get_by_role("heading")).to_have_text("2 units")
    player.card.get_by_label("Caution").select_option("paranoid")
    expect(page.locator("#units .drafted")).to_have_count(2)
    player.card.get_by_label("Refill on low supplies").uncheck()
    player.press("Send orders")
    player.watch_turn(1)
    page.locator("#units").get_by_role("button", name="Harvester 2").click()
    expect(player.card.get_by_label("Caution")).to_have_value("paranoid")
    expect(player.card.get_by_label("Refill on low supplies")).not_to_be_checked()


def test_a_turn_is_given_by_touch_on_a_phone(server, new_page):
    player = facing_a_bot(server, new_page(width=390, height=780, touch=True), touch=True)
    player.skip_replays()
    page = player.page
    player.press("Open Research")
    page.locator("#research").get_by_role("button", name="Scout Bike").tap()
    expect(page.locator("#status")).to_contain_text("Scout Bike")
    player.press("Research")

    player.select("Harvester 1")
    player.press("Route")
    stops = [player.near_base(-30, -20), player.near_base(30, -20)]
    for stop in stops:
        player.point_at(stop)
    player.press("Done")
    expect(player.card).to_contain_text("New order: Move by 2 points")
    assert player.piece("Harvester 1")["plan"]["stops"] == [pytest.approx(s, abs=1) for s in stops]

    before = player.ask("board.camera.scale")
    fingers = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        points = [{"x": 170 + side * reach, "y": 300} for side in (-1, 1)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert player.ask("board.camera.scale") == pytest.approx(2 * before)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390

    player.press("Send orders")
    player.watch_turn(1)
    expect(page.locator("#news")).to_contain_text("New at your base: Scout Bike")


def test_an_order_is_given_by_keyboard(server, new_page):
    player = facing_a_bot(server, new_page())
    keyboard = player.page.keyboard
    player.page.locator("#units").get_by_role("button", name="Harvester 1").press("Enter")
    expect(button(player.card, "Move")).to_be_visible()
    for key in ("3", "h", "ArrowRight", "ArrowRight", "ArrowUp", "Enter"):
        keyboard.press(key)
    expect(player.card).to_contain_text("New order: Move")
    stops = [stop for piece in player.scene()["pieces"] for stop in piece["plan"]["stops"]]
    assert stops == [pytest.approx(player.near_base(40, -20), abs=0.5)]


def test_with_reduced_motion_a_turn_plays_only_when_asked(server, new_page):
    page = new_page()
    page.emulate_media(reduced_motion="reduce")
    player = facing_a_bot(server, page)
    positions = "board.surface.placed.map(({ piece }) => piece.position).sort()"
    start = player.ask(positions)
    player.ask("board.player.addEventListener('open', () => { window.played = true; })")
    player.press("Send orders")
    player.watch_turn(1)
    assert page.evaluate("() => window.played") is None

    player.press("▶ Replay")
    page.get_by_label("Time in the turn").fill("0")
    expect(button(page, "Play")).to_be_visible()
    assert player.ask(positions) == [pytest.approx(point, abs=0.1) for point in start]
    player.press("Close")
    expect(button(page, "▶ Replay")).to_be_visible()


def test_surrender_takes_a_confirmation_and_sending(server, new_page):
    player = facing_a_bot(server, new_page()).skip_replays()
    player.press("Rivals")
    player.page.get_by_text("Surrender…").click()
    player.press("Yes, add surrender to my orders")
    expect(button(player.page, "Sending now surrenders")).to_be_visible()
    player.press("Send orders")
    expect(player.page.get_by_role("dialog", name="Final leaderboard")).to_be_visible()


def test_an_order_with_two_picks_is_drawn_and_keeps_its_option(site, new_page):
    player = against_a_bot(new_page(), site, found=["artillery"]).skip_replays()
    player.press("Research")
    player.page.locator("#research").get_by_role("button", name="Artillery").click()
    player.press("Send orders")
    player.watch_turn(1)
    player.select("Artillery 1")
    player.press("Suppress")
    player.point_at(player.near_base(20, -20))
    player.point_at(player.near_base(20, 30))
    player.card.get_by_label("Friendly fire").check()
    expect(player.card).to_contain_text("New order: Suppress to the south")
    expect(player.card.get_by_label("Friendly fire")).to_be_checked()
    plan = player.piece("Artillery 1")["plan"]
    assert plan["stops"] == [pytest.approx(player.near_base(20, -20), abs=0.5)]
    assert plan["direction"] == pytest.approx(90, abs=1)


def test_a_box_stays_as_pressed_while_the_change_before_it_is_answered(server, new_page):
    player, held = facing_a_bot(server, new_page()).skip_replays(), []
    page, box = player.page, player.card.get_by_label("Refill on low supplies")
    page.locator("#units").get_by_role("button", name="Harvester 1").click()
    page.route(
        "**/matches/**",
        lambda route: held.append(route) if route.request.method == "POST" else route.fallback(),
    )
    player.card.get_by_label("Caution").select_option("paranoid")
    box.uncheck()
    for count in (1, 2):
        while len(held) < count:
            page.wait_for_timeout(20)
        assert not box.is_checked()
        held[-1].fallback()
    expect(page.locator("#units .drafted")).to_have_count(1)
