"""The news that the rules make public."""

from django.utils.translation import gettext, gettext_lazy, ngettext_lazy

from game.boards.board import Headline
from game.boards.phrases import Phrases
from game.boards.wording import number
from game.engine.facts import Fact
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.scoring import first_quarter, frag_factor
from game.games.kisarra.rules.view import View

_WARNING_TURNS = 5

HEADLINES: Phrases = {
    "surrendered": gettext_lazy("{player} has surrendered."),
    "frag_factor_falls": lambda last: (
        gettext("The frag factor has begun to fall, and will be ×%(last)s on the last turn.")
        % {"last": number(last, 2)}
    ),
    "turns_left": ngettext_lazy("%(turns)d turn remains.", "%(turns)d turns remain.", "turns"),
    "last_turn": gettext_lazy("The last turn has begun."),
}


def headlines(before: View, after: View, report: Report) -> list[Headline]:
    news = [
        Headline("surrender", Fact("surrendered"), note.seat)
        for note in report.notes
        if note.kind == "surrendered"
    ]
    if after.over:
        return news
    if before.turn == max(1, first_quarter(after.settings)) and (
        after.frag_factor < before.frag_factor
    ):
        last = frag_factor(after.settings, after.turns)
        news.append(Headline("frag_factor", Fact("frag_factor_falls", {"last": last})))
    turns_left = after.turns - after.turn + 1
    if turns_left == _WARNING_TURNS:
        news.append(Headline("last_turns", Fact("turns_left", {"turns": turns_left})))
    elif turns_left == 1:
        news.append(Headline("last_turns", Fact("last_turn")))
    return news
