"""Beside a mission's solution, `NAME.other.json` wins it another way, and `NAME.naive.json` is
a fair try that ignores what the mission teaches."""

import json
from pathlib import Path

import pytest

from game.games.missions import campaign_of
from game.headless.missions import Attempt

MISSIONS = [
    (game, name)
    for game in ("starfall", "hotciv", "flanks", "shapes")
    for name in campaign_of(game)
]


def medal_for(game, name, way):
    attempt = Attempt(game, campaign_of(game)[name])
    recording = Path(__file__).parent / game / "solutions" / f"{name}.{way}.json"
    for orders in json.loads(recording.read_text()):
        assert not attempt.progress.over
        assert attempt.hint() is not None
        attempt.play(orders)
    assert attempt.progress.over
    return attempt.progress.medal


@pytest.mark.parametrize(("game", "name"), MISSIONS)
def test_there_is_another_way_through(game, name):
    assert medal_for(game, name, "other") > 0


@pytest.mark.parametrize(("game", "name"), MISSIONS)
def test_ignoring_the_idea_earns_no_medal(game, name):
    assert medal_for(game, name, "naive") == 0


def test_a_hint_stays_until_the_helicopters_are_sent_ahead():
    attempt = Attempt("flanks", campaign_of("flanks")["the-race"])

    def hint_after(troops):
        return attempt.hint({"marches": [{"from": "B4", "to": "C4", "troops": troops}]})

    assert hint_after([500, 14, 10]) == attempt.hint()
    assert hint_after([0, 14, 0]) != attempt.hint()
