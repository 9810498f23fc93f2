"""The names of units and projects, in the reader's language."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext

from game.games.kisarra.rules.projects import NAMES


def name_of(kind: str) -> str:
    return gettext(NAMES[kind])


def tally_of(kinds: Iterable[str]) -> str:
    counts = Counter(map(name_of, kinds))
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())
