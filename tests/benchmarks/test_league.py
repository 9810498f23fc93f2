from itertools import islice
from random import Random

import pytest

from benchmarks.league.__main__ import main
from benchmarks.league.plans import Parameter, book_for, finds_of
from game.engine.randomness import start_rng
from game.games import ruleset_for
from game.headless.simulation import play_out

STEPS = {"flanks": 20, "hotciv": 150, "kisarra": 2, "shapes": 150, "starfall": 12}


@pytest.mark.parametrize("game", STEPS)
def test_every_plan_and_find_opens_with_legal_orders(game):
    ruleset, book = ruleset_for(game), book_for(game)
    start = ruleset.start(ruleset.parse_settings(dict(book.settings), 2), 2, start_rng(1))
    for plan in book.plans:
        assert all(each.low <= each.usual <= each.high for each in plan.parameters.values())
        players = [plan.player(**plan.usual), plan.player(**plan.draw(Random(1)))]
        for step in islice(play_out(ruleset, start, players, 1), STEPS[game]):
            assert not step.refusals, plan.name
    for find in finds_of(game):
        assert find.values.keys() == book.plan(find.plan).parameters.keys()


def test_whole_parameters_give_each_value_an_equal_part_of_the_range():
    shares = [0, 0.33, 0.34, 0.66, 0.67, 1]
    assert [Parameter(1, 2, 3).at(share) for share in shares] == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(("pair", "status"), [("normal,easy", 0), ("normal,hard", 1)])
def test_a_missed_target_fails_the_command(pair, status, capsys):
    assert main(["levels", "flanks", "--pair", pair, "--games", "2", "--jobs", "1"]) == status
    assert ("MISSED" in capsys.readouterr().out) == bool(status)
