"""The score and the report say what the rules did."""

import re
from random import Random

import pytest
from django.utils.html import strip_tags

from game.games.kisarra.board.board import BOARD
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.viewing import unfog
from tests.games.kisarra.board.driver import Driver, unit


def text(driver, panel):
    return " ".join(strip_tags(driver.panel(panel).replace("<", " <")).split())


@pytest.mark.parametrize("turns", [2, 9])
def test_the_latest_row_of_the_score_is_the_figure_above_it(turns):
    driver = Driver(settings={"turns": turns}, stock=72, frags=500)
    driver.play()
    driver.play()
    now = round(driver.view.me.collected)
    assert f"Betirium collected {now} " in text(driver, "score")
    assert f"Score 2 {now} 500 {now} 1 77 500 77" in text(driver, "score")


def test_the_parts_of_betirium_collected_add_up():
    rng = Random(1)
    for _ in range(60):
        stock, cargo, spent = (
            rng.choice([0, rng.uniform(0, 2), rng.uniform(0, 30)]) for _ in "abc"
        )
        driver = Driver({"h": unit("harvester", cargo=cargo)}, stock=stock, spent_on_supplies=spent)
        shown = r"collected (\d+) (\d+) in stock, (\d+) aboard Harvesters and (\d+) turned"
        total, *parts = map(int, re.search(shown, text(driver, "score")).groups())
        assert sum(parts) + ("plus 1 from rounding" in text(driver, "score")) == total
        assert parts == pytest.approx([stock, cargo, spent], abs=2)


@pytest.mark.parametrize(("at", "told"), [((200, 230), True), ((30, 30), False)])
def test_a_rivals_new_units_are_reported_if_its_base_is_in_sight(at, told):
    driver = Driver({"c": unit("supply_truck", at=at, stats={"sight": 40})})
    driver.state.players[1].stock = 500
    driver.play(Orders(build={"harvester": 2}))
    assert ("New at Ben&#x27;s base: Harvester ×2." in driver.panel("news")) == told


def test_a_hit_by_ones_own_shell_is_reported_as_such():
    gun = {"spread_near": 0, "spread_far": 0, "shell_speed": 10, "min_range": 50, "max_range": 50}
    suppress = {"kind": "suppress", "direction": 0}
    drive = {"kind": "move", "route": [[80, 110]]}
    driver = Driver(
        {
            "a": unit("artillery", at=(30, 110), order=suppress, stats=gun),
            "t": unit("tank", at=(80, 190), order=drive, heading=270),
        }
    )
    driver.play()
    assert "Hit by your own Artillery: Tank." in driver.panel("news")


def test_a_match_that_is_cut_short_has_its_columns_on_the_leaderboard():
    sheet = BOARD.score_sheet(unfog(Driver(stock=82.5, frags=1200).state))
    assert sheet.rows == [("83", "1,200"), ("0", "0")]
