"""What an organizer may choose."""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext, gettext_lazy

from game.boards.settings_fields import number
from game.boards.wording import later
from game.engine.sentences import gettext_noop
from game.games.flanks.rules.regions import REGIONS
from game.games.flanks.rules.settings import FEWEST_TURNS, MOST_CLOUDS, MOST_TURNS, Settings

_USUAL = Settings()

PRESETS: Mapping[str, Mapping[str, object]] = {
    gettext_noop("Skirmish"): {"turns": 10, "clouds": _USUAL.clouds},
    gettext_noop("Standard"): {"turns": _USUAL.turns, "clouds": _USUAL.clouds},
    gettext_noop("Clear skies"): {"turns": _USUAL.turns, "clouds": 0},
    gettext_noop("Storm"): {"turns": _USUAL.turns, "clouds": 10},
}


class SettingsForm(forms.Form):
    turns = number(
        gettext_lazy("Turns"),
        gettext_lazy("After the last, the scores decide."),
        bounds=(FEWEST_TURNS, MOST_TURNS),
        initial=_USUAL.turns,
    )
    clouds = number(
        gettext_lazy("Clouds"),
        later(
            lambda: gettext("Each hides one of the %(count)s regions.") % {"count": len(REGIONS)}
        ),
        bounds=(0, MOST_CLOUDS),
        initial=_USUAL.clouds,
    )
