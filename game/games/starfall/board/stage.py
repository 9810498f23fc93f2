"""The chart's scene and the dock's panel for a query: a fleet, a star, or else a page."""

from collections.abc import Callable, Mapping

from django.http import QueryDict
from django.utils.translation import gettext_lazy, pgettext_lazy

from game.boards.board import Context, wants_text
from game.games.starfall.board.panels import (
    colonies,
    diplomacy,
    fleet,
    fleets,
    report,
    research,
    star,
    status,
)
from game.games.starfall.board.scene import Selection, scene
from game.games.starfall.board.screen import Screen, StarfallViewpoint
from game.games.starfall.board.text_view import text_view
from game.games.starfall.rules.empire import Empire

_EMPIRE_PAGES: Mapping[str, Callable[[Screen, Empire, QueryDict], Context]] = {
    "colonies": colonies.context,
    "fleets": fleets.context,
    "research": research.branches,
    "inventions": research.inventions,
    "diplomacy": diplomacy.context,
}
_HOTKEYS = {
    "report": "t",
    "colonies": "c",
    "fleets": "f",
    "research": "r",
    "inventions": "i",
    "diplomacy": "d",
}
_TITLES = {
    "report": pgettext_lazy("noun", "Report"),
    "colonies": gettext_lazy("Colonies"),
    "fleets": gettext_lazy("Fleets"),
    "research": gettext_lazy("Research"),
    "inventions": gettext_lazy("Inventions"),
    "diplomacy": gettext_lazy("Diplomacy"),
    "fleet": gettext_lazy("Fleet"),
    "star": gettext_lazy("Star"),
}


def context(viewpoint: StarfallViewpoint, query: QueryDict) -> Context:
    screen, selection = Screen(viewpoint), Selection()
    chosen = [seat for seat in screen.open_seats if str(seat) == query.get("side")]
    empire = screen.empire(next(iter(chosen or screen.open_seats), None))
    fleet_id, star_id, page = (str(query.get(key, "")) for key in ("fleet", "star", "page"))
    if fleet_id in screen.fleets or fleet_id in screen.view.last_seen:
        voyage, problem = fleet.voyage_of(screen, fleet_id, query)
        selection = Selection(fleet=fleet_id, voyage=voyage)
        page, panel = "fleet", fleet.context(screen, fleet_id, voyage) | {"problem": problem}
    elif star_id in screen.view.stars:
        selection = Selection(star=star_id)
        page, panel = "star", star.context(screen, star_id)
    elif page in _EMPIRE_PAGES and empire:
        panel = _EMPIRE_PAGES[page](screen, empire, query)
    else:
        page, panel = "report", report.context(screen, query)
    choosing = page in _EMPIRE_PAGES and screen.mine is None
    return {
        **panel,
        "page": page,
        "page_title": _TITLES[page],
        "text": wants_text(query) and text_view(screen, selection),
        "panel_key": f"{page} {selection.fleet or selection.star}",
        "panel_template": f"starfall/panels/{page}.html",
        "tabs": [
            (name, _TITLES[name], key)
            for name, key in _HOTKEYS.items()
            if empire or name == "report"
        ],
        "side": empire.seat if empire else 0,
        "sides": [(seat, screen.who(seat)) for seat in screen.open_seats if choosing],
        "locked": not screen.editable,
        "status": status.context(screen, selection.fleet),
        "scene": scene(screen, selection),
    }
