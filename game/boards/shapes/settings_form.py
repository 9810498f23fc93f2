"""What an organizer may choose."""

from django import forms

from game.rulesets.shapes.settings import FEWEST_ROUNDS, MOST_ROUNDS, Settings

USUAL_ROUNDS = Settings().rounds
PRESETS = {
    "Land grab": {"rounds": 15},
    "Standard": {"rounds": USUAL_ROUNDS},
    "Long war": {"rounds": 80},
}


class SettingsForm(forms.Form):
    rounds = forms.IntegerField(
        label="Rounds",
        help_text=f"After the last, the scores decide. From {FEWEST_ROUNDS} to {MOST_ROUNDS}.",
        min_value=FEWEST_ROUNDS,
        max_value=MOST_ROUNDS,
        initial=USUAL_ROUNDS,
        required=False,
    )
