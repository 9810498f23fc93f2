"""Small pieces of wording that boards share."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.translation import gettext

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise

LazyText: TypeAlias = "str | _StrPromise"
"""Text that may wait to be translated until it is shown."""

GOOD_ODDS, FAIR_ODDS = 0.6, 0.4


def number(value: float, places: int | None = 0, *, grouped: bool = False) -> str:
    """Rounded, with the reader's separators. With `places` of None, it has as many as it needs."""
    digits = f"{value:g}" if places is None else f"{value:.{places}f}"
    return number_format(digits, force_grouping=grouped)


def later(words: Callable[[], str]) -> str:
    """For a table built at import: the words are made each time that they are shown."""
    return lazy(words, str)()


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def listed(items: Iterable[str], if_none: str | None = None) -> str:
    *most, last = [*map(str, items)] or [gettext("nothing") if if_none is None else if_none]
    if not most:
        return last
    # Translators: The end of a list, such as "Ann, Bob and Cy".
    return gettext("%(most)s and %(last)s") % {"most": ", ".join(most), "last": last}


def outlook(chance: float) -> str:
    return "good" if chance >= GOOD_ODDS else "fair" if chance >= FAIR_ODDS else "poor"
