"""Each mission needs its idea. `mistakes` holds, for each, the plain play that ignores it."""

import json
from pathlib import Path

import pytest

from game.games.missions import campaign_of
from game.headless.missions import Attempt

CAMPAIGN = campaign_of("kisarra")


def box(west, north, east, south):
    return [[west, north], [east, north], [east, south], [west, south]]


def order(unit, kind, **keys):
    return {"units": {unit: {"order": {"kind": kind, **keys}}}}


def patrol(unit, corners):
    return order(unit, "patrol", zone="Zone") | {"zones": {"Zone": corners}}


@pytest.mark.parametrize("name", CAMPAIGN)
def test_play_that_ignores_the_idea_earns_no_medal(name):
    attempt = Attempt("kisarra", CAMPAIGN[name])
    steps = json.loads((Path(__file__).parent / "mistakes" / f"{name}.json").read_text())
    assert any(steps)
    while not attempt.progress.over:
        attempt.play(steps.pop(0) if steps else None)
    assert attempt.progress.medal == 0


@pytest.mark.parametrize(
    ("name", "wrong", "right", "warning"),
    [
        (
            "lines-in-the-sand",
            patrol("b1", box(130, 0, 210, 60)),
            patrol("b1", box(130, 0, 210, 45)),
            "reaches a Cannon's ring",
        ),
        (
            "the-long-raid",
            order("truck", "feed", point=[70, 130]),
            order("truck", "feed", point=[215, 235]),
            "too far off",
        ),
        (
            "eyes-for-the-guns",
            order("bike", "station", point=[130, 130]),
            order("bike", "move", route=[[130, 130]]),
            "half as far",
        ),
        (
            "halfway-house",
            order("carrier", "deploy", point=[70, 130]),
            order("carrier", "deploy", point=[170, 55]),
            "nearer a field",
        ),
        (
            "the-audit",
            {"build": {"patrol_buggy": 10}},
            {"build": {"patrol_buggy": 3}},
            "leaves too little",
        ),
    ],
)
def test_a_hint_warns_of_a_mistake_before_it_is_sent(name, wrong, right, warning):
    attempt = Attempt("kisarra", CAMPAIGN[name])
    assert warning in attempt.hint(wrong).text
    assert warning not in attempt.hint(right).text


def test_the_clan_holds_its_fire_from_the_turn_after_an_offer_as_the_hint_says():
    attempt = Attempt("kisarra", CAMPAIGN["the-toll-road"])
    attempt.play({"diplomacy": {"1": "peace"}})
    assert "holds its fire" in attempt.hint().text
    attempt.play(order("h1", "move", route=[[130, 130]]))
    assert attempt.view.own_units["h1"].position == (130, 130)
    assert attempt.view.own_units["h1"].health == attempt.view.own_units["h2"].health
