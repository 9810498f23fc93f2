"""Which names a player may take, and when two names count as the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

LONGEST_NAME = 30

# Persian and the Indic scripts spell some words with the two zero-width joiners.
_PUNCTUATION = frozenset(" ._-'’@+·・")
_JOINERS = frozenset("\u200c\u200d")
_RESERVED = re.compile(r"(guest|former player|\w+ bot)( \d+)?")


def fold(name: str) -> str:
    visible = "".join(character for character in name if character not in _JOINERS)
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def neutral_name(account_id: int) -> str:
    """No name that a player can choose has a "#", so this one is always free."""
    return f"Former player #{account_id}"


def validate_name(name: str) -> None:
    for character in name:
        is_script = unicodedata.category(character)[0] in "LMN"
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
