import pytest

from game.scenarios import ScenarioError, play

DUEL = {"game": "kisarra", "players": 2, "seed": 1, "settings": {"turns": 2}}


def test_a_refused_step_is_not_played_and_the_next_one_is():
    result = play(DUEL | {"steps": [{"1": {"build": {"tank": 1}}}, {}]})
    reason = "build: you have not completed the Tank design"
    assert result["refused"] == [{"step": 0, "seat": 1, "reason": reason}]
    assert (len(result["events"]), result["state"]["turn"], result["outcome"]) == (1, 2, None)
    assert result["state"] == play(DUEL | {"steps": [{}]})["state"]


def test_steps_after_the_end_are_refused():
    result = play(DUEL | {"steps": [{}, {}, {"1": {}}]})
    assert result["refused"] == [{"step": 2, "seat": 1, "reason": "the game is over"}]
    assert result["outcome"] == {"ranks": [1, 1], "scores": [0, 0]}


def test_each_seat_gets_its_own_view():
    result = play(DUEL)
    bases = [player["base"] for player in result["state"]["players"]]
    assert [view["me"]["base"] for view in result["views"]] == bases


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "chess"}, "game: unknown game 'chess'; choose from kisarra"),
        ({"colour": 1}, "unknown key `colour`"),
        ({"seed": "one"}, "seed: expected `int`, got `str`"),
        ({"players": 12}, "players: Kisarra takes 2 to 9 players, not 12"),
        ({"settings": {"turns": 0}}, "settings.turns: expected `int` >= 1"),
        ({"steps": [{}, {"2": {}}]}, "steps[1]: there is no seat 2"),
        ({"position": {}}, "position: missing key `map`"),
    ],
)
def test_a_malformed_scenario_names_the_place_and_the_cause(change, message):
    with pytest.raises(ScenarioError) as refusal:
        play(DUEL | change)
    assert str(refusal.value).startswith(message)
