"""The organizer's settings: the form that takes them, and their description on a table's page."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext

from game.boards.settings_fields import choice, number
from game.boards.wording import later
from game.engine.sentences import gettext_noop
from game.games.starfall.rules.scoring import FIRST_PAID_TURN
from game.games.starfall.rules.settings import LONGEST_TURN_LIMIT, STARS_PER_WEDGE, Settings

_USUAL = Settings()
_MODES = {"normal": gettext_lazy("Conquest"), "survival": gettext_lazy("Survival")}
_GALAXIES: Mapping[str, str] = {
    "small": later(
        lambda: gettext("Small: %(stars)s stars a player") % {"stars": STARS_PER_WEDGE["small"]}
    ),
    "medium": later(
        lambda: gettext("Medium: %(stars)s stars a player") % {"stars": STARS_PER_WEDGE["medium"]}
    ),
    "large": later(
        lambda: gettext("Large: %(stars)s stars a player") % {"stars": STARS_PER_WEDGE["large"]}
    ),
}

PRESETS: Mapping[str, Mapping[str, object]] = {
    gettext_noop("Quick"): {"mode": "normal", "galaxy": "small", "turn_limit": 100},
    gettext_noop("Standard"): {
        "mode": "normal",
        "galaxy": _USUAL.galaxy,
        "turn_limit": _USUAL.turn_limit,
    },
    gettext_noop("Epic"): {"mode": "normal", "galaxy": "large", "turn_limit": 400},
    gettext_noop("Survival"): {
        "mode": "survival",
        "galaxy": _USUAL.galaxy,
        "turn_limit": "",
        "seats": 1,
        "teams": 0,
    },
}


class SettingsForm(forms.Form):
    mode = choice(
        gettext_lazy("Mode"),
        gettext_lazy(
            "In survival, grown empires hold out against endless alien probes. It can "
            "be played alone."
        ),
        _MODES,
        _USUAL.mode,
    )
    galaxy = choice(
        gettext_lazy("Galaxy"),
        gettext_lazy("More stars put rivals farther apart."),
        _GALAXIES,
        _USUAL.galaxy,
    )
    turn_limit = number(
        gettext_lazy("Turn limit"),
        later(
            lambda: (
                gettext(
                    "Blank means none, as in survival. A limit under %(turns)s earns no qubits."
                )
                % {"turns": FIRST_PAID_TURN}
            )
        ),
        bounds=(1, LONGEST_TURN_LIMIT),
        initial=_USUAL.turn_limit,
    )


def describe_settings(raw: Mapping[str, Any]) -> list[tuple[str, str]]:
    mode = raw.get("mode", _USUAL.mode)
    limit = None if mode == "survival" else raw.get("turn_limit", _USUAL.turn_limit)
    return [
        (gettext("Mode"), str(_MODES[mode])),
        (gettext("Galaxy"), str(_GALAXIES[raw.get("galaxy", _USUAL.galaxy)])),
        (gettext("Turn limit"), str(limit or pgettext("turn limit", "None"))),
    ]
