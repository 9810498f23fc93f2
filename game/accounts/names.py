"""Which names a player may take, and when two names count as the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

LONGEST_NAME = 30

# Persian and the Indic scripts spell some words with the two zero-width joiners.
_PUNCTUATION = frozenset(" ._-'’@+·・")
_JOINERS = frozenset("\u200c\u200d")
# The joiners, and the marks that at most choose between two drawings of one letter.
_UNSEEN = re.compile(
    "[\u200c\u200d\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Unicode counts the Hangul fillers as letters, but they are drawn as nothing.
_FILLERS = frozenset("\u115f\u1160\u3164\uffa0")
_RESERVED = re.compile(r"(guest|former player|\w+ bot)( \d+)?")


def fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())


def neutral_name(account_id: int) -> str:
    """No name that a player can choose has a "#", so this one is always free."""
    return f"Former player #{account_id}"


def validate_name(name: str) -> None:
    for character in name:
        is_script = unicodedata.category(character)[0] in "LMN" and character not in _FILLERS
        if not is_script and character not in _PUNCTUATION | _JOINERS:
            raise ValidationError(
                f"A name cannot contain {character!r}. Use letters, digits, spaces and . _ - '"
            )
    if not any(character.isalnum() for character in name):
        raise ValidationError("A name needs at least one letter or digit.")
    if _RESERVED.fullmatch(fold(name)):
        raise ValidationError(
            "Names like this one are kept for guests and bots, and for those who left."
        )
