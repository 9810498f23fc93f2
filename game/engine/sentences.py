"""Words that rules give, such as refusals. They are English, and a page can translate them."""

from collections.abc import Mapping


class Sentence(str):
    """English text that remembers its parts, for `game.boards.phrases.translated`."""

    pattern: str
    plural: str | None
    values: Mapping[str, object]


def sentence(pattern: str, /, **values: object) -> Sentence:
    """`%` fills the pattern. A value that is itself a Sentence is translated with it."""
    return _made(pattern % values, pattern, None, values)


def counted_sentence(singular: str, plural: str, /, count: int, **values: object) -> Sentence:
    values["count"] = count
    return _made((singular if count == 1 else plural) % values, singular, plural, values)


def gettext_noop(name: str) -> str:
    """Puts a name in the catalogues. Boards give it to `gettext`, and rules to `sentence`."""
    return name


def _made(text: str, pattern: str, plural: str | None, values: Mapping[str, object]) -> Sentence:
    made = Sentence(text)
    made.pattern, made.plural, made.values = pattern, plural, values
    return made
