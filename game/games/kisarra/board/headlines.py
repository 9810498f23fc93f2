"""The news that the rules make public."""

from game.boards.board import Headline
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.scoring import first_quarter, frag_factor
from game.games.kisarra.rules.view import View

_WARNING_TURNS = 5


def headlines(before: View, after: View, report: Report) -> list[Headline]:
    news = [
        Headline("surrender", "{player} has surrendered.", note.seat)
        for note in report.notes
        if note.kind == "surrendered"
    ]
    if after.over:
        return news
    if before.turn == max(1, first_quarter(after.settings)) and (
        after.frag_factor < before.frag_factor
    ):
        last = frag_factor(after.settings, after.turns)
        text = f"The frag factor has begun to fall, and will be ×{last:.2f} on the last turn."
        news.append(Headline("frag_factor", text))
    turns_left = after.turns - after.turn + 1
    if turns_left == _WARNING_TURNS:
        news.append(Headline("last_turns", f"{turns_left} turns remain."))
    elif turns_left == 1:
        news.append(Headline("last_turns", "The last turn has begun."))
    return news
