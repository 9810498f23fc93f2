"""The match page's panels, by the name in their address."""

from django.utils.translation import pgettext_lazy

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
PAGE = {
    "tabs": {
        "units": pgettext_lazy("panel", "Units"),
        "build": pgettext_lazy("panel", "Build"),
        "research": pgettext_lazy("panel", "Research"),
        "zones": pgettext_lazy("panel", "Zones"),
        "score": pgettext_lazy("panel", "Score"),
        "rivals": pgettext_lazy("panel", "Rivals"),
    },
    "shared_tabs": ("score",),
    "paced_tabs": ("units", "score"),
    "longest_zone_name": MAX_ZONE_NAME,
}
