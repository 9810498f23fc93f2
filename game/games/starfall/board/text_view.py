"""The chart as lists of stars with their bearings, and the news to read out."""

from html import unescape

from django.utils.html import strip_tags
from django.utils.translation import gettext, ngettext

from game.boards.bearings import bearing
from game.boards.board import Context
from game.games.starfall.board.markup import query
from game.games.starfall.board.panels import report
from game.games.starfall.board.phrases import number, when
from game.games.starfall.board.scene import Selection, about_star
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.chart import Spot, distance

NEAREST_SHOWN = 6
MOST_NEWS = 10


def text_view(screen: Screen, selection: Selection) -> Context:
    stars = screen.view.stars
    origin, origin_name = _origin(screen, selection)
    titles = (
        gettext("Your colonies"),
        gettext("Other colonies"),
        gettext("Free stars"),
        gettext("Unscouted stars"),
    )
    lists: dict[str, list[Context]] = {title: [] for title in titles}
    ways = {}
    for id_ in sorted(stars, key=lambda id_: (distance(origin, stars[id_]), id_)):
        owner, star = screen.holder(id_), stars[id_]
        group = int(owner != screen.view.seat) if owner is not None else 2 if star.size else 3
        ways[id_] = ", ".join(filter(None, (_way(origin, star), about_star(screen, id_))))
        lists[titles[group]].append(
            {"name": star.name, "about": ways[id_], "show": query(star=id_)}
        )
    voyage = selection.voyage
    reach = voyage.empire.chart.reachable(voyage.fleet) if voyage else {}
    return {
        "origin": origin_name,
        "lists": [
            (title, it[:NEAREST_SHOWN], it[NEAREST_SHOWN:]) for title, it in lists.items() if it
        ],
        "destinations": [
            (
                id_,
                stars[id_].name
                + ": "
                + ", ".join((when(turns) if turns else gettext("stay"), ways[id_])),
            )
            for id_, turns in sorted(reach.items(), key=lambda item: (item[1], item[0]))
        ],
        "news": _news(screen, selection),
    }


def _origin(screen: Screen, selection: Selection) -> tuple[Spot, str]:
    """What is selected, or else the viewer's largest colony."""
    view = screen.view
    if id_ := selection.fleet:
        return screen.fleets.get(id_) or view.last_seen[id_].fleet, gettext("this fleet")
    own = screen.mine.colonies if screen.mine else {}
    home = max(own, key=lambda star: own[star].population, default=next(iter(view.stars)))
    star = view.stars[selection.star or home]
    return star, star.name


def _way(origin: Spot, goal: Spot) -> str:
    if not (apart := distance(origin, goal)):
        return ""
    direction = bearing(goal.x - origin.x, goal.y - origin.y)
    return gettext("%(distance)s to the %(direction)s") % {
        "distance": number(apart),
        "direction": direction,
    }


def _news(screen: Screen, selection: Selection) -> list[tuple[object, str]]:
    lines = [unescape(strip_tags(line)) for line in report.latest_news(screen)]
    if more := len(lines[MOST_NEWS:]):
        lines[MOST_NEWS:] = [
            ngettext(
                "The report has %(count)s more item.", "The report has %(count)s more items.", more
            )
            % {"count": more}
        ]
    news: list[tuple[object, str]] = [(screen.viewpoint.steps_played, line) for line in lines]
    voyage = selection.voyage
    if voyage and voyage.to and voyage.stops:
        star, arrival = screen.view.stars[voyage.to].name, when(voyage.stops[-1][1])
        news.append(
            (
                voyage.id,
                gettext("It would reach %(star)s %(when)s. Confirm to order it.")
                % {"star": star, "when": arrival},
            )
        )
    return news
