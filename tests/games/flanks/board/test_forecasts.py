"""What the board foretells, against what the rules then do."""

import html
import re
from collections import Counter
from random import Random

from django.http import QueryDict
from msgspec.structs import replace

from game.boards.board import STAGE, Viewpoint
from game.games.flanks.board.board import BOARD
from game.games.flanks.rules.events import Destroyed, Marched, Retreated, Scored, TurnedBack
from game.games.flanks.rules.regions import NEIGHBOURS
from game.games.flanks.rules.state import Column
from game.games.flanks.ruleset import RULESET
from game.headless.simulation import play_out
from tests.games.flanks.board.driver import NAMES, Driver
from tests.games.flanks.rules.field import Field


def shown(view, draft, query=""):
    viewpoint = Viewpoint(view, draft, True, NAMES, 0, lambda step: None, seat=view.seat)
    return BOARD.panels[STAGE].context(viewpoint, QueryDict(f"at_step=0&{query}"))


def check_marches(view, draft, step, seen):
    events = step.events
    for row in shown(view, draft)["marches"]:
        column = row["column"]
        assert not row["link"] or Marched(column) in events
        assert (row["arrival"] == "turned back") == (TurnedBack(column) in events)
        if row["arrival"] == "this turn":
            assert column not in step.state.marches
            assert column.goal in step.state.troops[column.seat]
        elif row["arrival"] != "turned back":
            assert column in step.state.marches
        seen[row["arrival"]] += 1


def check_retreats(view, draft, step, seen):
    for event in step.events:
        if (
            isinstance(event, Retreated | Destroyed)
            and event.seat == view.seat
            and any(event.troops)
        ):
            table = shown(view, draft, f"region={event.region}")["table"]
            assert getattr(event, "to", None) in (table["refuge"], table["best_refuge"])
            seen["retreat"] += 1


def test_with_nothing_hidden_marches_retreats_and_points_are_as_foretold():
    """The enemy gives no new march, since those are hidden until the step is played."""
    seen = Counter()
    for seed in range(6):
        state = RULESET.start(RULESET.parse_settings({}, 2), 2, Random(seed))
        for played in play_out(RULESET, state, ["easy", "easy"], seed):
            views = [RULESET.view(replace(state, clouds=[]), seat) for seat in (0, 1)]
            for view in views:
                draft = RULESET.bot(view, "easy", Random(seed))
                orders = dict(enumerate(map(RULESET.default_orders, views))) | {view.seat: draft}
                step = RULESET.resolve(state, orders, Random(seed))
                (check_retreats if view.battles else check_marches)(view, draft, step, seen)
                scored = [event for event in step.events if isinstance(event, Scored)]
                if scored and step.state.owners == state.owners:
                    sides = shown(view, draft)["score"]["sides"]
                    assert scored == [Scored([side["income"] for side in sides])]
                    seen["scored"] += 1
            state = played.resolution.state
    assert all(seen[kind] for kind in ("this turn", "turned back", "retreat", "scored")), seen


def test_equal_columns_are_both_said_to_turn_back():
    field = Field("B2 0/0/9", "C2 0/0/9")
    field.state.marches.append(Column(1, "C2", "B2", field.state.troops[1].pop("C2"), 2))
    driver = Driver(field).edit("do=send&from=B2&to=C2")
    assert "Both sides turn back" in driver.text("region=B2&to=C2")
    assert len(field.play(driver.marches).events(TurnedBack)) == 2


def two_battles():
    field = Field("B2 300/0/0, C2 200/0/0", "B3 1/0/0")
    field.state.troops[1] |= {"B2": (50, 0, 0), "C2": (50, 0, 0)}
    return Driver(field)


def question(stage):
    found = re.search(r'data-before-send="(.*?)"', stage)
    return found and found[1]


def test_sending_asks_until_every_battle_has_been_opened():
    driver = two_battles()
    first = driver.stage()
    assert question(first).startswith("You have not opened the fighting in C2,")
    second = driver.stage(html.unescape(re.search(r'data-show="([^"]*)">Next battle', first)[1]))
    assert question(second) is None
    back = html.unescape(re.search(r'data-show="([^"]*)" aria-pressed="false">B2<', second)[1])
    assert question(driver.stage(back)) is None


def test_a_battle_that_was_changed_counts_as_opened_after_a_reload():
    assert question(two_battles().edit("do=split&battle=C2&how=left").stage()) is None


def test_a_refuge_that_is_fought_over_too_is_not_promised():
    driver = two_battles()
    for name in NEIGHBOURS["C2"]:
        driver.view.owners[name] = 0 if name == "B2" else None
    assert "fall back to B2 if you win there. If you lose your other battles too, every unit" in (
        driver.text("region=C2")
    )
