"""What an organizer may choose."""

from django import forms
from django.utils.translation import gettext_lazy

from game.boards.settings_fields import number
from game.engine.sentences import gettext_noop
from game.games.shapes.rules.settings import FEWEST_ROUNDS, MOST_ROUNDS, Settings

USUAL_ROUNDS = Settings().rounds
PRESETS = {
    gettext_noop("Land grab"): {"rounds": 15},
    gettext_noop("Standard"): {"rounds": USUAL_ROUNDS},
    gettext_noop("Long war"): {"rounds": 80},
}


class SettingsForm(forms.Form):
    rounds = number(
        gettext_lazy("Rounds"),
        gettext_lazy("After the last, the scores decide."),
        bounds=(FEWEST_ROUNDS, MOST_ROUNDS),
        initial=USUAL_ROUNDS,
    )
