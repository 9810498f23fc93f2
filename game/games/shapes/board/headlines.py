"""The news that the rules make public."""

from django.utils.translation import gettext, gettext_lazy

from game.boards.board import Headline
from game.boards.phrases import Phrases
from game.engine.facts import Fact
from game.games.shapes.board.phrases import kind_name, square_name
from game.games.shapes.rules.events import Report
from game.games.shapes.rules.pieces import FORTS, Kind
from game.games.shapes.rules.state import View


def _founded(row: int, column: int) -> str:
    return gettext("{player} made a base at %(square)s.") % {"square": square_name((row, column))}


def _captured(fort: Kind, row: int, column: int) -> str:
    sentence = gettext("{player} captured the %(fort)s at %(square)s.")
    return sentence % {"fort": kind_name(fort), "square": square_name((row, column))}


HEADLINES: Phrases = {
    "conquered": gettext_lazy("{player} lost their home base."),
    "founded": _founded,
    "captured": _captured,
    "last_round": gettext_lazy("The last round has begun, and the scores will decide."),
}


def headlines(before: View, after: View, report: Report) -> list[Headline]:
    """Only what no undo can take back."""
    news = []
    for event in report.events:
        if event.kind == "conquered":
            news.append(Headline("conquest", Fact("conquered"), event.victim))
        elif event.kind == "founded" and event.at:
            fact = Fact("founded", {"row": event.at[0], "column": event.at[1]})
            news.append(Headline("city", fact, event.seat))
        elif event.target in FORTS and event.target != "home" and event.at and not after.reversals:
            row, column = event.at
            fact = Fact("captured", {"fort": event.target, "row": row, "column": column})
            news.append(Headline("battle", fact, event.seat))
    if before.round < after.round == after.settings.rounds:
        news.append(Headline("age", Fact("last_round")))
    return news
