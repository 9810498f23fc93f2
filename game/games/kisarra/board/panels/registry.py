"""The match page's panels, by the name in their address."""

from game.games.kisarra.board.panels import (
    build,
    hint,
    news,
    preview,
    research,
    rivals,
    score,
    selection,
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
}
PAGE = {
    "tabs": ("units", "build", "research", "zones", "score", "rivals"),
    "shared_tabs": ("score",),
    "paced_tabs": ("units", "score"),
    "longest_zone_name": MAX_ZONE_NAME,
}
