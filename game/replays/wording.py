"""A debrief's facts in the reader's language."""

from collections import ChainMap
from collections.abc import Callable
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from game.boards.phrases import Phrases, say
from game.engine.facts import Fact
from game.games.boards import board_for


def figure(value: float) -> str:
    return f"{value:,.0f}"


def _with_figures(phrase: Promise) -> Callable[..., str]:
    return lambda **values: str(phrase) % {name: figure(each) for name, each in values.items()}


GENERAL: Phrases = {
    "score": _("Score"),
    "start": _("Start"),
    "step": _("Step %(step)d"),
    "took_lead": _with_figures(_("{player} took the lead, %(own)s to %(other)s.")),
    "ahead_again": _with_figures(_("{player} went ahead again, %(own)s to %(other)s.")),
    "lead_grew": _with_figures(_("{player}'s lead grew from %(was)s to %(now)s.")),
    "lead_shrank": _with_figures(_("{player}'s lead shrank from %(was)s to %(now)s.")),
    "resigned_close": _with_figures(_("The resignation came at %(own)s to %(other)s.")),
    "resigned_close_tip": _("The chart was still within reach. Play on from the end, and see."),
}


class Wording:
    def __init__(self, game: str) -> None:
        board = board_for(game)
        tables: list[Any] = [board.debrief, GENERAL, board.phrases]
        self._phrases: Phrases = ChainMap(*tables)

    def say(self, fact: Fact) -> str:
        return say(fact, self._phrases)

    def tip(self, advice: Fact) -> str:
        return self.say(Fact(f"{advice.kind}_tip"))

    def piece(self, kind: str) -> str:
        return self.say(Fact("piece", {"kind": kind}))
