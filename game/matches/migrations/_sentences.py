"""What the migrations that turn sentences into facts share. Like them, it never changes."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

Arguments = dict[str, Any]
Parsed = tuple[str, Arguments]

ROWS_PER_BATCH = 500

# `<name>` is a whole number, `<name:float>` has two decimals, and `<name:text>` is anything.
_SLOT = re.compile(r"<(\w+):?(\w*)>")
_TYPES: Mapping[str, tuple[str, Callable[[str], object]]] = {
    "": ("0|[1-9][0-9]*", int),
    "float": (r"[0-9]+\.[0-9]{2}", float),
    "text": (".+", str),
}


def parser(kinds: Mapping[str, str]) -> Callable[[str], Parsed | None]:
    """From the kind of each form of sentence. The first form that fits wins."""
    forms = []
    for form, kind in kinds.items():
        pattern = _SLOT.sub(lambda slot: f"(?P<{slot[1]}>{_TYPES[slot[2]][0]})", re.escape(form))
        forms.append((re.compile(pattern), kind, dict(_SLOT.findall(form))))

    def parse(sentence: str) -> Parsed | None:
        for pattern, kind, types in forms:
            if found := pattern.fullmatch(sentence):
                return kind, {name: _TYPES[type_][1](found[name]) for name, type_ in types.items()}
        return None

    return parse


def counts_in(listing: str, nouns: Mapping[str, str]) -> Arguments | None:
    """Reads "2 cats and 1.5 dogs", from the id of each noun."""
    counts: Arguments = {}
    for part in re.split(", | and ", listing):
        found = re.fullmatch(r"([0-9][0-9,]*)(\.[0-9]+)? (.+)", part)
        if not found or found[3] not in nouns:
            return None
        whole = found[1].replace(",", "")
        counts[nouns[found[3]]] = float(whole + found[2]) if found[2] else int(whole)
    return counts


def stored(parsed: Parsed | None, sentence: str) -> str:
    """A sentence that is not recognised is kept word for word."""
    if not sentence:
        return ""
    kind, arguments = parsed or ("verbatim", {"text": sentence})
    fact = {"kind": kind, "arguments": arguments} if arguments else {"kind": kind}
    return json.dumps(fact, ensure_ascii=False, separators=(",", ":"))


def rewrite(rows: Any, change: Callable[[Any], None], fields: list[str]) -> None:
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:ROWS_PER_BATCH]):
        for row in batch:
            change(row)
        rows.model._base_manager.using(rows.db).bulk_update(batch, fields)
        last = batch[-1].pk
