import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.test import RequestFactory
from django.urls import resolve, reverse
from django.utils.html import strip_tags
from msgspec.structs import replace

from game.engine.errors import MalformedOrdersError
from game.games.kisarra.board.board import BOARD
from game.games.kisarra.board.charts import ceiling_of, chart_of
from game.games.kisarra.board.icons import icon_of
from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.rules.designs import KINDS, TYPE_OF, catalogue
from game.games.kisarra.rules.measures import TICKS_PER_HOUR
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.settings import Settings
from game.games.kisarra.rules.state import Tally
from tests.games.kisarra.board.driver import FIELD, SQUARE, Driver, panel_of, unit

MARKUP = "<img src=x>وادي"


def words(html):
    return " ".join(strip_tags(html).split())


def test_the_heading_counts_turns():
    driver = Driver(settings={"turns": 12})
    driver.play()
    assert BOARD.heading(driver.view) == "Turn 2 of 12"


def test_the_score_sheet_has_a_row_for_each_seat():
    driver = Driver(settings={"turns": 1}, stock=1234, frags=56)
    driver.play()
    assert BOARD.score_sheet(driver.view).rows == [("1,234", "56"), ("0", "0")]


def test_the_scene_draws_drafts_and_shows_no_plan_of_a_rival():
    march = {"kind": "move", "route": [[200, 30]]}
    driver = Driver({"t": unit("tank"), "x": unit("tank", 1, (40, 30), order=march)})
    assert driver.scene().pieces[0].idle
    driver.edit("order", command="overwatch", units="t", point="60,60", corner=SQUARE)
    mine, theirs = driver.scene().pieces
    assert (mine.plan.stops, mine.plan.zone, mine.plan.drafted) == (((60, 60),), "Zone 1", True)
    assert not mine.idle
    assert theirs.plan is None


def test_a_unit_whose_zone_is_deleted_shows_as_idle():
    harvest = {"kind": "harvest", "zone": "Field"}
    driver = Driver({"h": unit("harvester", order=harvest)}, zones={"Field": FIELD})
    driver.edit("delete_zone", zone="Field")
    assert "1 idle unit" in words(driver.panel("status"))


def test_an_empty_unit_is_stranded_only_away_from_the_base():
    driver = Driver({"a": unit("tank", at=(5, 5), supplies=0), "b": unit("tank", supplies=0)})
    assert [piece.stranded for piece in driver.scene().pieces] == [False, True]


@pytest.mark.parametrize("name", BOARD.panels)
def test_a_panel_does_not_depend_on_a_hidden_unit(name):
    alone = Driver({"t": unit("tank")})
    watched = Driver({"t": unit("tank"), "x": unit("cannon", 1, (220, 220))})
    assert alone.panel(name, units="x") == watched.panel(name, units="x")


@pytest.mark.parametrize(
    ("name", "selected"),
    [("units", ""), ("zones", ""), ("rivals", ""), ("selection", "h"), ("selection", "x")],
)
def test_names_stay_text(name, selected):
    driver = Driver({"h": unit("harvester"), "x": unit("tank", 1)}, names=("Ann", MARKUP))
    driver.edit("order", command="harvest", units="h", corner=SQUARE, name=MARKUP)
    html = driver.panel(name, units=selected)
    assert "&lt;img src=x&gt;وادي" in html
    assert "<img" not in html


def test_the_card_offers_a_types_orders_and_a_trucks_depots():
    driver = Driver({"s": unit("supply_truck"), "d": unit("depot")})
    driver.edit("go", units="s", point="50,50")
    html = driver.panel("selection", units="s")
    assert re.findall(r'data-command="(\w+)"', html) == [
        "feed",
        "move",
        "route",
        "explore",
        "standby",
    ]
    assert re.findall(r'<option value="(\w+)"', html) == ["base", "d", "0"]


@pytest.mark.parametrize("name", ["selection", "build", "research", "zones", "rivals"])
def test_sent_orders_disable_the_controls(name):
    driver = Driver({"t": unit("tank")})
    assert "<fieldset disabled>" in driver.panel(name, editable=False, units="t")
    assert "<fieldset disabled>" not in driver.panel(name, units="t")


def test_an_unaffordable_build_is_flagged_before_and_after_the_turn():
    cost = catalogue(Settings().default_sight_range)["harvester"].cost
    driver = Driver(stock=cost - 0.2)
    driver.draft = Orders(build={"harvester": 1})
    assert "You are 1 kg short" in words(driver.panel("build"))
    assert "1 kg short" in words(driver.panel("status"))
    driver.play()
    assert "Nothing was built" in words(driver.panel("news"))


def test_research_says_why_a_project_is_locked():
    text = words(Driver(found=["ballistics", "heavy_tank"], completed=["tank"]).panel("research"))
    assert "Locked: complete Artillery or Cannon first." in text
    assert "Locked: complete Armor Technology first." in text
    assert "This turn, by default Brainstorm" in text


def test_the_score_names_the_half_that_holds_it_down():
    assert "Frags hold" in words(Driver(stock=50, frags=10).panel("score"))
    assert "Betirium holds" in words(Driver(stock=10, frags=50).panel("score"))


def test_the_hint_leads_through_the_opening():
    driver = Driver()
    assert "Research the Scout Bike" in words(driver.panel("hint"))
    driver.edit("research", project="scout_bike")
    assert "Press Send orders" in words(driver.panel("hint"))
    driver.play()
    assert "Scout Bike 1 has no job" in words(driver.panel("hint"))


def test_the_news_tells_of_losses_kills_and_research():
    driver = Driver(
        {
            "gun": unit("cannon"),
            "prey": unit("supply_truck", 1, (50, 30), health=1),
            "lost": unit("supply_truck", 0, (150, 150), health=1),
            "x": unit("cannon", 1, (170, 150)),
        }
    )
    driver.edit("research", project="scout_bike")
    driver.play()
    text = words(driver.panel("news"))
    assert "Lost: Supply Truck, shot from out of sight." in text
    assert "Rival units destroyed: Supply Truck." in text
    assert "Research completed: Scout Bike." in text
    assert "New at your base: Scout Bike." in text


def jumps(html):
    """By the text of each line that can be watched: its tick and its point."""
    lines = re.findall(r'data-tick="(\d+)" data-point="([\d.]+),([\d.]+)".*?<span>(.*?)<', html)
    return [(text, int(tick), (float(x), float(y))) for tick, x, y, text in lines]


def test_losses_in_two_places_get_a_line_each_with_its_tick():
    places = [(150, 30), (30, 200)]
    units = {f"lost{n}": unit("supply_truck", 0, at, health=1) for n, at in enumerate(places)}
    units |= {f"x{n}": unit("cannon", 1, (x + 20, y)) for n, (x, y) in enumerate(places)}
    driver = Driver(units)
    driver.play()
    losses = [line for line in jumps(driver.panel("news")) if "Lost: Supply Truck" in line[0]]
    assert sorted(line[1:] for line in losses) == sorted(
        (wreck.tick, wreck.position) for wreck in driver.report.wrecks
    )
    assert len(losses) == 2


def test_a_stranding_is_news_once():
    driver = Driver({"t": unit("supply_truck", supplies=2)})
    driver.edit("order", command="move", units="t", route="200,30")
    driver.play()
    [(text, tick, point)] = jumps(driver.panel("news"))
    assert text == "Stranded: Supply Truck."
    assert tick == pytest.approx(2 * TICKS_PER_HOUR, abs=1)
    assert point == pytest.approx(driver.view.units["t"].position, abs=0.1)
    driver.play()
    assert "Stranded" not in driver.panel("news")


def test_an_older_turn_keeps_its_report():
    driver = Driver({"t": unit("supply_truck", supplies=2)})
    driver.edit("order", command="move", units="t", route="200,30")
    driver.play()
    fresh = jumps(driver.panel("news"))
    driver.state.units["t"].supplies = 10
    driver.play()
    assert "In turn 2" in driver.panel("news")
    assert "In turn 1" in driver.panel("news", turn=1)
    assert jumps(driver.panel("news", turn=1)) == fresh != []


@pytest.mark.parametrize("turn", ["0", "2", "1.5", "soon"])
def test_only_a_played_turn_has_a_report(turn):
    driver = Driver()
    driver.play()
    with pytest.raises(MalformedOrdersError, match="turn"):
        driver.panel("news", turn=turn)


def test_with_no_fog_the_report_names_whose_news_it_is():
    driver = Driver(
        {
            "gun": unit("cannon"),
            "prey": unit("supply_truck", 1, (50, 30), health=1),
            "far": unit(
                "harvester", 1, (150, 150), supplies=1, order={"kind": "move", "route": [[10, 230]]}
            ),
        }
    )
    driver.edit("research", project="scout_bike")
    driver.play()
    html = re.sub("</?bdi>", "", panel_of(driver.review(fog=False), "news"))
    lines = [text for text, _, _ in jumps(html)]
    assert lines == [
        "Ann · Built: Scout Bike.",
        "Ben · Lost: Supply Truck, shot by Ann&#x27;s Cannon.",
        "Ben · Stranded: Harvester.",
    ]
    assert "Stranded" not in panel_of(driver.review(fog=True), "news")


def test_the_score_panel_and_the_gauge_agree_on_the_stock():
    driver = Driver(stock=513.7)
    assert "513 kg" in words(driver.panel("status"))
    assert "513 in stock" in words(driver.panel("score"))


def test_a_rich_field_is_news_with_its_place():
    driver = Driver()
    driver.play()
    driver.report.rich_fields = [(40, (3, 2))]
    assert ("Rich Field found.", 40, (70, 50)) in jumps(driver.panel("news"))


def test_an_enemy_that_leaves_sight_is_reported_and_stays_as_a_dated_marker():
    passing = {"kind": "move", "route": [[130, 230]]}
    driver = Driver(
        {"d": unit("depot", at=(130, 70)), "x": unit("harvester", 1, (130, 10), order=passing)}
    )
    for _ in range(4):
        driver.play()
        if driver.report.turn == 1:
            assert jumps(driver.panel("news"))[0][0] == "Sighted: Harvester."
    assert [(ghost.kind, ghost.turn) for ghost in driver.scene().ghosts] == [("harvester", 1)]


def test_danger_covers_the_ground_under_a_seen_gun_unless_at_peace():
    units = {"s": unit("scout_bike", at=(70, 110)), "x": unit("cannon", 1, (130, 110))}
    driver = Driver(units)
    beside_the_gun, home = 5 * 12 + 5, 0
    assert beside_the_gun in driver.scene().danger
    assert home not in driver.scene().danger
    driver.state.players[0].peace = [1]
    assert driver.scene().danger == []


def test_the_layers_date_each_cell_and_measure_it_from_the_nearest_source():
    driver = Driver({"s": unit("scout_bike"), "d": unit("depot", at=(210, 10))})
    driver.edit("order", command="move", units="s", route="30,230")
    for _ in range(3):
        driver.play()
    scene = driver.scene()
    assert [scene.seen_in_turn[y * 12 + x] for x, y in ((1, 4), (1, 11), (9, 6))] == [1, 3, 0]
    assert [scene.km_to_source[x] for x in (0, 2, 8, 10)] == [0, 40, 40, 0]


def test_a_build_shows_its_effect_on_the_score():
    cost = round(catalogue(Settings().default_sight_range)["harvester"].cost)
    driver = Driver(stock=2 * cost, frags=2 * cost - 10)
    assert f"score −{cost - 10}" in words(driver.panel("build"))
    driver.edit("build", kind="harvester", add="1")
    assert f"Score {2 * cost - 10} → {cost}" in words(driver.panel("build"))
    assert "score ±0" in words(Driver(stock=2 * cost).panel("build"))


def test_a_rolled_design_stands_beside_its_base_values():
    driver = Driver()
    base = driver.view.catalogue["harvester"]
    driver.state.players[0].designs["harvester"] = replace(base, speed=base.speed + 3)
    text = words(driver.panel("build"))
    assert f"{base.speed + 3:g} km/h (base {base.speed:g})" in text
    assert text.count("(base") == 1


def test_a_chart_marks_which_half_held_the_score_down_in_which_turns():
    history = [Tally(50, 0, 0), Tally(90, 10, 10), Tally(40, 100, 40), Tally(200, 100, 100)]
    chart = chart_of(history, ceiling_of([history]))
    assert [(spell.half, spell.first, spell.last) for spell in chart.spells] == [
        ("frags", 1, 2),
        ("betirium", 3, 3),
        ("frags", 4, 4),
    ]
    top, label = chart.levels[-1]
    assert label == "200"
    assert chart.collected.endswith(f",{top}")


def test_rivals_charts_appear_only_when_the_match_is_over():
    driver = Driver(settings={"turns": 2}, names=("Ann", MARKUP))
    driver.play()
    assert driver.panel("score").count('class="chart"') == 1
    driver.play()
    assert driver.panel("score").count('class="chart"') == 2
    assert "&lt;img src=x&gt;" in driver.panel("score")


@pytest.mark.parametrize("viewer", [0, None])
def test_a_review_renders_from_a_side_and_with_no_fog(viewer):
    units = {
        "t": unit("cannon"),
        "x": unit("scout_bike", 1, (60, 30), health=1000, stats={"max_health": 1000}),
    }
    driver = Driver(units, settings={"turns": 1})
    driver.play()
    viewpoint = driver.review(fog=viewer is not None)
    panels = {name: panel_of(viewpoint, name, units="t") for name in BOARD.panels}
    assert panels["score"].count('class="chart"') == 2
    assert "Cannon" in panels["selection"]
    assert ("x" in {piece.id for piece in BOARD.scene(viewpoint).pieces}) == (viewer is None)


def test_an_offer_of_peace_can_be_accepted_from_the_panel():
    driver = Driver()
    driver.play(rival=Orders(diplomacy={0: "peace"}))
    assert "Accept peace" in driver.panel("rivals")
    driver.edit("diplomacy", seat="1", stance="peace")
    driver.play()
    assert "Peace began with Ben." in driver.panel("news")
    assert "Declare war" in driver.panel("rivals")


def test_every_kind_has_art():
    art = Path(finders.find("kisarra/art.svg")).read_text()
    needed = {symbol for kind in KINDS for symbol in icon_of(kind, 0).symbols}
    assert needed <= set(re.findall(r'<symbol id="(\w+)"', art))


def test_the_manual_covers_every_unit_and_order_with_the_rules_figures():
    url = reverse("lobby:manual", args=["kisarra"])
    html = resolve(url).func(RequestFactory().get(url), "kisarra").content.decode()
    anchors = set(re.findall(r'id="([\w-]+)"', html))
    assert {f"unit-{TYPE_OF[kind]}" for kind in KINDS} <= anchors
    assert {f"order-{command.kind}" for command in COMMANDS.values()} <= anchors
    assert set(re.findall(r'href="#([\w-]+)"', html)) <= anchors
    for kind, stats in catalogue(Settings().default_sight_range).items():
        row = re.search(rf'id="figures-{kind}".*?</tr>', html, re.DOTALL)[0]
        assert f"{stats.cost:g} {stats.max_health:g} {stats.speed:g}" in words(row)


def test_the_manual_leaves_no_figure_blank(settings):
    engine = settings.TEMPLATES[0]
    options = engine["OPTIONS"] | {"string_if_invalid": "BLANK(%s)"}
    settings.TEMPLATES = [engine | {"OPTIONS": options}]
    url = reverse("lobby:manual", args=["kisarra"])
    html = resolve(url).func(RequestFactory().get(url), "kisarra").content.decode()
    assert re.findall(r"BLANK\(.*?\)", html[html.index("<article>") :]) == []
