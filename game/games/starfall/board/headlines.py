"""The galaxy's news."""

from django.utils.translation import gettext, gettext_lazy, ngettext

from game.boards.board import Headline
from game.boards.phrases import Phrases
from game.engine.facts import Fact
from game.games.starfall.rules.events import News, Report
from game.games.starfall.rules.view import View


def _guardian_killed(count: int, star: str = "") -> str:
    sentence = ngettext(
        "The watch over %(star)s has taken losses, and is down to %(count)d guardian.",
        "The watch over %(star)s has taken losses, and is down to %(count)d guardians.",
        count,
    )
    return sentence % {"star": star or gettext("the ancient star"), "count": count}


def _guardians_defeated(star: str = "") -> str:
    sentence = gettext("The last guardian is destroyed, and %(star)s lies open.")
    return sentence % {"star": star or gettext("the ancient star")}


HEADLINES: Phrases = {
    "expansion": gettext_lazy(
        "The frontier is filling up: %(count)d of %(stars)d stars now have a colony."
    ),
    "all_colonized": gettext_lazy(
        "The last free star is taken. Whoever wants more must take it by force."
    ),
    "ancient_visited": gettext_lazy(
        "Someone has flown to %(star)s, the ancient star, for the first time."
    ),
    "guardian_killed": _guardian_killed,
    "guardians_defeated": _guardians_defeated,
    "ancient_colonized": gettext_lazy(
        "Settlers have landed at %(star)s and begun to read its secrets."
    ),
    "defeat": gettext_lazy("The last colony of {player} has fallen."),
}


def headline(view: View, news: News) -> Headline:
    arguments: dict[str, int | float | str] = {}
    if news.star is not None:
        arguments["star"] = view.stars[news.star].name
    if news.topic in ("expansion", "guardian_killed"):
        arguments["count"] = news.count or 0
    if news.topic == "expansion":
        arguments["stars"] = len(view.stars)
    return Headline(news.topic, Fact(news.topic, arguments), news.seat)


def headlines(before: View, after: View, report: Report) -> list[Headline]:
    return [headline(after, event) for event in report.events if isinstance(event, News)]
