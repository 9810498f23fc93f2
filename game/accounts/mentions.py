"""Finds a name in typed text, in any spelling that `names.fold` counts as the same."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

from django.db.models import QuerySet

from game.accounts.names import fold

MARK = "…"


def spelling(text: str) -> str:
    """Folded, with accents apart from their letters, so that each letter folds by itself."""
    return unicodedata.normalize("NFKD", fold(text))


def places(text: str, length: int, is_name: Callable[[str], bool]) -> Iterator[tuple[int, int]]:
    """Where a name whose spelling has this length stands, unless it is part of a longer word."""
    spelt, offsets = "", dict[int, int]()
    for start, letter in _letters(text):
        offsets[len(spelt)] = start
        spelt += " " if letter[:1].isspace() else spelling(letter)
    offsets[len(spelt)] = len(text)
    free_from = 0
    for start in offsets:
        end = start + length
        if start >= free_from and end in offsets and is_name(spelt[start:end]):
            before = text[max((offsets[at] for at in offsets if at < start), default=0) :]
            if not (start and _joins(before[0])) and not _joins(text[offsets[end] :][:1]):
                free_from = end
                yield offsets[start], offsets[end]


def _letters(text: str) -> Iterator[tuple[int, str]]:
    """Each letter with its accents and whatever unseen follows it. A run of spaces is one."""
    start = 0
    for at, character in enumerate(text[1:], 1):
        if character.isspace():
            continues = text[start].isspace()
        else:
            spelt = spelling(character)
            continues = not spelt or unicodedata.category(spelt[0]).startswith("M")
        if not continues:
            yield start, text[start:at]
            start = at
    yield start, text[start:]


def _joins(neighbour: str) -> bool:
    # Scripts with no capitals often have no spaces between words either.
    return neighbour.isdigit() or neighbour.lower() != neighbour.upper()


def without_name(text: str, name: str) -> str:
    spelt = spelling(name)
    if spelt in spelling(text):
        for start, end in reversed(list(places(text, len(spelt), spelt.__eq__))):
            text = text[:start] + MARK + text[end:]
    return text


def naming(rows: QuerySet[Any], field: str, name: str) -> QuerySet[Any]:
    """It reads every row, since neither database compares text as names are compared."""
    texts = rows.exclude(**{field: ""}).values_list("pk", field).iterator()
    ids = [pk for pk, text in texts if without_name(text, name) != text]
    found: QuerySet[Any] = rows.model._base_manager.filter(pk__in=ids)
    return found


def remove_name(rows: QuerySet[Any], field: str, name: str) -> None:
    """The lock keeps two deletions from putting each other's name back."""
    found = naming(rows, field, name)
    for pk, text in found.select_for_update().order_by("pk").values_list("pk", field):
        # The ledger's own `update` refuses every change, and this one is allowed.
        QuerySet.update(found.filter(pk=pk), **{field: without_name(text, name)})
