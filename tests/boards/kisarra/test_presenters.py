import re
from pathlib import Path

import pytest
from django.conf import settings
from django.test import RequestFactory
from django.urls import resolve, reverse
from django.utils.html import strip_tags

from game.boards.kisarra.board import BOARD
from game.boards.kisarra.icons import icon_of
from game.boards.kisarra.order_menu import COMMANDS
from game.rulesets.kisarra.designs import KINDS, TYPE_OF, catalogue
from game.rulesets.kisarra.orders import Orders
from game.rulesets.kisarra.settings import Settings
from tests.boards.kisarra.table import FIELD, SQUARE, Table, unit

MARKUP = "<img src=x>وادي"


def words(html):
    return " ".join(strip_tags(html).split())


def test_the_heading_counts_turns():
    table = Table(settings={"turns": 12})
    table.play()
    assert BOARD.heading(table.view) == "Turn 2 of 12"


def test_the_score_sheet_has_a_row_for_each_seat():
    table = Table(settings={"turns": 1}, stock=1234, frags=56)
    table.play()
    assert BOARD.score_sheet(table.view).rows == [("1,234", "56"), ("0", "0")]


def test_the_scene_draws_drafts_and_shows_no_plan_of_a_rival():
    march = {"kind": "move", "route": [[200, 30]]}
    table = Table({"t": unit("tank"), "x": unit("tank", 1, (40, 30), order=march)})
    assert table.scene().pieces[0].idle
    table.edit("order", command="overwatch", units="t", point="60,60", corner=SQUARE)
    mine, theirs = table.scene().pieces
    assert (mine.plan.stops, mine.plan.zone, mine.plan.drafted) == (((60, 60),), "Zone 1", True)
    assert not mine.idle
    assert theirs.plan is None


def test_a_unit_whose_zone_is_deleted_shows_as_idle():
    harvest = {"kind": "harvest", "zone": "Field"}
    table = Table({"h": unit("harvester", order=harvest)}, zones={"Field": FIELD})
    table.edit("delete_zone", zone="Field")
    assert "1 idle unit" in words(table.panel("status"))


def test_an_empty_unit_is_stranded_only_away_from_the_base():
    table = Table({"a": unit("tank", at=(5, 5), supplies=0), "b": unit("tank", supplies=0)})
    assert [piece.stranded for piece in table.scene().pieces] == [False, True]


@pytest.mark.parametrize("name", BOARD.panels)
def test_a_panel_does_not_depend_on_a_hidden_unit(name):
    alone = Table({"t": unit("tank")})
    watched = Table({"t": unit("tank"), "x": unit("cannon", 1, (220, 220))})
    assert alone.panel(name, units="x") == watched.panel(name, units="x")


@pytest.mark.parametrize(
    ("name", "selected"),
    [("units", ""), ("zones", ""), ("rivals", ""), ("selection", "h"), ("selection", "x")],
)
def test_names_stay_text(name, selected):
    table = Table({"h": unit("harvester"), "x": unit("tank", 1)}, names=("Ann", MARKUP))
    table.edit("order", command="harvest", units="h", corner=SQUARE, name=MARKUP)
    html = table.panel(name, units=selected)
    assert "&lt;img src=x&gt;وادي" in html
    assert "<img" not in html


def test_the_card_offers_a_types_orders_and_a_trucks_depots():
    table = Table({"s": unit("supply_truck"), "d": unit("depot")})
    table.edit("go", units="s", point="50,50")
    html = table.panel("selection", units="s")
    assert re.findall(r'data-command="(\w+)"', html) == ["feed", "move", "route", "standby"]
    assert re.findall(r'<option value="(\w+)"', html) == ["base", "d"]


@pytest.mark.parametrize("name", ["selection", "build", "research", "zones", "rivals"])
def test_sent_orders_disable_the_controls(name):
    table = Table({"t": unit("tank")})
    assert "<fieldset disabled>" in table.panel(name, editable=False, units="t")
    assert "<fieldset disabled>" not in table.panel(name, units="t")


def test_an_unaffordable_build_is_flagged_before_and_after_the_turn():
    cost = catalogue(Settings().default_sight_range)["harvester"].cost
    table = Table(stock=cost - 0.2)
    table.edit("build", kind="harvester", add="1")
    assert "You are 1 kg short" in words(table.panel("build"))
    assert "1 kg short" in words(table.panel("status"))
    table.play()
    assert "Nothing was built" in words(table.panel("news"))


def test_research_says_why_a_project_is_locked():
    text = words(Table(found=["ballistics", "heavy_tank"], completed=["tank"]).panel("research"))
    assert "Locked: complete Artillery or Cannon first." in text
    assert "Locked: complete Armor Technology first." in text
    assert "Brainstorm By default" in text


def test_the_score_names_the_half_that_holds_it_down():
    assert "Frags hold" in words(Table(stock=50, frags=10).panel("score"))
    assert "Betirium holds" in words(Table(stock=10, frags=50).panel("score"))


def test_the_hint_leads_through_the_opening():
    table = Table()
    assert "Research the Scout Bike" in words(table.panel("hint"))
    table.edit("research", project="scout_bike")
    assert "Press Send orders" in words(table.panel("hint"))
    table.play()
    assert "Scout Bike 1 has no job" in words(table.panel("hint"))


def test_the_news_tells_of_losses_kills_and_research():
    table = Table(
        {
            "gun": unit("cannon"),
            "prey": unit("supply_truck", 1, (50, 30), health=1),
            "lost": unit("supply_truck", 0, (150, 150), health=1),
            "x": unit("cannon", 1, (170, 150)),
        }
    )
    table.edit("research", project="scout_bike")
    table.play()
    text = words(table.panel("news"))
    assert "Lost: Supply Truck." in text
    assert "Rival units destroyed: Supply Truck." in text
    assert "Research completed: Scout Bike." in text
    assert "New at your base: Scout Bike." in text


def test_an_offer_of_peace_can_be_accepted_from_the_panel():
    table = Table()
    table.play(rival=Orders(diplomacy={0: "peace"}))
    assert "Accept peace" in table.panel("rivals")
    table.edit("diplomacy", seat="1", stance="peace")
    table.play()
    assert "Peace began with Ben." in table.panel("news")
    assert "Declare war" in table.panel("rivals")


def test_every_kind_has_art():
    art = Path(settings.STATICFILES_DIRS[0], "boards/kisarra/art.svg").read_text()
    needed = {symbol for kind in KINDS for symbol in icon_of(kind, 0).symbols}
    assert needed <= set(re.findall(r'<symbol id="(\w+)"', art))


def test_the_manual_covers_every_unit_and_order_with_the_rules_figures():
    url = reverse("kisarra:manual")
    html = resolve(url).func(RequestFactory().get(url)).content.decode()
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
    url = reverse("kisarra:manual")
    html = resolve(url).func(RequestFactory().get(url)).content.decode()
    assert re.findall(r"BLANK\(.*?\)", html[html.index("<article>") :]) == []
