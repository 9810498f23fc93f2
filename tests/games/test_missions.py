"""Every game's missions. A solution is the player's orders, step by step, in `KEY/solutions`."""

import json
import re
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.engine.missions.format import GOLD
from game.games import GAMES
from game.games.missions import campaign_of, daily_draw, daily_of
from game.headless.missions import Attempt
from tests.pseudo_locale import SPOKEN_ATTRIBUTES

MISSIONS = [(game, name) for game in GAMES for name in campaign_of(game)]
DAYS_A_YEAR = 366


@pytest.mark.parametrize(("game", "name"), MISSIONS)
def test_the_recorded_solution_earns_gold(game, name):
    attempt = Attempt(game, campaign_of(game)[name])
    solution = Path(__file__).parent / game / "solutions" / f"{name}.json"
    for orders in json.loads(solution.read_text()):
        assert not attempt.progress.over
        attempt.play(orders)
    assert attempt.progress.medal == GOLD


@pytest.mark.parametrize(("game", "name"), MISSIONS)
def test_doing_nothing_earns_no_medal(game, name):
    attempt = Attempt(game, campaign_of(game)[name])
    assert attempt.hint() is not None
    while not attempt.progress.over:
        attempt.play()
    assert attempt.progress.medal == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_year_of_daily_starts_are_all_valid(game):
    seeds = Random(game)
    for _ in range(DAYS_A_YEAR // len(GAMES) + 1):
        drawn = daily_draw(game, seeds.getrandbits(63))
        attempt = Attempt(game, msgspec.structs.replace(daily_of(game), **drawn))
        assert not attempt.progress.over
        assert attempt.mission.seat in attempt.ruleset.waiting_on(attempt.state)


@pytest.mark.parametrize("game", GAMES)
def test_no_hint_finds_its_control_by_words_that_a_translation_changes(game):
    points = [p for it in campaign_of(game).values() for hint in it.hints for p in hint.point]
    assert points
    assert [p for p in points if SPOKEN_ATTRIBUTES & set(re.findall(r"\[([\w-]+)", p))] == []
