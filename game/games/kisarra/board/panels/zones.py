"""The player's zones, and who uses them."""

from collections import Counter

from django.http import QueryDict

from game.boards.board import Context
from game.games.kisarra.board.drafted import deleted_zones, drafted_units, drafted_zones
from game.games.kisarra.board.order_menu import Pick, as_json
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.measures import middle
from game.games.kisarra.rules.orders import MAX_ZONE_NAME, ZoneOrder

_PICKS = as_json([Pick("zone", "zone", "")])


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view, draft = viewpoint.view, draft_of(viewpoint)
    orders = [own.order for own in drafted_units(view, draft).values()]
    users = Counter(order.zone for order in orders if isinstance(order, ZoneOrder))
    return {
        "picks": _PICKS,
        "longest_name": MAX_ZONE_NAME,
        "zones": [
            {
                "name": name,
                "point": "{:.1f},{:.1f}".format(*middle(corners)),
                "users": users[name],
                "drafted": name in draft.zones or name in draft.rename_zones.values(),
            }
            for name, corners in drafted_zones(view, draft).items()
        ],
        "deleted": list(deleted_zones(view, draft)),
    }
