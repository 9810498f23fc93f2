"""What the board does so that a player need not: queues, first orders, reminders and skipping."""

import html
import re

import pytest
from django.contrib.staticfiles import finders

from game.engine.errors import IllegalOrdersError
from game.games.kisarra.board.board import BOARD
from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.rules.orders import MAX_QUEUED, Orders, Patrol
from game.games.kisarra.rules.projects import PROJECTS
from tests.games.kisarra.board.driver import SQUARE, Driver, unit

COSTS = {"tank": {"cost": 100}, "patrol_buggy": {"cost": 40}}


def factory(stock, units=None, **more):
    return Driver(units, stock=stock, completed=list(COSTS), designs=COSTS, found=[], **more)


def says(driver, panel, **fields):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", driver.panel(panel, **fields))).split())


def test_what_the_stock_does_not_cover_joins_the_queue_and_leaves_it_first():
    driver = factory(150)
    driver.edit("build", kind="tank", count="3")
    driver.edit("build", kind="patrol_buggy", add="1")
    assert driver.draft == Orders(build={"tank": 1, "patrol_buggy": 1}, build_queue=("tank",) * 2)
    assert "Tank ×2 Waits for 190 kg more" in says(driver, "build")
    driver.edit("build", kind="tank", add="-2")
    assert driver.draft == Orders(build={"tank": 1, "patrol_buggy": 1})


def test_a_standing_queue_is_reordered_and_cut_by_runs():
    driver = factory(50, build_queue=["tank", "patrol_buggy", "patrol_buggy"])
    driver.edit("build_queue", first="1")
    assert "Patrol Buggy ×2 1 this turn; the rest wait for 30 kg more" in says(driver, "build")
    driver.edit("build_queue", drop="0")
    assert driver.draft.build_queue == ("tank",)


def test_a_queue_that_is_too_long_is_refused():
    with pytest.raises(IllegalOrdersError, match="holds at most 400"):
        factory(0).edit("build", kind="tank", count=MAX_QUEUED + 1)


def test_a_units_order_becomes_its_kinds_first_order_and_follows_its_zone():
    driver = factory(0, {"b": unit("patrol_buggy")})
    driver.edit("order", units="b", command="patrol", corner=SQUARE, name="East")
    assert "Give each new Patrol Buggy this order" in says(driver, "selection", units="b")
    driver.edit("first_order", kind="patrol_buggy", like="b")
    driver.edit("rename_zone", zone="East", name="West")
    assert driver.draft.first_orders == {"patrol_buggy": Patrol("West")}
    assert "Starts with Patrol: West" in says(driver, "build")
    driver.edit("delete_zone", zone="West")
    assert "Starts with" not in says(driver, "build")


def test_a_standing_first_order_is_cleared():
    driver = factory(0, first_orders={"tank": {"kind": "explore"}})
    driver.edit("first_order", kind="tank")
    driver.play()
    assert driver.view.me.first_orders == {}


def test_retreat_is_chosen_on_the_card():
    driver = Driver({"t": unit("tank")})
    driver.edit("setting", units="t", setting="retreat_below", value="0.5")
    assert driver.draft.units["t"].retreat_below == 0.5
    assert 'value="0.5" selected>Below 50% health' in driver.panel("selection", units="t")


def test_every_order_has_an_icon():
    with open(finders.find("kisarra/orders.svg")) as icons:
        assert set(re.findall(r'symbol id="(\w+)"', icons.read())) == set(COMMANDS)


def test_one_line_tells_of_idle_units_and_unspent_stock():
    driver = factory(90, {"t": unit("tank")})
    assert "Before you send: 1 idle unit 90 kg unspent 40" in says(driver, "status")
    driver.edit("go", units="t", point="50,50")
    driver.edit("build", kind="patrol_buggy", count="2")
    assert "Before you send" not in says(driver, "status")


@pytest.mark.parametrize(
    ("turn", "more", "told"),
    [
        (30, {}, True),
        (10, {"frags": 500}, True),
        (30, {"frags": 500}, False),
        (40, {}, False),
        (10, {"build_queue": ["tank"]}, False),
    ],
)
def test_stock_that_is_needed_or_too_late_is_not_called_unspent(turn, more, told):
    driver = factory(90, **more)
    driver.state.turn = turn
    assert ("unspent" in says(driver, "status")) == told


def test_the_research_panel_says_how_a_project_is_found_and_how_long_that_takes():
    driver = Driver()
    for project in ("artillery", "depot_carrier", "armor"):
        driver.edit("queue", add=project)
    text = says(driver, "research")
    assert "one of 6 projects at random. To get a given one takes about 4 turns" in text
    assert "and at most 8." in text
    assert "Completing the Supply Truck finds it." in text
    assert "complete Tank first. After that, a brainstorm can find it." in text


@pytest.mark.parametrize("open_scores", [True, False])
def test_the_race_is_charted_only_with_open_scores(open_scores):
    driver = Driver(settings={"open_scores": open_scores})
    driver.state.players[1].stock, driver.state.players[1].frags = 500, 77
    driver.play()
    assert ("The race Ben 77 Ann 0" in says(driver, "score")) == open_scores
    assert ("Rival 77" in says(driver, "status")) == open_scores
    assert ('points="0.0,30.0 100.0,0.0"' in driver.panel("score")) == open_scores


def test_a_loss_to_an_unseen_shell_tells_where_it_came_from():
    exact = {"spread_near": 0, "spread_far": 0, "sight": 200}
    victim = unit("cannon", at=(100, 160), health=1)
    driver = Driver({"v": victim, "a": unit("artillery", 1, (150, 110), stats=exact)})
    driver.play()
    assert "Lost: Cannon, shelled from out of sight, north-east." in says(driver, "news")


def stops(driver, turns=1):
    for _ in range(turns):
        driver.play()
        why = BOARD.interruption(driver.view, driver.report)
        yield BOARD.say(why) if why else ""


def drive(*point):
    return {"kind": "move", "route": [point]}


@pytest.mark.parametrize(
    ("units", "why"),
    [
        ({"t": unit("tank")}, ""),
        ({"t": unit("tank", order=drive(60, 30))}, "Your Tank needs an order."),
        ({"t": unit("tank", order=drive(200, 30), supplies=1)}, "Your Tank is out of supplies."),
        (
            {"t": unit("depot", health=1), "e": unit("cannon", 1, (60, 30))},
            "Your Depot was destroyed.",
        ),
        (
            {"t": unit("depot"), "e": unit("cannon", 1, (60, 30), stats={"damage": 5})},
            "Your Depot is under fire.",
        ),
        (
            {"e": unit("tank", 1, (100, 10), order=drive(45, 10))},
            "An enemy Tank has come into sight.",
        ),
    ],
)
def test_skipping_stops_once_for_what_is_new(units, why):
    driver = Driver(units, completed=list(PROJECTS))
    first, second = stops(driver, 2)
    assert first == why
    assert second == (why if "under fire" in why else "")


def test_skipping_goes_on_while_a_queue_waits_and_stops_when_it_is_built():
    first = {"patrol_buggy": {"kind": "explore"}}
    driver = Driver(
        stock=35,
        completed=list(PROJECTS),
        designs=COSTS,
        build_queue=["patrol_buggy"],
        first_orders=first,
    )
    assert list(stops(driver, 2)) == ["", "Everything that you ordered has been built."]


def test_skipping_stops_for_a_choice_of_research_and_before_the_last_turn():
    assert next(stops(Driver())).startswith("Research needs a choice")
    driver = Driver(settings={"turns": 3}, completed=list(PROJECTS))
    assert list(stops(driver, 2)) == ["", "The last turn has begun."]
