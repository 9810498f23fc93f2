import pytest

from game.engine.errors import SetupError
from game.games.flanks.ruleset import RULESET
from game.scenarios import play
from tests.games.flanks.rules.field import Field, marches

MARCH = {"seat": 0, "from": "B2", "to": "C2", "troops": [1, 0, 0], "arrives": 1}


@pytest.mark.parametrize("raw", [{"turns": 3}, {"turns": 61}, {"clouds": 13}, {"clouds": "few"}])
def test_settings_out_of_bounds_are_refused_by_name(raw):
    with pytest.raises(SetupError, match=f"settings.{next(iter(raw))}"):
        RULESET.parse_settings(raw, 2)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"turn": 21}, "position.turn: the game ends after turn 20"),
        ({"owners": {"F1": 0}}, "position.owners: there is no region 'F1'"),
        ({"owners": {"C1": 2}}, "position.owners.C1"),
        ({"owners": {"B2": 1}}, "seat 0 is alone there"),
        ({"troops": [{}]}, "position.troops"),
        ({"troops": [{"A1": [10**5, 0, 0], "A2": [1, 0, 0]}, {}]}, "100000 of each type at most"),
        ({"clouds": ["sky"]}, "position.clouds"),
        ({"marches": [MARCH | {"to": "E2"}]}, "E2 is not a neighbour of B2"),
        ({"marches": [MARCH | {"troops": [0, 0, 0]}]}, "at least one unit"),
        ({"marches": [MARCH], "turn": 2}, r"marches\[0\].arrives: give a turn from 2"),
        ({"weather": 1}, "unknown key"),
    ],
)
def test_a_bad_position_is_refused_with_its_place_and_cause(position, cause):
    with pytest.raises(SetupError, match=cause):
        Field(**position)


def test_a_scenario_marches_deploys_and_lists_its_events():
    clash = {"0": marches("B2 C3 500/12/0"), "1": marches("D2 C3 350/8/0")}
    result = play({"game": "flanks", "players": 2, "seed": 1, "steps": [clash, {}]})
    assert [[event["kind"] for event in step] for step in result["events"]] == [
        ["marched", "marched", "engaged"],
        ["battle", "captured", "retreated", "scored"],
    ]
    assert (result["state"]["owners"]["C3"], result["state"]["points"]) == (0, [10, 7])
