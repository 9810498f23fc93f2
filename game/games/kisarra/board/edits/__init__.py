"""One posted change to a draft. The field `do` names it; the ruleset then checks the result."""

from collections.abc import Callable, Mapping

from django.http import QueryDict

from game.engine.codec import plain
from game.games.kisarra.board.edits import engineering, statecraft, units, zones
from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.view import View

_EDITS: Mapping[str, Callable[[View, Orders, Posted], Orders]] = {
    "order": units.give_order,
    "go": units.give_right_click_order,
    "reroute": units.move_stops,
    "option": units.set_option,
    "setting": units.set_setting,
    "cancel": units.cancel_changes,
    "draw_zone": zones.draw,
    "redraw_zone": zones.redraw,
    "rename_zone": zones.rename,
    "delete_zone": zones.delete,
    "restore_zone": zones.restore,
    "build": engineering.build,
    "build_queue": engineering.change_build_queue,
    "first_order": engineering.first_order,
    "research": engineering.research,
    "queue": engineering.queue,
    "diplomacy": statecraft.diplomacy,
    "surrender": statecraft.surrender,
}


def edit(view: View, draft: Orders, fields: QueryDict) -> object:
    posted = Posted(fields)
    return plain(_EDITS[posted.choice("do", _EDITS)](view, draft, posted))
