"""Which names a player may take, and when two names count as the same."""

import re
import unicodedata
from functools import cache

from confusable_homoglyphs import confusables
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, override

LONGEST_NAME = 30
LONGEST_GUEST_NAME = 16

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
_OFFICIAL = ("admin", "administrator", "moderator", "staff", "support", "system", "kisarra")
# Pages show these in the reader's language.
_TRANSLATED = ("Guest", "Former player", "Easy bot", "Normal bot", "Hard bot", "Expert bot")
_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())


def outline(name: str) -> str:
    """The same for names that a reader could take for each other."""
    seen = unicodedata.normalize("NFKD", _UNSEEN.sub("", name))
    # Some letters look alike only as capitals, and others only in lower case.
    lowered = fold("".join(map(_plainest, seen)))
    plain = "".join(map(_plainest, unicodedata.normalize("NFKD", lowered))).casefold()
    # A capital I looks like an l, and names ignore case.
    return plain.replace("i", "l").replace("m", "rn").replace("’", "'")


@cache
def _plainest(character: str) -> str:
    """One stands for each set of look-alikes. The library lists the whole set under only one."""
    near = _look_alikes(character)
    alike = near.union(*(_look_alikes(each) for each in near if len(each) == 1))
    return min(
        alike, key=lambda each: (not each.isascii(), not each.isalpha(), len(each), each.swapcase())
    )


def _look_alikes(character: str) -> set[str]:
    found = confusables.is_confusable(character) or [{"homoglyphs": []}]
    return {character, *(each["c"].strip("\u200e") for each in found[0]["homoglyphs"])}


def check_not_official(name: str) -> None:
    """For sign-up. Whoever runs the site may still call an account "admin"."""
    stem = _unaccented(re.sub(r"[\W\d_]+$", "", name))
    kept = set(map(_unaccented, _OFFICIAL))
    for language, _ in settings.LANGUAGES:
        with override(language):
            kept.update(_unaccented(gettext(word)) for word in _TRANSLATED)
    if {stem, _unaccented(name)} & kept or re.fullmatch(r"\w+ bot", stem):
        raise ValidationError(
            gettext("That name could be taken for one of the site's own. Choose another.")
        )


def _unaccented(name: str) -> str:
    return outline(_ACCENTS.sub("", unicodedata.normalize("NFD", name)))


def neutral_name(account_id: int) -> str:
    """No name that a player can choose has a "#", so this one is always free."""
    return f"Former player #{account_id}"


def validate_name(name: str) -> None:
    for character in name:
        is_script = unicodedata.category(character)[0] in "LMN" and character not in _FILLERS
        if not is_script and character not in _PUNCTUATION | _JOINERS:
            raise ValidationError(
                gettext("A name cannot contain %(sign)r. Use letters, digits, spaces and . _ - '")
                % {"sign": character}
            )
    if not any(character.isalnum() for character in name):
        raise ValidationError(gettext("A name needs at least one letter or digit."))
    if _RESERVED.fullmatch(fold(name)):
        raise ValidationError(
            gettext("Names like this one are kept for guests and bots, and for those who left.")
        )
