"""The trips of the selected units to the points that the player is still choosing."""

from django.http import QueryDict

from game.boards.board import Context
from game.boards.kisarra.drawn_trips import drawn
from game.boards.kisarra.edits.posted import Posted
from game.boards.kisarra.order_menu import COMMANDS
from game.boards.kisarra.sitting import KisarraSitting
from game.boards.kisarra.trips import Atlas
from game.engine.codec import plain
from game.engine.errors import MalformedOrdersError
from game.rulesets.kisarra.legality import check_points
from game.rulesets.kisarra.orders import MAX_ROUTE_POINTS

MOST_PREVIEWS = 12


def context(sitting: KisarraSitting, query: QueryDict) -> Context:
    view, posted = sitting.view, Posted(query)
    if view.me is None or not posted.has("stop"):
        return {"trips": {}}
    command, stops = COMMANDS[posted.choice("command", COMMANDS)], posted.points("stop")
    if len(stops) > MAX_ROUTE_POINTS:
        raise MalformedOrdersError("stop", f"a route takes at most {MAX_ROUTE_POINTS} points")
    check_points(stops, len(view.map), MalformedOrdersError, "stop")
    atlas, own = Atlas(view, view.me), view.own_units
    ids = [id_ for id_ in posted.text("units").split(",") if id_ in own]
    trips = {
        id_: drawn(view, trip)
        for id_ in ids[:MOST_PREVIEWS]
        if command.suits(own[id_].kind) and (trip := atlas.trip(own[id_], command.order, stops))
    }
    return {"trips": plain(trips)}
