"""The fields of a settings form. Each may be left blank, and is then None."""

from collections.abc import Mapping
from typing import TypeVar

from django import forms
from django.utils.translation import gettext

from game.boards import wording
from game.boards.wording import LazyText

Key = TypeVar("Key", bound=str)


def number(
    label: LazyText,
    help_text: LazyText,
    *,
    bounds: tuple[float, float],
    initial: float | None,
    whole: bool = True,
) -> forms.Field:
    lowest, highest = bounds
    return (forms.IntegerField if whole else forms.FloatField)(
        label=label,
        help_text=wording.later(lambda: f"{help_text} {_range(lowest, highest)}"),
        min_value=lowest,  # type: ignore[arg-type]
        max_value=highest,  # type: ignore[arg-type]
        initial=initial,
        required=False,
    )


def _range(lowest: float, highest: float) -> str:
    return gettext("From %(lowest)s to %(highest)s.") % {
        "lowest": wording.number(lowest, None),
        "highest": wording.number(highest, None),
    }


def choice(
    label: LazyText, help_text: LazyText, choices: Mapping[Key, LazyText], initial: Key
) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=list(choices.items()),
        initial=initial,
        empty_value=None,
        required=False,
    )
