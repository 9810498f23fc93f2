"""The fields of a settings form. Each may be left blank, and is then None."""

from collections.abc import Mapping
from typing import TypeVar

from django import forms

Key = TypeVar("Key", bound=str)


def number(
    label: str,
    help_text: str,
    *,
    bounds: tuple[float, float],
    initial: float | None,
    whole: bool = True,
) -> forms.Field:
    lowest, highest = bounds
    return (forms.IntegerField if whole else forms.FloatField)(
        label=label,
        help_text=f"{help_text} From {lowest:g} to {highest:g}.",
        min_value=lowest,  # type: ignore[arg-type]
        max_value=highest,  # type: ignore[arg-type]
        initial=initial,
        required=False,
    )


def choice(label: str, help_text: str, choices: Mapping[Key, str], initial: Key) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=list(choices.items()),
        initial=initial,
        empty_value=None,
        required=False,
    )
