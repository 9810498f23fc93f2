"""Puts facts into words, in the reader's language."""

from collections.abc import Callable, Mapping

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from game.engine.facts import Fact

Phrases = Mapping[str, Promise | Callable[..., str]]
"""By a fact's kind: a lazy translation that `%` fills from its arguments, or a function of them.

Facts are stored, so a kind that has been released keeps its phrase and its arguments."""

_COMMON: Phrases = {
    "turn": gettext_lazy("Turn %(turn)d"),
    "turn_of": gettext_lazy("Turn %(turn)d of %(turns)d"),
    "round": gettext_lazy("Round %(round)d"),
    "round_of": gettext_lazy("Round %(round)d of %(rounds)d"),
    # A stored sentence that no migration recognised.
    "verbatim": lambda text: text,
}


def say(fact: Fact, phrases: Phrases) -> str:
    phrase = phrases[fact.kind] if fact.kind in phrases else _COMMON[fact.kind]
    if isinstance(phrase, Promise):
        return str(phrase % fact.arguments)
    return phrase(**fact.arguments)
