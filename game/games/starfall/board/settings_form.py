"""The organizer's settings: the form that takes them, and their description on a table's page."""

from collections.abc import Mapping
from typing import Any

from django import forms

from game.boards.settings_fields import choice, number
from game.games.starfall.rules.scoring import FIRST_PAID_TURN
from game.games.starfall.rules.settings import LONGEST_TURN_LIMIT, STARS_PER_WEDGE, Settings

_USUAL = Settings()
_MODES = {"normal": "Conquest", "survival": "Survival"}
_GALAXIES: Mapping[str, str] = {
    galaxy: f"{galaxy.capitalize()}: {stars} stars a player"
    for galaxy, stars in STARS_PER_WEDGE.items()
}

PRESETS: Mapping[str, Mapping[str, object]] = {
    "Quick": {"mode": "normal", "galaxy": "small", "turn_limit": 100},
    "Standard": {"mode": "normal", "galaxy": _USUAL.galaxy, "turn_limit": _USUAL.turn_limit},
    "Epic": {"mode": "normal", "galaxy": "large", "turn_limit": 400},
    "Survival": {
        "mode": "survival",
        "galaxy": _USUAL.galaxy,
        "turn_limit": "",
        "seats": 1,
        "teams": 0,
    },
}


class SettingsForm(forms.Form):
    mode = choice(
        "Mode",
        "In survival, grown empires hold out against endless alien probes. It can be played alone.",
        _MODES,
        _USUAL.mode,
    )
    galaxy = choice("Galaxy", "More stars put rivals farther apart.", _GALAXIES, _USUAL.galaxy)
    turn_limit = number(
        "Turn limit",
        f"Blank means none, as in survival. A limit under {FIRST_PAID_TURN} earns no qubits.",
        bounds=(1, LONGEST_TURN_LIMIT),
        initial=_USUAL.turn_limit,
    )


def describe_settings(raw: Mapping[str, Any]) -> list[tuple[str, str]]:
    mode = raw.get("mode", _USUAL.mode)
    limit = None if mode == "survival" else raw.get("turn_limit", _USUAL.turn_limit)
    return [
        ("Mode", _MODES[mode]),
        ("Galaxy", _GALAXIES[raw.get("galaxy", _USUAL.galaxy)]),
        ("Turn limit", str(limit or "None")),
    ]
