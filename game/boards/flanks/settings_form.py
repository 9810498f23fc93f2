"""What an organizer may choose, as a form and in words."""

from collections.abc import Mapping

from django import forms

from game.rulesets.flanks.regions import REGIONS
from game.rulesets.flanks.settings import FEWEST_TURNS, MOST_CLOUDS, MOST_TURNS, Settings

_USUAL = Settings()

PRESETS: Mapping[str, Mapping[str, object]] = {
    "Skirmish": {"turns": 10, "clouds": _USUAL.clouds},
    "Standard": {"turns": _USUAL.turns, "clouds": _USUAL.clouds},
    "Clear skies": {"turns": _USUAL.turns, "clouds": 0},
    "Storm": {"turns": _USUAL.turns, "clouds": 10},
}


class SettingsForm(forms.Form):
    turns = forms.IntegerField(
        label="Turns",
        help_text=f"After the last, more points wins. From {FEWEST_TURNS} to {MOST_TURNS}.",
        min_value=FEWEST_TURNS,
        max_value=MOST_TURNS,
        initial=_USUAL.turns,
        required=False,
    )
    clouds = forms.IntegerField(
        label="Clouds",
        help_text=f"Each hides one of the {len(REGIONS)} regions. From 0 to {MOST_CLOUDS}.",
        min_value=0,
        max_value=MOST_CLOUDS,
        initial=_USUAL.clouds,
        required=False,
    )
