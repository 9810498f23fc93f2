"""The news that the rules make public."""

from django.utils.translation import gettext, gettext_lazy

from game.boards.board import Headline
from game.boards.phrases import Phrases
from game.engine.facts import Fact
from game.games.flanks.board.phrases import in_words, landmark_of
from game.games.flanks.rules.events import Captured, Destroyed, Report
from game.games.flanks.rules.troops import ARM_NAMES
from game.games.flanks.rules.view import View

_NEWSWORTHY_HEALTH = 1000


def _cut_off(region: str, infantry: int = 0, helicopters: int = 0, armor: int = 0) -> str:
    sentence = gettext("{player} was cut off in %(region)s, and lost %(troops)s.")
    return sentence % {"region": region, "troops": in_words((infantry, helicopters, armor))}


HEADLINES: Phrases = {
    "took_town": gettext_lazy("{player} took the town %(region)s."),
    "took_headquarters": gettext_lazy("{player} took the headquarters %(region)s."),
    "cut_off": _cut_off,
}


def headlines(before: View, after: View, report: Report) -> list[Headline]:
    news = []
    for event in report.events:
        match event:
            case Captured(seat, region) if landmark := landmark_of(region):
                fact = Fact(f"took_{landmark}", {"region": region})
                news.append(Headline("conquest", fact, seat))
            case Destroyed(seat, region, troops) if (
                after.figures.health_of(troops) >= _NEWSWORTHY_HEALTH
            ):
                lost = {arm: units for arm, units in zip(ARM_NAMES, troops, strict=True) if units}
                news.append(Headline("battle", Fact("cut_off", {"region": region, **lost}), seat))
    return news
