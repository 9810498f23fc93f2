"""The galaxy's news in words."""

from game.boards.board import Headline
from game.games.starfall.board.phrases import count_of
from game.games.starfall.rules.events import News, Report
from game.games.starfall.rules.view import View


def headline(view: View, news: News) -> Headline:
    star = view.stars[news.star].name if news.star else "the ancient star"
    left = count_of(news.count or 0, "guardian")
    texts = {
        "expansion": f"The frontier is filling up: {news.count} of {len(view.stars)} stars "
        "now have a colony.",
        "all_colonized": "The last free star is taken. Whoever wants more must take it by force.",
        "ancient_visited": f"Someone has flown to {star}, the ancient star, for the first time.",
        "guardian_killed": f"The watch over {star} has taken losses, and is down to {left}.",
        "guardians_defeated": f"The last guardian is destroyed, and {star} lies open.",
        "ancient_colonized": f"Settlers have landed at {star} and begun to read its secrets.",
        "defeat": "The last colony of {player} has fallen.",
    }
    return Headline(news.topic, texts[news.topic], news.seat)


def headlines(before: View, after: View, report: Report) -> list[Headline]:
    return [headline(after, event) for event in report.events if isinstance(event, News)]
