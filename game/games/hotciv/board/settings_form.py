"""The organizer's settings: the form that takes them, and their description on a table's page."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext_lazy

from game.boards.settings_fields import choice
from game.boards.wording import LazyText, later
from game.engine.sentences import gettext_noop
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

VARIANTS: dict[Variant, tuple[str, LazyText]] = {
    "semi": ("SemiCiv", gettext_lazy("the full game")),
    "alpha": ("AlphaCiv", gettext_lazy("the bare rules")),
    "beta": ("BetaCiv", gettext_lazy("conquest, and a slowing calendar")),
    "gamma": ("GammaCiv", gettext_lazy("new cities and fortified archers")),
    "delta": ("DeltaCiv", gettext_lazy("the continent")),
    "epsilon": ("EpsilonCiv", gettext_lazy("a quick fight with dice")),
    "zeta": ("ZetaCiv", gettext_lazy("conquest first, attacks later")),
    "eta": ("EtaCiv", gettext_lazy("cities that grow")),
}
OPTIONS: dict[str, tuple[LazyText, dict[object, LazyText]]] = {
    "world": (
        gettext_lazy("World"),
        {"alpha": gettext_lazy("Open plain"), "delta": gettext_lazy("Continent")},
    ),
    "victory": (
        gettext_lazy("Victory"),
        {
            "red": later(lambda: gettext("Red, in %(year)s") % {"year": year_in_words(RED_YEAR)}),
            "attacks": later(
                lambda: (
                    ngettext("Win %(count)s attack", "Win %(count)s attacks", ATTACKS_TO_WIN)
                    % {"count": ATTACKS_TO_WIN}
                )
            ),
            "conquest": gettext_lazy("Take every city"),
            "switch": later(
                lambda: (
                    ngettext(
                        "Conquest for %(count)s round, then attacks",
                        "Conquest for %(count)s rounds, then attacks",
                        LAST_CONQUEST_ROUND + 1,
                    )
                    % {"count": LAST_CONQUEST_ROUND + 1}
                )
            ),
        },
    ),
    "combat": (
        gettext_lazy("Combat"),
        {
            "attacker": gettext_lazy("The attacker always wins"),
            "dice": gettext_lazy("Strength and dice"),
        },
    ),
    "unit_actions": (
        gettext_lazy("Unit actions"),
        {
            False: pgettext_lazy("unit actions", "None"),
            True: gettext_lazy("Found cities and fortify"),
        },
    ),
    "economy": (
        gettext_lazy("Economy"),
        {
            "fixed": later(
                lambda: (
                    gettext("%(production)s production a city")
                    % {"production": FIXED_YIELD.production}
                )
            ),
            "workforce": gettext_lazy("Workers and growth"),
        },
    ),
    "ageing": (
        gettext_lazy("Calendar"),
        {
            "linear": gettext_lazy("A century a round"),
            "slowing": gettext_lazy("Slows with the ages"),
        },
    ),
}


def _override(name: str) -> forms.Field:
    label, words = OPTIONS[name]
    values = {str(value).lower(): value for value in words}
    return forms.TypedChoiceField(
        label=label,
        choices=[
            ("", gettext_lazy("As in the variant")),
            *((key, words[value]) for key, value in values.items()),
        ],
        coerce=values.__getitem__,
        empty_value=None,
        required=False,
    )


class SettingsForm(forms.Form):
    basic_fields = ("variant",)

    variant = choice(
        gettext_lazy("Variant"),
        gettext_lazy(
            "SemiCiv and EpsilonCiv are contests. The others are studies of one rule, "
            "which Red can always win, so they are unrated. You can override any "
            "option."
        ),
        {key: format_lazy("{}: {}", title, gist) for key, (title, gist) in VARIANTS.items()},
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
    gettext_noop("Full game"): _UNMIXED | {"variant": "semi"},
    gettext_noop("Skirmish"): _UNMIXED | {"variant": "epsilon"},
    gettext_noop("Border war"): _UNMIXED
    | {"variant": "gamma", "victory": "conquest", "combat": "dice"},
}


def describe_settings(raw: Mapping[str, Any]) -> list[tuple[str, str]]:
    settings = parse_settings(dict(raw), SEATS[0])
    title, _ = VARIANTS[settings.variant]
    lines = [
        (
            gettext("Variant"),
            title
            if settings == PRESETS[settings.variant]
            else gettext("%(variant)s, changed") % {"variant": title},
        )
    ]
    lines += [
        (str(label), str(words[getattr(settings, name)]))
        for name, (label, words) in OPTIONS.items()
    ]
    if not terms(settings).contest:
        lines.append((gettext("Contest"), gettext("No: Red, who moves first, can always win")))
    return lines
