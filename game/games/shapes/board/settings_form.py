"""What an organizer may choose."""

from django import forms

from game.boards.settings_fields import number
from game.games.shapes.rules.settings import FEWEST_ROUNDS, MOST_ROUNDS, Settings

USUAL_ROUNDS = Settings().rounds
PRESETS = {
    "Land grab": {"rounds": 15},
    "Standard": {"rounds": USUAL_ROUNDS},
    "Long war": {"rounds": 80},
}


class SettingsForm(forms.Form):
    rounds = number(
        "Rounds",
        "After the last, the scores decide.",
        bounds=(FEWEST_ROUNDS, MOST_ROUNDS),
        initial=USUAL_ROUNDS,
    )
