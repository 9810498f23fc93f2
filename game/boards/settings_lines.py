"""Describes a table's settings by the labels of the form that took them."""

from collections.abc import Callable, Mapping
from typing import Any

from django.forms import Form
from django.utils.formats import localize


def lines_of(form: type[Form]) -> Callable[[Mapping[str, Any]], list[tuple[str, str]]]:
    return lambda raw: [
        (str(field.label), str(localize(raw.get(name, field.initial))))
        for name, field in form.base_fields.items()
    ]
