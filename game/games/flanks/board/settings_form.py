"""What an organizer may choose."""

from collections.abc import Mapping

from django import forms

from game.boards.settings_fields import number
from game.games.flanks.rules.regions import REGIONS
from game.games.flanks.rules.settings import FEWEST_TURNS, MOST_CLOUDS, MOST_TURNS, Settings

_USUAL = Settings()

PRESETS: Mapping[str, Mapping[str, object]] = {
    "Skirmish": {"turns": 10, "clouds": _USUAL.clouds},
    "Standard": {"turns": _USUAL.turns, "clouds": _USUAL.clouds},
    "Clear skies": {"turns": _USUAL.turns, "clouds": 0},
    "Storm": {"turns": _USUAL.turns, "clouds": 10},
}


class SettingsForm(forms.Form):
    turns = number(
        "Turns",
        "After the last, the scores decide.",
        bounds=(FEWEST_TURNS, MOST_TURNS),
        initial=_USUAL.turns,
    )
    clouds = number(
        "Clouds",
        f"Each hides one of the {len(REGIONS)} regions.",
        bounds=(0, MOST_CLOUDS),
        initial=_USUAL.clouds,
    )
