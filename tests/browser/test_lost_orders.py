"""What a player has shown to mean is kept, or they are asked. And a key works on any layout."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.kisarra_page import button
from tests.browser.kisarra_staging import StagedMatch, position, unit
from tests.browser.staging import Staged, come_to_rest, expect_step
from tests.browser.test_starfall import POSITION, place
from tests.games.hotciv.rules.sandbox import drawn as hotciv_drawn
from tests.games.shapes.rules.sandbox import drawn as shapes_drawn

DRAFT = re.compile("/draft/")
ARMY = {"t": unit("tank", (90, 190)), "c": unit("artillery", (50, 190))}
KEY = """(options) => (document.activeElement ?? document.body).dispatchEvent(
  new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...options }))"""


def slow_double_click(page, target, between):
    target.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        between()


@pytest.fixture
def kisarra(server, new_page):
    match = StagedMatch(server, position(ARMY))
    player = match.join(new_page(tolerate="net::ERR_"))
    player.match = match
    return player


@pytest.fixture
def starfall(server, new_page):
    match = Staged(server, "starfall", ["Ann", "easy"], position=POSITION)
    return match.open(new_page(tolerate="net::ERR_"))


def choose(player, kind):
    piece = next(piece for piece in player.scene()["pieces"] if piece["kind"] == kind)
    player.select(piece["name"])
    return piece["name"]


def start_order(player, tool):
    player.card.locator(f"[data-picks*='\"{tool}\"']").first.click()


def test_sending_keeps_a_route_whose_points_are_picked(kisarra):
    name = choose(kisarra, "tank")
    start_order(kisarra, "route")
    kisarra.point_at((90, 260))
    kisarra.press("Send orders")
    expect(button(kisarra.page, "Take back")).to_be_visible()
    kisarra.match.passes()
    kisarra.expect_turn(2)
    assert kisarra.piece(name)["position"][1] > 200


def test_sending_asks_about_an_order_that_cannot_be_given_yet(kisarra):
    page = kisarra.page
    kisarra.press("Zones")
    kisarra.press("Draw a zone")
    kisarra.point_at((90, 260))
    kisarra.press("Send orders")
    expect(page.get_by_role("dialog", name="“New zone” is not finished")).to_be_visible()
    kisarra.press("Go back")
    for corner in ((130, 260), (130, 220)):
        kisarra.point_at(corner)
    kisarra.press("Send orders")
    expect(button(page, "Take back")).to_be_visible()
    assert len(kisarra.scene()["zones"][0]["corners"]) == 3


def test_a_double_click_on_a_firing_position_does_not_also_give_the_direction(kisarra):
    choose(kisarra, "artillery")
    start_order(kisarra, "direction")
    kisarra.page.mouse.dblclick(*kisarra.on_screen((90, 260)))
    assert kisarra.ask("board.ordering.tool?.pick.tool") == "direction"


def test_orders_given_offline_are_shown_as_not_saved_and_outlast_a_reload(kisarra):
    page = kisarra.page
    kisarra.press("Build")
    more = button(page, "One Harvester more")
    expect(more).to_be_visible()
    page.route(DRAFT, lambda route: route.abort())
    place_before = more.bounding_box(), page.locator("#board").bounding_box()
    more.click(click_count=3)
    expect(page.locator("#unsaved")).to_contain_text("3 changes are not saved")
    assert (more.bounding_box(), page.locator("#board").bounding_box()) == place_before
    expect(page.get_by_label("Harvester count", exact=True)).to_have_value("0")

    page.once("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator("#unsaved")).to_contain_text("3 changes are not saved")
    page.unroute(DRAFT)
    expect(page.locator("#unsaved")).to_be_hidden()
    kisarra.press("Build")
    expect(page.get_by_label("Harvester count", exact=True)).to_have_value("3")


def test_a_change_that_missed_its_turn_is_reported_until_it_is_dismissed(kisarra):
    page = kisarra.page
    kisarra.press("Build")
    page.route(DRAFT, lambda route: route.abort())
    kisarra.press("One Harvester more")
    expect(page.locator("#unsaved")).to_be_visible()
    kisarra.match.passes(0)
    kisarra.match.passes(1)
    kisarra.expect_turn(2)
    page.unroute(DRAFT)
    expect(page.locator("#lost")).to_contain_text("Not saved. That was meant for turn 1")
    kisarra.press("OK")
    expect(page.locator("#lost")).to_be_hidden()


def test_undo_works_on_a_russian_layout_and_a_composed_word_does_not_save_a_zone(kisarra):
    page = kisarra.page
    kisarra.press("Zones")
    kisarra.press("Draw a zone")
    for corner in ((90, 260), (130, 260), (130, 220)):
        kisarra.point_at(corner)
    page.get_by_label("Name of the new zone").fill("たに")
    page.evaluate(KEY, {"key": "Enter", "isComposing": True})
    page.evaluate(KEY, {"key": "Enter", "keyCode": 229})
    expect(page.locator("#prompt")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Name of たに")).to_be_visible()
    kisarra.ask("null")
    page.evaluate(KEY, {"key": "я", "code": "KeyZ", "ctrlKey": True})
    expect(page.get_by_label("Name of たに")).to_be_hidden()


def test_sending_asks_about_a_previewed_route_and_can_order_it(starfall):
    page = starfall
    page.evaluate(KEY, {"key": "т", "code": "KeyN"})
    expect(page.locator("#voyage")).to_be_visible()
    page.mouse.click(*place(page, "near"))
    button(page, "Send orders").click()
    expect(page.get_by_role("dialog", name="route to Near is not ordered")).to_be_visible()
    button(page, "Order it and send").click()
    expect_step(page, 2)
    page.keyboard.press("f")
    expect(page.locator("#panel")).to_contain_text("Reaches Near")


def test_a_double_click_removes_one_ship_from_a_queue(starfall):
    page = starfall
    page.mouse.click(*place(page, "home"))
    page.get_by_role("button", name="Queue a cruiser").click(click_count=3)
    queue = page.get_by_role("list", name="Build queue").get_by_role("listitem")
    expect(queue).to_have_count(3)
    remove = queue.first.get_by_role("button", name="Remove")
    slow_double_click(page, remove, lambda: expect(queue).to_have_count(2))
    page.reload()
    page.mouse.click(*place(page, "home"))
    expect(queue).to_have_count(2)


def test_a_choice_that_is_not_saved_leaves_the_screen_and_can_be_discarded(starfall):
    page = starfall
    page.mouse.click(*place(page, "home"))
    new_ships = page.get_by_label("New ships")
    held = new_ships.input_value()
    page.route(DRAFT, lambda route: route.abort())
    new_ships.select_option(index=1)
    expect(page.locator("#unsaved")).to_contain_text("1 change is not saved")
    expect(new_ships).to_have_value(held)
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Discard").click()
    expect(page.locator("#lost")).to_contain_text("may have arrived")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.unroute(DRAFT)
    button(page, "Send orders").click()
    expect_step(page, 2)
    expect(page.locator("#lost")).to_be_hidden()
    page.mouse.click(*place(page, "home"))
    expect(new_ships).to_have_value(held)


def test_a_double_click_does_not_send_a_second_unit_into_a_lost_battle(server, new_page):
    start = hotciv_drawn("oC oL oa o oc\no  oL o  o o") | {"dice": [1, 6, 1, 6]}
    page = Staged(server, "hotciv", ["Ann", "Bob"], position=start).open(new_page())
    page.locator('[data-square="0,1"]').click()
    enemy = page.locator('[data-square="0,2"][data-play]')
    slow_double_click(page, enemy, lambda: expect_step(page, 2))
    come_to_rest(page)
    page.reload()
    expect_step(page, 2)


def test_a_double_tap_buys_one_troop(server, new_page):
    start = shapes_drawn("H . .\n. . .\n. . h", points=[11, 0])
    page = Staged(server, "shapes", ["Ann", "Bob"], position=start).open(new_page(390, 664, True))
    page.locator('[data-square="0,0"]').tap()
    box = page.locator('[data-square="0,1"][data-play]').bounding_box()
    finger, began = page.context.new_cdp_session(page), time.time()
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    # The taps carry their own times, which a busy machine cannot stretch.
    for after in (0, 0.22):
        for kind, points in (("touchStart", [middle]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": began + after}
            finger.send("Input.dispatchTouchEvent", touch)
        expect_step(page, 2)
    come_to_rest(page)
    page.reload()
    expect(page.locator(".sh-points b")).to_have_text("9")


def test_leaving_with_a_change_on_its_way_asks_first(kisarra):
    page, held = kisarra.page, []
    kisarra.press("Build")
    page.route(DRAFT, lambda route: held.append(route))
    kisarra.press("One Harvester more")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_a_closed_panel_does_not_offer_the_last_turn(kisarra):
    kisarra.press("Build")
    expect(kisarra.page.locator("#build .ledger")).to_be_visible()
    kisarra.press("Zones")
    kisarra.match.passes(0)
    kisarra.match.passes(1)
    kisarra.expect_turn(2)
    expect(kisarra.page.locator("#build")).to_be_empty()


def test_leaving_a_previewed_route_says_that_it_was_not_ordered(starfall):
    page = starfall
    page.mouse.click(*place(page, "a"))
    expect(page.locator("#voyage")).to_be_visible()
    page.mouse.click(*place(page, "near"))
    expect(page.locator("[data-send]")).to_be_visible()
    button(page, "Colonies").click()
    expect(page.locator("#toasts")).to_contain_text("That route was not ordered.")


def test_a_pick_outlasts_a_slow_move_and_end_turn_waits_for_the_board(server, new_page):
    start, held = hotciv_drawn("oC oL o  o oc\noL o  oL o o"), []
    page = Staged(server, "hotciv", ["Ann", "Bob"], position=start).open(new_page())
    page.locator('[data-square="0,1"]').click()
    page.route(re.compile("/act/"), lambda route: held.append(route))
    page.locator('[data-square="0,2"][data-play]').click()
    page.locator('[data-square="1,2"]').click()
    button(page, "End turn").click()
    expect(page.locator("#toasts")).to_contain_text("still catching up")
    held[0].continue_()
    expect_step(page, 2)
    expect(page.locator('[data-square="1,2"]')).to_have_attribute("aria-pressed", "true")


def test_a_pick_that_cannot_be_fetched_says_so_and_shows_once_it_can(starfall):
    page = starfall
    page.context.set_offline(True)
    button(page, "Research").click()
    expect(page.locator("#toasts")).to_contain_text("did not answer")
    page.context.set_offline(False)
    expect(button(page, "Study Physics")).to_be_visible()
