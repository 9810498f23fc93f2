"""Puts facts and the rules' sentences into words, in the reader's language."""

from collections.abc import Callable, Mapping
from typing import cast

from django.utils.functional import Promise
from django.utils.translation import gettext, gettext_lazy, ngettext

from game.engine.errors import InputError
from game.engine.facts import Fact
from game.engine.sentences import Sentence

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


def translated(words: str | Exception) -> str:
    """A sentence of the rules, or a refusal with its place. Other text stays as it is."""
    if isinstance(words, InputError):
        cause = translated(words.cause)
        return f"{words.place}: {cause}" if words.place else cause
    if not isinstance(words, Sentence):
        return str(words)
    values = {
        name: translated(value) if isinstance(value, Sentence) else value
        for name, value in words.values.items()
    }
    if words.plural is None:
        return gettext(words.pattern) % values
    return ngettext(words.pattern, words.plural, cast("int", values["count"])) % values
