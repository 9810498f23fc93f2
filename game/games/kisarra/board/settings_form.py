"""The organizer's settings: the form that takes them, and their description on a table's page."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

import msgspec.inspect
from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from game.boards import wording
from game.boards.settings_fields import choice, number
from game.boards.wording import LazyText
from game.engine.sentences import gettext_noop
from game.games.kisarra.board.names import name_of
from game.games.kisarra.rules.projects import NAMES, PROJECTS
from game.games.kisarra.rules.settings import SEATS, Settings, suggested_turns

_DEFAULTS = Settings()
_TYPES = {
    field.name: field.type for field in getattr(msgspec.inspect.type_info(Settings), "fields", ())
}
_TREES = {
    "standard": pgettext_lazy("research tree", "Standard"),
    "open": gettext_lazy("Open: no project needs another"),
}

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
    gettext_noop("Quick"): QUICK,
    gettext_noop("Standard"): _STANDARD,
    gettext_noop("Epic"): {**_STANDARD, "turns": 80, "cells_per_player": 400},
}


def _suggestions() -> str:
    lengths = []
    for turns, run in groupby(SEATS, suggested_turns):
        fewest, *more = run
        # Translators: So many turns for so many players.
        words = (
            gettext("%(turns)d for %(fewest)d or %(most)d")
            if more
            else gettext("%(turns)d for %(fewest)d")
        )
        lengths.append(words % {"turns": turns, "fewest": fewest, "most": fewest + len(more)})
    words = gettext("Leave it blank for the length that suits the number of players: %(lengths)s.")
    return words % {"lengths": ", ".join(lengths)}


def _number(
    name: str, label: LazyText, help_text: LazyText, *, prefilled: bool = True
) -> forms.Field:
    bounded = _TYPES[name]
    return number(
        label,
        help_text,
        bounds=(bounded.ge, bounded.le),
        initial=getattr(_DEFAULTS, name) if prefilled else None,
        whole=isinstance(bounded, msgspec.inspect.IntType),
    )


def _switch(name: str, label: LazyText, help_text: LazyText) -> forms.Field:
    return forms.BooleanField(
        label=label, help_text=help_text, initial=getattr(_DEFAULTS, name), required=False
    )


def _projects(name: str, label: LazyText, help_text: LazyText) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label,
        help_text=help_text,
        choices=[(project, gettext_lazy(NAMES[project])) for project in PROJECTS],
        initial=list(getattr(_DEFAULTS, name)),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class SettingsForm(forms.Form):
    basic_fields = ("turns", "diplomacy")

    turns = _number(
        "turns",
        gettext_lazy("Turns"),
        wording.later(_suggestions),
        prefilled=False,
    )
    diplomacy = _switch(
        "diplomacy",
        gettext_lazy("Diplomacy"),
        gettext_lazy("Players may agree to peace, and break it."),
    )
    open_scores = forms.BooleanField(
        label=gettext_lazy("Open scores"),
        help_text=gettext_lazy("Everyone sees all the scores during the match."),
        initial=_DEFAULTS.open_scores,
        required=False,
    )
    cells_per_player = _number(
        "cells_per_player",
        gettext_lazy("Cells per player"),
        gettext_lazy("More cells put the rivals farther apart."),
    )
    richness = _number(
        "richness", gettext_lazy("Richness"), gettext_lazy("Multiplies the Betirium in the ground.")
    )
    rich_fields = _switch(
        "rich_fields",
        gettext_lazy("Rich Fields"),
        gettext_lazy("Large deposits surface between the bases during the match."),
    )
    default_sight_range = _number(
        "default_sight_range",
        gettext_lazy("Sight range (km)"),
        gettext_lazy("How far bases and most units see."),
    )
    supplies_per_betirium = _number(
        "supplies_per_betirium",
        gettext_lazy("Supplies per kg"),
        gettext_lazy("How much fuel a base makes from Betirium."),
    )
    frag_factor_max = _number(
        "frag_factor_max",
        gettext_lazy("Opening frag factor"),
        gettext_lazy("What damage is worth early in the match."),
    )
    frag_factor_min = _number(
        "frag_factor_min",
        gettext_lazy("Closing frag factor"),
        gettext_lazy("What damage is worth on the last turn."),
    )
    surrender_forfeits = _switch(
        "surrender_forfeits",
        gettext_lazy("Surrender forfeits"),
        gettext_lazy(
            "Whoever surrenders ranks below all who play on, whatever the scores. "
            "Always on if rated."
        ),
    )
    tree = choice(
        gettext_lazy("Research tree"),
        gettext_lazy("An open tree lets players go straight for the upgrades that they find."),
        _TREES,
        _DEFAULTS.tree,
    )
    found = _projects(
        "found",
        gettext_lazy("Projects found at the start"),
        gettext_lazy("Ready to be worked on from turn 1."),
    )
    completed = _projects(
        "completed",
        gettext_lazy("Projects completed at the start"),
        gettext_lazy("Their units can be built from turn 1."),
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
                gettext(
                    "The closing frag factor (%(closing)s) cannot be above "
                    "the opening one (%(opening)s)."
                )
                % {
                    "closing": wording.number(closing, None),
                    "opening": wording.number(opening, None),
                },
            )
        if "found" in data and "completed" in data:
            data["found"] = [name for name in data["found"] if name not in data["completed"]]
        return data


def describe_settings(raw: Mapping[str, Any]) -> list[tuple[str, str]]:
    """The basic settings, and those of the rest that differ from the usual."""
    lines = [(gettext("Map"), gettext("Supplied by the organizer"))] if raw.get("map") else []
    for name, field in SettingsForm.base_fields.items():
        usual = _in_words(getattr(_DEFAULTS, name))
        if name == "turns" and name not in raw:
            lines.append((str(field.label), gettext("Suggested for the number of players")))
            continue
        chosen = _in_words(raw[name]) if name in raw else usual
        if name in SettingsForm.basic_fields or chosen != usual:
            lines.append((str(field.label), chosen))
    return lines


def _in_words(value: object) -> str:
    match value:
        case bool():
            return gettext("On") if value else gettext("Off")
        case int() | float():
            return wording.number(value, None)
        case list() | tuple():
            return ", ".join(name_of(project) for project in value) or pgettext("projects", "None")
        case _:
            return str(_TREES[str(value)])
