"""Routes, zones, rehearsal, replay and accessibility, on staged positions."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.kisarra_page import button
from tests.browser.kisarra_staging import BASE, StagedMatch, position, unit
from tests.server import wait_until

STEADY = {"speed": 15, "supply_tank": 60}
ARMY = {"t": unit("tank", (110, 130), stats=STEADY), "h": unit("harvester", BASE)}
SKIRMISH = ARMY | {
    "c": unit("cannon", (90, 70)),
    "x": unit("supply_truck", (110, 50), owner=1, health=1),
    "dry": unit(
        "patrol_buggy", (50, 190), supplies=1, order={"kind": "move", "route": [[50, 310]]}
    ),
}
DEPOSIT = {"3,6": {"amount": 120}}
PHONE = {"width": 390, "height": 780, "touch": True}


def stops_become(player, name, stops):
    wanted = [pytest.approx(stop, abs=1) for stop in stops]
    shown = "board.surface.scene.pieces.find(({ name }) => name === argument).plan"
    wait_until(
        lambda: (plan := player.ask(shown, name))["stops"] == wanted and plan.get("trip"),
        f"{name} is bound for {stops}",
    )


def play_turn(match, player, turn):
    match.passes()
    player.press("Send orders")
    player.watch_turn(turn)


def test_a_route_is_previewed_edited_undone_and_redone(server, new_page):
    player = StagedMatch(server, position(ARMY)).join(new_page())
    page = player.page
    player.select("Tank 1")
    player.press("Move")
    expect(page.locator("#prompt").get_by_role("link", name="More on Move")).to_have_attribute(
        "href", page.get_by_role("link", name="How to play").get_attribute("href") + "#order-move"
    )
    page.mouse.move(*player.on_screen((190, 130)))
    preview = wait_until(lambda: player.ask("board.ordering.tool.preview.trips.t"), "a preview")
    assert min(y for _, y in preview["legs"][0]) < 100
    player.point_at((190, 130))
    expect(player.card).to_contain_text("Arrives in turn")

    player.drag((190, 130), (110, 50))
    stops_become(player, "Tank 1", [(110, 50)])
    player.drag((110, 90), (70, 90))
    stops_become(player, "Tank 1", [(70, 90), (110, 50)])
    player.point_at((110, 50))
    player.press("Remove point")
    player.press("Done")
    stops_become(player, "Tank 1", [(70, 90)])

    player.press("Undo")
    stops_become(player, "Tank 1", [(70, 90), (110, 50)])
    page.keyboard.press("Control+z")
    stops_become(player, "Tank 1", [(110, 50)])
    player.press("Redo")
    stops_become(player, "Tank 1", [(70, 90), (110, 50)])


def test_a_zone_is_painted_and_its_shape_edited(server, new_page):
    player = StagedMatch(server, position(ARMY)).join(new_page())
    player.press("Zones")
    player.press("Draw a zone")
    player.press("Paint")
    player.drag((50, 70), (90, 70))
    player.drag((90, 90), (90, 110))
    player.point_at((130, 110))
    player.press("Back")
    player.press("Done")
    player.press("Edit Zone 1")
    painted = [[40, 60], [100, 60], [100, 120], [80, 120], [80, 80], [40, 80]]
    assert player.scene()["zones"][0]["corners"] == painted

    player.drag((40, 60), (30, 50))
    player.point_at((80, 80))
    player.press("Remove point")
    player.press("Done")
    edited = [pytest.approx(c, abs=0.5) for c in ([30, 50], *painted[1:4], painted[5])]
    wait_until(lambda: player.scene()["zones"][0]["corners"] == edited, "the zone is edited")


def test_a_zone_in_the_panel_can_be_used_while_the_map_is_still_fetching_it(server, new_page):
    player, held = StagedMatch(server, position(ARMY)).join(new_page()), []
    page, prompt = player.page, player.page.locator("#prompt")
    draw = """async (name) => (await moduleOf("play/match.js"))
      .editDraft({ do: "draw_zone", name, corner: ["5,5", "50,5", "50,50"] })"""

    def draw_unseen(name):
        page.evaluate(draw, name)
        expect(button(page, f"Edit {name}")).to_be_visible()

    def let_the_scene_in():
        wait_until(lambda: page.evaluate("true") and held, "the scene is asked for")
        held.pop().continue_()

    player.select("Harvester 1")
    player.press("Zones")
    # Left out of the change's answer, and then refused together, the parts are asked for singly.
    page.route(
        re.compile("/draft/"),
        lambda route: route.continue_(headers=route.request.headers | {"match-parts": ""}),
    )
    page.route(re.compile("/parts/"), lambda route: route.fulfill(body="Not now"))
    page.route(re.compile("/scene/$"), lambda route: held.append(route))
    draw_unseen("First")
    player.press("Harvest")
    let_the_scene_in()
    expect(button(prompt, "First")).to_be_visible()

    draw_unseen("Second")
    player.press("Edit Second")
    let_the_scene_in()
    expect(prompt).to_contain_text("Edit Second")


def test_layers_and_danger_change_the_picture(server, new_page):
    units = {"s": unit("scout_bike", (70, 110)), "x": unit("cannon", (130, 110), owner=1)}
    player = StagedMatch(server, position(units, DEPOSIT)).join(new_page())
    page = player.page

    def tint(point):
        spot = "board.camera.toScreen(argument)"
        return tuple(
            player.ask(f"[...board.surface.context.getImageData(...{spot}, 1, 1).data]", point)
        )

    remembered, under_the_gun = (163, 217), (123, 137)
    assert tint(remembered)[3] == tint(under_the_gun)[3] == 0
    tints = set()
    for name in ("Betirium", "Last seen", "Supply reach"):
        page.keyboard.press("l")
        expect(page.get_by_role("radio", name=name)).to_be_checked()
        tints.add(tint(remembered))
    assert len(tints) == 3
    expect(page.locator("#layers")).to_contain_text("Supplies that Scout Bike 1 needs")
    player.press("Layers")
    player.select("Scout Bike 1")
    red, green, _, opacity = tint(under_the_gun)
    assert opacity > 0
    assert red > 2 * green


def test_a_rehearsal_foretells_the_turn_and_changes_nothing(server, new_page):
    match = StagedMatch(server, position(ARMY))
    player = match.join(new_page())
    page = player.page
    player.select("Tank 1")
    page.mouse.click(*player.on_screen((190, 170)), button="right")
    expect(player.card).to_contain_text("New order: Move")
    before = player.scene()

    player.press("Rehearse")
    expect(page.get_by_text("Forecast", exact=True)).to_be_visible()
    expect(page.locator('[data-replay="turn"]')).to_have_text("Turn 3")
    # From here on a turn waits to be played, and cannot run on into the next.
    page.emulate_media(reduced_motion="reduce")
    for turn in (2, 1):
        player.press("Earlier turn")
        expect(page.locator('[data-replay="turn"]')).to_have_text(f"Turn {turn}")
    page.get_by_label("Time in the turn").fill("200")
    foretold = player.ask("board.surface.moment.pieces.find(({ id }) => id === 't').position")
    player.press("Close")
    assert player.scene() == before

    play_turn(match, player, 1)
    assert math.dist(foretold, ARMY["t"]["position"]) > 50
    assert player.piece("Tank 1")["position"] == pytest.approx(foretold, abs=0.1)


def test_the_report_jumps_to_place_and_tick_where_units_give_reasons(server, new_page):
    match = StagedMatch(server, position(SKIRMISH, DEPOSIT))
    player = match.join(new_page())
    page = player.page
    expect(button(page, "Patrol Buggy 1 will strand")).to_be_visible()
    play_turn(match, player, 1)

    line = page.locator("#news").get_by_role("button", name="Stranded: Patrol Buggy")
    tick = line.get_attribute("data-tick")
    line.click()
    expect(button(page, "Play")).to_be_visible()
    expect(page.get_by_label("Time in the turn")).to_have_value(tick)
    stranded = player.piece("Patrol Buggy 1")["position"]
    assert player.ask("board.camera.toMap(board.camera.clearCentre)") == pytest.approx(
        stranded, abs=1
    )

    reason = page.locator('[data-replay="reason"]')
    player.point_at(stranded)
    expect(reason).to_have_text("Out of supplies")
    page.get_by_label("Time in the turn").fill("5")
    expect(reason).to_have_text("Following its route")
    page.get_by_label("Time in the turn").fill("40")
    expect(page.locator('#units [data-reason="h"]')).to_have_text("Digging")
    page.get_by_label("Unit to follow").select_option(label="Harvester 1")
    expect(reason).to_have_text("Digging")

    player.press("Close")
    player.press("Hide the report")
    player.press("Report")
    expect(line).to_be_visible()


def test_older_turns_keep_their_reports_and_name_the_dead(server, new_page, serious_findings):
    doomed = {"d": unit("supply_truck", (170, 250), health=1), "x": unit("cannon", (190, 250), 1)}
    match, page = StagedMatch(server, position(ARMY | doomed)), new_page()
    page.emulate_media(reduced_motion="reduce")
    player = match.join(page)
    for turn in (1, 2):
        play_turn(match, player, turn)
    player = match.join(page)
    expect(button(page, "Later report")).to_be_disabled()
    assert serious_findings(page) == []
    player.press("Earlier report")
    page.locator("#news").get_by_role("button", name="Lost: Supply Truck").click()
    expect(page.locator('[data-replay="turn"]')).to_have_text("Turn 1")
    expect(page.get_by_label("Unit to follow").locator('[value="d"]')).to_have_text(
        "Supply Truck 1"
    )
    player.press("Later turn")
    expect(page.get_by_role("heading", name="In turn 2")).to_be_visible()
    player.press("Close")
    player.press("Earlier report")
    expect(page.get_by_role("heading", name="In turn 1")).to_be_visible()
    play_turn(match, player, 3)


def test_a_type_is_selected_by_double_click_by_key_and_from_the_roster(server, new_page):
    others = {"u": unit("heavy_tank", (50, 110)), "x": unit("tank", (110, 170), owner=1)}
    player = StagedMatch(server, position(ARMY | others)).join(new_page())
    page = player.page

    def expect_both_tanks():
        expect(player.card.get_by_role("heading")).to_have_text("2 units")
        assert sorted(player.ask("board.selection.ids")) == ["t", "u"]
        page.keyboard.press("Escape")
        expect(player.card).to_be_hidden()

    page.mouse.dblclick(*player.on_screen(ARMY["t"]["position"]))
    expect_both_tanks()
    player.select("Heavy Tank 2")
    page.keyboard.press("t")
    expect_both_tanks()
    player.press("Select all 2")
    expect_both_tanks()


def test_a_forecast_shows_the_zones_and_a_past_turn_does_not(server, new_page):
    zones = {"North": [[20, 60], [80, 60], [80, 100], [20, 100]]}
    match, page = StagedMatch(server, position(ARMY, zones=zones)), new_page()
    page.emulate_media(reduced_motion="reduce")
    player = match.join(page)
    play_turn(match, player, 1)
    opacity = "board.surface.context.getImageData(...board.camera.toScreen([43, 87]), 1, 1).data[3]"
    for name, drawn in (("Rehearse", True), ("▶ Replay", False)):
        player.press(name)
        expect(button(page, "Play")).to_be_visible()
        assert (player.ask(opacity) > 0) == drawn
        player.press("Close")


def test_on_a_phone_a_tapped_unit_comes_out_from_under_its_card(server, new_page):
    match = StagedMatch(server, position({"t": unit("tank", (90, 230))}))
    player = match.join(new_page(**PHONE), touch=True)
    player.press("Hide hints")
    player.select("Tank 1")
    assert player.shows((90, 230))


def test_a_whole_turn_is_given_by_keyboard_alone(server, new_page):
    match = StagedMatch(server, position(ARMY))
    player = match.join(new_page()).skip_replays()
    page = player.page

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    def tab_to(target):
        expect(target).to_be_visible()
        wait_until(
            lambda: keys("Tab") or target.evaluate("(it) => it === document.activeElement"),
            "Tab reaches it",
        )
        keys("Enter")

    keys("n")
    expect(button(player.card, "Route")).to_be_visible()
    keys("3", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft", "ArrowLeft", "Enter", "d")
    stops_become(player, "Tank 1", [(110, 90), (70, 90)])
    keys("e", "e", "e", "ArrowUp", "Enter", "d")
    stops_become(player, "Tank 1", [(110, 90), (70, 70)])

    tab_to(button(page, "Build"))
    tab_to(button(page, "One Harvester more"))
    tab_to(button(page, "Research"))
    tab_to(page.locator("#research").get_by_role("button", name="Scout Bike"))
    expect(page.locator("#status")).to_contain_text("Scout Bike")
    keys("r")
    expect(page.get_by_text("Forecast", exact=True)).to_be_visible()
    keys("Escape")
    match.passes()
    keys("Control+Enter")
    player.watch_turn(1)
    expect(page.locator("#news")).to_contain_text("Research completed: Scout Bike")
    assert player.piece("Tank 1")["position"] == pytest.approx([70, 70], abs=1)
    assert player.piece("Harvester 2")["kind"] == "harvester"


def test_a_whole_turn_is_given_by_touch_at_390_px(server, new_page):
    match = StagedMatch(server, position(ARMY, DEPOSIT))
    player = match.join(new_page(**PHONE), touch=True)
    page = player.page
    player.select("Harvester 1")
    player.press("Harvest")
    player.press("Paint")
    player.drag((50, 130), (70, 130))
    player.press("Done")
    expect(player.card).to_contain_text("New order: Harvest: Zone 1")

    player.press("1 idle unit")
    player.press("Move")
    player.point_at((110, 90))
    stops_become(player, "Tank 1", [(110, 90)])
    player.drag((110, 90), (70, 90))
    stops_become(player, "Tank 1", [(70, 90)])
    player.press("Undo")
    stops_become(player, "Tank 1", [(110, 90)])
    player.press("Build")
    player.press("One Harvester more")
    player.press("Build")
    player.press("Rehearse")
    player.press("Close")
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390

    play_turn(match, player, 1)
    expect(page.locator("#news")).to_contain_text("New at your base: Harvester")
    assert player.piece("Tank 1")["position"] == pytest.approx([110, 90], abs=1)
    assert player.scene()["zones"][0]["corners"] == [[40, 120], [80, 120], [80, 140], [40, 140]]


def test_with_reduced_motion_nothing_plays_until_asked(server, new_page):
    match, page = StagedMatch(server, position(SKIRMISH)), new_page()
    page.emulate_media(reduced_motion="reduce")
    player = match.join(page)
    player.press("Rehearse")
    expect(button(page, "Play")).to_be_visible()
    assert player.ask("[board.player.turn, board.player.tick]") == [1, 0]
    player.press("Close")
    play_turn(match, player, 1)
    line = page.locator("#news").get_by_role("button", name="Rival units destroyed")
    tick = line.get_attribute("data-tick")
    player.ask(
        "board.player.addEventListener('open', () => { window.opened = board.player.tick; })"
    )
    line.click()
    expect(button(page, "Play")).to_be_visible()
    assert page.evaluate("() => String(window.opened)") == tick


def test_a_shared_replay_plays_on_from_turn_one_and_charts_everyone(
    server, new_page, serious_findings
):
    match = StagedMatch(server, position(SKIRMISH), turns=2)
    player = match.join(new_page()).skip_replays()
    play_turn(match, player, 1)
    match.passes(0)
    match.passes(1)
    page = new_page()
    page.emulate_media(reduced_motion="reduce")
    for url in match.shared_replays()[:2]:
        page.goto(url)
        expect(page.locator('[data-replay="turn"]')).to_have_text("Turn 1")
        expect(page.locator("#news").get_by_role("button", name="Stranded: Patrol")).to_be_visible()
        button(page, "Play").click()
        expect(page.locator('[data-replay="turn"]')).to_have_text("Turn 2")
        expect(page.get_by_role("heading", name="In turn 2")).to_be_visible()
        expect(page.locator("#score .chart")).to_have_count(2)
        expect(page.locator("[data-tab]")).to_have_text(["Score"])
        expect(button(page, "Play")).to_be_visible()
    assert serious_findings(page) == []


@pytest.mark.parametrize("window", [{}, PHONE], ids=["desktop", "phone"])
def test_the_match_page_has_no_serious_axe_finding(server, new_page, serious_findings, window):
    match = StagedMatch(
        server, position(SKIRMISH, DEPOSIT, zones={"North": [[5, 5], [50, 5], [50, 50]]})
    )
    page = new_page(**window)
    page.emulate_media(reduced_motion="reduce")
    player = match.join(page, touch=bool(window))
    play_turn(match, player, 1)
    player.press("Layers")
    assert serious_findings(page) == []
    player.press("Layers")

    for tab in ("Build", "Research", "Zones", "Score", "Rivals", "Units"):
        player.press(tab)
        expect(page.locator(f"#{tab.lower()} > *").first).to_be_visible()
        if tab == "Research":
            page.locator("#research").get_by_role("button", name="Heavy").click()
            expect(button(page, "Remove number 3")).to_be_visible()
        assert serious_findings(page) == []

    page.locator("#units").get_by_role("button", name="Tank 1").click()
    page.get_by_text("Settings, figures and help").click()
    assert serious_findings(page) == []
    player.press("Route")
    assert serious_findings(page) == []
    player.press("Cancel")
    player.press("Rehearse")
    expect(button(page, "Play")).to_be_visible()
    assert serious_findings(page) == []
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Commanding")).to_be_visible()
    assert serious_findings(page) == []

    page.goto(server.url + page.locator("#help a").get_attribute("href"))
    expect(page.get_by_role("heading", name="Rehearsal and replay")).to_be_visible()
    page.locator("#figures-tank td").last.scroll_into_view_if_needed()
    expect(page.locator("#figures-tank th")).to_be_in_viewport(ratio=0.9)
    assert serious_findings(page) == []
