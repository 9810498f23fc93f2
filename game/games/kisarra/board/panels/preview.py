"""The trips of the selected units to the points that the player is still choosing."""

from django.http import QueryDict
from msgspec.structs import replace

from game.boards.board import Context
from game.engine.codec import plain
from game.engine.errors import MalformedOrdersError
from game.games.kisarra.board.drafted import drafted_units
from game.games.kisarra.board.drawn_trips import drawn
from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.board.edits.units import aimed, with_orders
from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.board.right_click import zone_round
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.forecast import preview
from game.games.kisarra.rules.legality import check_points
from game.games.kisarra.rules.orders import MAX_ROUTE_POINTS, Move, Shuttle

MOST_PREVIEWS = 12
_UNPICKED = ""
"""Stands in for a zone that is yet to be chosen. No real one has this name."""


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view, posted = viewpoint.view, Posted(query)
    if view.me is None or not posted.has("stop"):
        return {"trips": {}}
    command, stops = COMMANDS[posted.choice("command", COMMANDS)], posted.points("stop")
    if len(stops) > MAX_ROUTE_POINTS:
        raise MalformedOrdersError("stop", f"a route takes at most {MAX_ROUTE_POINTS} points")
    check_points(stops, len(view.map), MalformedOrdersError, "stop")
    draft = draft_of(viewpoint)
    army = drafted_units(view, draft)
    ids = [id_ for id_ in posted.text("units").split(",") if id_ in army][:MOST_PREVIEWS]
    takers = [army[id_] for id_ in ids if command.suits(army[id_].unit.kind)]
    # A Shuttle's first point alone is only a drive.
    kind = Move if command.order is Shuttle and len(stops) == 1 else command.order
    draft = with_orders(draft, {own.id: aimed(own, kind, stops, _UNPICKED) for own in takers})
    draft = replace(draft, zones={**draft.zones, _UNPICKED: zone_round(view, stops[-1])})
    outlooks = preview(view, draft, {own.id for own in takers})
    trips = {id_: trip for id_, outlook in outlooks.items() if (trip := drawn(view, outlook))}
    return {"trips": plain(trips)}
