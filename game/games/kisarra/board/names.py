"""The names of units and projects, in the reader's language."""

from django.utils.translation import gettext

from game.games.kisarra.rules.projects import NAMES


def name_of(kind: str) -> str:
    return gettext(NAMES[kind])
