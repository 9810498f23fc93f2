"""The organizer's settings: the form that takes them, and their description on a table's page."""

from collections.abc import Mapping
from typing import Any

from django import forms

from game.boards.settings_fields import choice
from game.games.hotciv.board.phrases import year_in_words
from game.games.hotciv.rules.economy import FIXED_YIELD
from game.games.hotciv.rules.settings import (
    DEFAULT_VARIANT,
    PRESETS,
    SEATS,
    Variant,
    parse_settings,
    terms,
)
from game.games.hotciv.rules.victory import ATTACKS_TO_WIN, LAST_CONQUEST_ROUND, RED_YEAR

VARIANTS: dict[Variant, tuple[str, str]] = {
    "semi": ("SemiCiv", "the full game"),
    "alpha": ("AlphaCiv", "the bare rules"),
    "beta": ("BetaCiv", "conquest, and a slowing calendar"),
    "gamma": ("GammaCiv", "new cities and fortified archers"),
    "delta": ("DeltaCiv", "the continent"),
    "epsilon": ("EpsilonCiv", "a quick fight with dice"),
    "zeta": ("ZetaCiv", "conquest first, attacks later"),
    "eta": ("EtaCiv", "cities that grow"),
}
OPTIONS: dict[str, tuple[str, dict[object, str]]] = {
    "world": ("World", {"alpha": "Open plain", "delta": "Continent"}),
    "victory": (
        "Victory",
        {
            "red": f"Red, in {year_in_words(RED_YEAR)}",
            "attacks": f"Win {ATTACKS_TO_WIN} attacks",
            "conquest": "Take every city",
            "switch": f"Conquest for {LAST_CONQUEST_ROUND + 1} rounds, then attacks",
        },
    ),
    "combat": ("Combat", {"attacker": "The attacker always wins", "dice": "Strength and dice"}),
    "unit_actions": ("Unit actions", {False: "None", True: "Found cities and fortify"}),
    "economy": (
        "Economy",
        {"fixed": f"{FIXED_YIELD.production} production a city", "workforce": "Workers and growth"},
    ),
    "ageing": ("Calendar", {"linear": "A century a round", "slowing": "Slows with the ages"}),
}


def _override(name: str) -> forms.Field:
    label, words = OPTIONS[name]
    values = {str(value).lower(): value for value in words}
    return forms.TypedChoiceField(
        label=label,
        choices=[
            ("", "As in the variant"),
            *((key, words[value]) for key, value in values.items()),
        ],
        coerce=values.__getitem__,
        empty_value=None,
        required=False,
    )


class SettingsForm(forms.Form):
    basic_fields = ("variant",)

    variant = choice(
        "Variant",
        "SemiCiv and EpsilonCiv are contests. The others are studies of one rule, which Red "
        "can always win, so they are unrated. You can override any option.",
        {key: f"{title}: {gist}" for key, (title, gist) in VARIANTS.items()},
        DEFAULT_VARIANT,
    )
    world = _override("world")
    victory = _override("victory")
    combat = _override("combat")
    unit_actions = _override("unit_actions")
    economy = _override("economy")
    ageing = _override("ageing")


_UNMIXED = dict.fromkeys(OPTIONS, "")
FORM_PRESETS = {
    "Full game": _UNMIXED | {"variant": "semi"},
    "Skirmish": _UNMIXED | {"variant": "epsilon"},
    "Border war": _UNMIXED | {"variant": "gamma", "victory": "conquest", "combat": "dice"},
}


def describe_settings(raw: Mapping[str, Any]) -> list[tuple[str, str]]:
    settings = parse_settings(dict(raw), SEATS[0])
    title, _ = VARIANTS[settings.variant]
    lines = [("Variant", title if settings == PRESETS[settings.variant] else f"{title}, changed")]
    lines += [(label, words[getattr(settings, name)]) for name, (label, words) in OPTIONS.items()]
    if not terms(settings).contest:
        lines.append(("Contest", "No: Red, who moves first, can always win"))
    return lines
