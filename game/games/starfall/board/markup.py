"""Small pieces of HTML that long lists repeat too often for a template to be quick."""

import json
from collections.abc import Mapping
from urllib.parse import urlencode

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from game.games.starfall.board.phrases import Counted, count_of, number
from game.games.starfall.rules.breakdown import Figure

_BOUNDS = {"at most": gettext_lazy("at most"), "at least": gettext_lazy("at least")}


def query(**fields: object) -> str:
    return urlencode(fields, doseq=True)


def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><use href="#sf-{}"/></svg>', name
    )


def explained(title: str, figure: Figure, prefix: str = "") -> SafeString:
    """A number that opens its breakdown when pressed."""
    first, *rest = figure.terms
    rows = [(gettext(first.name), number(first.amount))]
    for term in rest:
        taken = term.operation == "+" and term.amount < 0
        operation = "−" if taken else _BOUNDS.get(term.operation, term.operation)
        rows.append((gettext(term.name), f"{operation} {number(abs(term.amount))}"))
    return annotated(title, prefix + number(figure.value), rows)


def annotated(title: str, text: str, rows: list[tuple[str, str]]) -> SafeString:
    return format_html(
        '<button type="button" class="figure" title="{}" data-terms="{}">{}</button>',
        title,
        json.dumps(rows, ensure_ascii=False, separators=(",", ":")),
        text,
    )


def tally(projects: Mapping[Counted, float]) -> SafeString:
    return format_html_join(
        " ",
        '<span class="tally" role="img" aria-label="{0}" title="{0}">{1}{2}</span>',
        ((count_of(count, name), icon(name), number(count)) for name, count in projects.items()),
    )


def link(text: object, **fields: object) -> SafeString:
    return format_html(
        '<button type="button" class="link" data-show="{}">{}</button>', query(**fields), text
    )
