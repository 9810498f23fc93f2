"""The match page's panels, by the name in their address."""

from dataclasses import dataclass

from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from game.boards.board import Context
from game.games.kisarra.board.panels import (
    build,
    hint,
    news,
    preview,
    research,
    rivals,
    score,
    selection,
    situation,
    status,
    units,
    zones,
)
from game.games.kisarra.board.viewpoint import KisarraViewpoint
from game.games.kisarra.rules.orders import MAX_ZONE_NAME

PANELS = {
    "status": status.context,
    "hint": hint.context,
    "news": news.context,
    "selection": selection.context,
    "preview": preview.context,
    "units": units.context,
    "build": build.context,
    "research": research.context,
    "zones": zones.context,
    "score": score.context,
    "rivals": rivals.context,
    "situation": situation.overview,
    "places": situation.places,
    "square": situation.square,
}


@dataclass(frozen=True, eq=False)
class Tab:
    name: str
    title: str | Promise
    is_paced: bool = False


_SCORE = Tab("score", pgettext_lazy("panel", "Score"), is_paced=True)
_TABS = (
    Tab("units", pgettext_lazy("panel", "Units"), is_paced=True),
    Tab("build", pgettext_lazy("panel", "Build")),
    Tab("research", pgettext_lazy("panel", "Research")),
    Tab("zones", pgettext_lazy("panel", "Zones")),
    _SCORE,
    Tab("rivals", pgettext_lazy("panel", "Rivals")),
)


def page(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    has_side = viewpoint.view.me is not None
    return {
        "has_side": has_side,
        "tabs": _TABS if has_side and not viewpoint.reviewing else (_SCORE,),
        "longest_zone_name": MAX_ZONE_NAME,
    }
