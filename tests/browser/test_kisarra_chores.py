"""A turn in few clicks, on a map that stays readable and gives no ending away."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.kisarra_page import button
from tests.browser.kisarra_staging import BASE, StagedMatch, position, unit
from tests.browser.staging import come_to_rest

COUNT_CLICKS = "() => { window.clicks = 0; addEventListener('pointerup', () => clicks++, true); }"


@pytest.mark.parametrize("screen", [(1280, 800, False), (390, 664, True)], ids=["desk", "phone"])
def test_three_orders_a_purchase_and_sending_take_eight_clicks(server, new_page, screen):
    units = {
        "b": unit("patrol_buggy", (50, 110)),
        "t": unit("tank", (90, 110)),
        "s": unit("scout_bike", (130, 110)),
    }
    match = StagedMatch(server, position(units, completed=["tank"]))
    page = new_page(*screen)
    player = match.join(page, screen[2])
    page.evaluate(COUNT_CLICKS)

    player.press("Buy one Tank for 120 kg")
    expect(page.locator("#status .bill")).to_have_text("−120")
    for name, place in (("Patrol Buggy 1", (70, 100)), ("Tank 1", (110, 100))):
        player.select(name)
        player.point_at(place)
        expect(player.card).to_contain_text("New order: Move")
    player.select("Scout Bike 1")
    player.press("Explore", player.card)
    expect(player.card).to_contain_text("New order: Explore")
    come_to_rest(page)
    player.press("Send orders")

    assert page.evaluate("clicks") == 8
    match.passes()
    player.watch_turn(1)
    assert player.piece("Tank 1")["position"] == pytest.approx([110, 100], abs=1)
    assert player.piece("Scout Bike 1")["plan"]["kind"] == "explore"
    assert player.piece("Tank 2")


def test_labels_cover_nothing_and_selecting_leaves_the_map_where_it_is(server, new_page):
    units = {f"t{n}": unit("tank", (BASE[0] - 12 + 12 * n, BASE[1] - 18)) for n in range(3)}
    zones = {name: [[70, 130], [110, 130], [90, 170]] for name in ("One", "Two")}
    page = new_page()
    player = StagedMatch(server, position(units, zones=zones)).join(page)
    before = player.on_screen(BASE)
    page.locator('#units [data-key="t2"]').click()
    expect(player.card).to_contain_text("Tank 3")
    assert player.on_screen(BASE) == before

    labels = player.ask("board.surface.labels")
    pieces = player.ask("board.surface.placed.map(({ at: [x, y] }) => ({ x, y }))")
    assert {"Your base", "Sight 38 km"} <= {label["text"] for label in labels}
    boxes = [*labels, *(piece | {"width": 36, "height": 36} for piece in pieces)]
    for one, other in combinations(boxes, 2):
        beside = 2 * abs(one["x"] - other["x"]) >= one["width"] + other["width"]
        above = 2 * abs(one["y"] - other["y"]) >= one["height"] + other["height"]
        assert beside or above or "text" not in one, (one, other)


def test_the_score_and_the_roster_keep_pace_with_the_playback(server, new_page):
    drive = {"kind": "move", "route": [[90, 250]]}
    units = {
        "v": unit("supply_truck", (90, 170), health=1, order=drive, repairs_itself=False),
        "c": unit("cannon", (60, 150)),
        "prey": unit("freight_truck", (30, 150), 1),
        "gun": unit("cannon", (90, 270), 1),
    }
    match, page = StagedMatch(server, position(units)), new_page()
    player = match.join(page)
    row, score = page.locator('#units [data-key="v"]'), page.locator("#status [data-figure=score]")
    expect(row).to_be_visible()
    player.ask("board.player.addEventListener('open', () => board.player.stopAt(0))")
    player.press("Send orders")
    match.passes()
    expect(page.locator("#kisarra")).to_contain_class("replaying")
    player.ask("board.surface.scene.turn")
    expect(score).to_have_text("0")
    expect(row).to_contain_text("Following its route")

    player.ask("board.player.stopAt(200)")
    expect(row).to_contain_text("Destroyed")
    expect(score).not_to_have_text("0")
    player.press("Close")
    expect(row).to_have_count(0)
    expect(page.locator("#news")).to_contain_text("Lost: Supply Truck, shot from out of sight.")

    player.press("▶ Replay")
    expect(row).to_contain_text("Following its route")
    row.click()
    expect(page.get_by_label("Unit to follow")).to_have_value("v")
    player.ask("board.player.stopAt(200)")
    expect(row).to_contain_text("Destroyed")
    player.press("Close")
    expect(row).to_have_count(0)


def test_on_a_phone_no_button_covers_a_unit_of_a_selected_group(server, new_page):
    places = {"north": (50, 135), "south": (50, 230)}
    match = StagedMatch(server, position({key: unit("tank", at) for key, at in places.items()}))
    player = match.join(new_page(390, 664, touch=True), touch=True)
    player.press("Units")
    player.press("Select all 2")
    expect(player.card).to_contain_text("2 units")
    expect(button(player.page, "Rehearse")).to_be_visible()
    assert all(map(player.shows, places.values()))
