"""The organizer's settings: the form that takes them, and their description on a table's page."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

import msgspec.inspect
from django import forms
from django.utils.translation import gettext_lazy

from game.boards.settings_fields import choice, number
from game.games.kisarra.rules.projects import NAMES, PROJECTS
from game.games.kisarra.rules.settings import SEATS, Settings, suggested_turns

_DEFAULTS = Settings()
_TYPES = {
    field.name: field.type for field in getattr(msgspec.inspect.type_info(Settings), "fields", ())
}
_TREES = {"standard": "Standard", "open": "Open: no project needs another"}

_STANDARD: Mapping[str, object] = {
    "turns": "",
    "cells_per_player": _DEFAULTS.cells_per_player,
    "richness": _DEFAULTS.richness,
    "found": list(_DEFAULTS.found),
    "completed": list(_DEFAULTS.completed),
}
QUICK: Mapping[str, object] = {
    "turns": 20,
    "cells_per_player": 150,
    "richness": 3,
    "found": ["tank", "cannon"],
    "completed": ["harvester", "scout_bike", "patrol_buggy"],
}
PRESETS: Mapping[str, Mapping[str, object]] = {
    "Quick": QUICK,
    "Standard": _STANDARD,
    "Epic": {**_STANDARD, "turns": 80, "cells_per_player": 400},
}


def _suggestions() -> str:
    lengths = [(turns, list(seats)) for turns, seats in groupby(SEATS, suggested_turns)]
    return ", ".join(f"{turns} for {' or '.join(map(str, seats))}" for turns, seats in lengths)


def _number(name: str, label: str, help_text: str, *, prefilled: bool = True) -> forms.Field:
    bounded = _TYPES[name]
    return number(
        label,
        help_text,
        bounds=(bounded.ge, bounded.le),
        initial=getattr(_DEFAULTS, name) if prefilled else None,
        whole=isinstance(bounded, msgspec.inspect.IntType),
    )


def _switch(name: str, label: str, help_text: str) -> forms.Field:
    return forms.BooleanField(
        label=label, help_text=help_text, initial=getattr(_DEFAULTS, name), required=False
    )


def _projects(name: str, label: str, help_text: str) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label,
        help_text=help_text,
        choices=[(project, NAMES[project]) for project in PROJECTS],
        initial=list(getattr(_DEFAULTS, name)),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class SettingsForm(forms.Form):
    basic_fields = ("turns", "diplomacy")

    turns = _number(
        "turns",
        "Turns",
        f"Leave it blank for the length that suits the number of players: {_suggestions()}.",
        prefilled=False,
    )
    diplomacy = _switch("diplomacy", "Diplomacy", "Players may agree to peace, and break it.")
    open_scores = forms.BooleanField(
        label=gettext_lazy("Open scores"),
        help_text=gettext_lazy("Everyone sees all the scores during the match."),
        initial=_DEFAULTS.open_scores,
        required=False,
    )
    cells_per_player = _number(
        "cells_per_player", "Cells per player", "More cells put the rivals farther apart."
    )
    richness = _number("richness", "Richness", "Multiplies the Betirium in the ground.")
    rich_fields = _switch(
        "rich_fields", "Rich Fields", "Large deposits surface between the bases during the match."
    )
    default_sight_range = _number(
        "default_sight_range", "Sight range (km)", "How far bases and most units see."
    )
    supplies_per_betirium = _number(
        "supplies_per_betirium", "Supplies per kg", "How much fuel a base makes from Betirium."
    )
    frag_factor_max = _number(
        "frag_factor_max", "Opening frag factor", "What damage is worth early in the match."
    )
    frag_factor_min = _number(
        "frag_factor_min", "Closing frag factor", "What damage is worth on the last turn."
    )
    surrender_forfeits = _switch(
        "surrender_forfeits",
        "Surrender forfeits",
        "Whoever surrenders ranks below all who play on, whatever the scores. Always on if rated.",
    )
    tree = choice(
        "Research tree",
        "An open tree lets players go straight for the upgrades that they find.",
        _TREES,
        _DEFAULTS.tree,
    )
    found = _projects("found", "Projects found at the start", "Ready to be worked on from turn 1.")
    completed = _projects(
        "completed", "Projects completed at the start", "Their units can be built from turn 1."
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        opening, closing = (
            getattr(_DEFAULTS, name) if data.get(name) is None else data[name]
            for name in ("frag_factor_max", "frag_factor_min")
        )
        if closing > opening:
            self.add_error(
                "frag_factor_min",
                f"The closing frag factor ({closing:g}) cannot be above "
                f"the opening one ({opening:g}).",
            )
        if "found" in data and "completed" in data:
            data["found"] = [name for name in data["found"] if name not in data["completed"]]
        return data


def describe_settings(raw: Mapping[str, Any]) -> list[tuple[str, str]]:
    """The basic settings, and those of the rest that differ from the usual."""
    lines = [("Map", "Supplied by the organizer")] if raw.get("map") else []
    for name, field in SettingsForm.base_fields.items():
        usual = _in_words(getattr(_DEFAULTS, name))
        if name == "turns" and name not in raw:
            lines.append((str(field.label), "Suggested for the number of players"))
            continue
        chosen = _in_words(raw[name]) if name in raw else usual
        if name in SettingsForm.basic_fields or chosen != usual:
            lines.append((str(field.label), chosen))
    return lines


def _in_words(value: object) -> str:
    match value:
        case bool():
            return "On" if value else "Off"
        case int() | float():
            return f"{value:g}"
        case list() | tuple():
            return ", ".join(NAMES[project] for project in value) or "None"
        case _:
            return _TREES[str(value)]
