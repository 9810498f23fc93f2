"""The map as lists of regions, and the news to read out."""

from collections.abc import Sequence

from django.utils.translation import gettext, ngettext

from game.boards.bearings import bearing
from game.boards.board import Context
from game.boards.wording import listed
from game.games.flanks.board.dispatches import Turn, news_of
from game.games.flanks.board.focus import FlanksViewpoint, Focus, name_of
from game.games.flanks.board.hexes import Hex, forces_in, is_aiming
from game.games.flanks.board.phrases import side_name
from game.games.flanks.board.scenery import centre_of
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, SEATS, distance, enemy_of


def text_view(
    viewpoint: FlanksViewpoint,
    focus: Focus,
    hexes: Sequence[Hex],
    latest: Turn | None,
    warning: str,
) -> Context:
    view, own = viewpoint.view, viewpoint.view.seat or 0
    origin = focus.region or HEADQUARTERS[own]
    goals = NEIGHBOURS[origin] if is_aiming(viewpoint, focus) else ()
    titles = {
        seat: gettext("%(side)s: regions with troops") % {"side": side_name(seat)}
        for seat in (own, enemy_of(own))
    }
    lists: dict[str, list[Context]] = {title: [] for title in titles.values()}
    for each in hexes:
        present = {force.seat for force in forces_in(view, each.name)}
        title = next((titles[seat] for seat in titles if seat in present), gettext("Other regions"))
        lists.setdefault(title, []).append(
            {
                "hex": each,
                "show": focus.link() if each.chosen else focus.link(region=each.name),
                "way": _way(origin, each.name),
                "is_goal": each.name in goals,
            }
        )
    return {
        "origin": origin,
        "lists": list(lists.items()),
        "goals": [(each, _heading(origin, each.name)) for each in hexes if each.name in goals],
        "neighbours": ", ".join(
            f"{name} ({_heading(origin, name)})" for name in NEIGHBOURS[origin]
        ),
        "news": _news(viewpoint, latest, warning),
    }


def _heading(origin: str, goal: str) -> str:
    (x, y), (to_x, to_y) = centre_of(origin), centre_of(goal)
    return bearing(to_x - x, to_y - y)


def _way(origin: str, goal: str) -> str:
    away, direction = distance(origin, goal), _heading(origin, goal)
    if not away:
        return ""
    return ngettext("%(count)s region %(direction)s", "%(count)s regions %(direction)s", away) % {
        "count": away,
        "direction": direction,
    }


def _news(viewpoint: FlanksViewpoint, latest: Turn | None, warning: str) -> list[tuple[int, str]]:
    view = viewpoint.view
    news = [(latest.number, line) for line in news_of(viewpoint, latest)] if latest else []
    scores = listed(f"{name_of(viewpoint, seat)} {view.points[seat]}" for seat in SEATS)
    lines = [gettext("Points: %(scores)s.") % {"scores": scores}, warning]
    if view.clouds:
        lines.append(gettext("Clouds cover %(regions)s.") % {"regions": listed(view.clouds)})
    if view.battles:
        lines.append(
            gettext("Both sides are deploying in %(regions)s.") % {"regions": listed(view.battles)}
        )
    return news + [(0, line) for line in lines if line]
