"""The news that the rules make public."""

from django.utils.translation import gettext, gettext_lazy

from game.boards.board import Headline
from game.boards.phrases import Phrases
from game.engine.facts import Fact
from game.games.hotciv.board.phrases import city_name
from game.games.hotciv.rules.events import Captured, Founded, Report
from game.games.hotciv.rules.victory import ATTACKS_TO_WIN, goal_of
from game.games.hotciv.rules.view import View

HEADLINES: Phrases = {
    "took": lambda row, column: (
        gettext("{player} took %(city)s.") % {"city": city_name((row, column))}
    ),
    "founded": lambda row, column: (
        gettext("{player} founded %(city)s.") % {"city": city_name((row, column))}
    ),
    "one_attack_left": gettext_lazy("{player} is one won attack from victory."),
    "attacks_win": gettext_lazy("Conquest no longer wins: %(attacks)d won attacks do."),
}


def headlines(before: View, after: View, report: Report) -> list[Headline]:
    news = []
    for event in report.events:
        match event:
            case Captured(at=(row, column)):
                fact = Fact("took", {"row": row, "column": column})
                news.append(Headline("conquest", fact, event.seat))
            case Founded(at=(row, column)):
                fact = Fact("founded", {"row": row, "column": column})
                news.append(Headline("city", fact, event.seat))
    seat = before.turn
    if (
        goal_of(after) == "attacks"
        and before.attacks[seat] < after.attacks[seat] == ATTACKS_TO_WIN - 1
    ):
        news.append(Headline("battle", Fact("one_attack_left"), seat))
    if goal_of(before) != goal_of(after):
        news.append(Headline("age", Fact("attacks_win", {"attacks": ATTACKS_TO_WIN})))
    return news
