"""Keeps what has been drawn, so that a page which asks for the same thing again gets it at once.

Nothing here is ever forgotten on purpose. Instead, a key holds all that its text was made from.
"""

import sys
from collections.abc import Callable, Hashable
from threading import Lock

from cachetools import LRUCache
from django.conf import settings
from django.template import Library
from django.template.loader import render_to_string
from django.utils.translation import get_language

KEY_BYTES = 1000

register = Library()

_texts: "LRUCache[Hashable, str]" = LRUCache(
    settings.DRAWN_CACHE_BYTES, lambda text: sys.getsizeof(text) + KEY_BYTES
)
_lock = Lock()


def once(key: Hashable, draw: Callable[[], str]) -> str:
    """The language is part of every key."""
    key = (get_language(), key)
    with _lock:
        text = _texts.get(key)
    if text is None:
        text = draw()
        if _texts.getsizeof(text) <= _texts.maxsize:
            with _lock:
                _texts[key] = text
    return text


@register.simple_tag
def fragment(template: str, **values: Hashable) -> str:
    """As `include` with `only`, for a template that reads neither the database nor the clock."""
    return once((template, *values.items()), lambda: render_to_string(template, values))


def forget() -> None:
    with _lock:
        _texts.clear()
