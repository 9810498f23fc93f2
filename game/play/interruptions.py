"""Why Skip ahead stopped, in words."""

from django.utils.translation import gettext_lazy, ngettext_lazy

from game.boards.board import AnyBoard
from game.boards.phrases import Phrases, say
from game.engine.facts import Fact

INTERRUPTIONS: Phrases = {
    "unchecked": gettext_lazy("The last turn could not be checked."),
    "person_joined": gettext_lazy("Another person has joined the match."),
    "quiet": ngettext_lazy(
        "%(turns)d quiet turn has passed.", "%(turns)d quiet turns have passed.", "turns"
    ),
}


def in_words(board: AnyBoard, interruption: Fact | None) -> str:
    return say(interruption, {**INTERRUPTIONS, **board.phrases}) if interruption else ""
