"""The matches that start in one click."""

import pytest

from game.matches.models import Match

pytestmark = pytest.mark.usefixtures("platform")


@pytest.mark.parametrize(
    ("fields", "turns", "armed"), [({}, 20, True), ({"full": "on"}, 40, False)]
)
def test_play_now_is_short_and_armed_unless_the_full_game_is_asked_for(
    client, fields, turns, armed
):
    client.post("/play/", {"game": "kisarra"} | fields)
    settings = Match.objects.get().settings
    assert (settings["turns"], "patrol_buggy" in settings["completed"]) == (turns, armed)
    assert settings["open_scores"]
