"""Changes to zones, and to the orders that name them."""

import unicodedata
from itertools import count

from msgspec.structs import replace

from game.boards.kisarra.drafted import drafted_units, drafted_zones
from game.boards.kisarra.edits.posted import Posted
from game.boards.posted import quoted
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.rulesets.kisarra.legality import shows_nothing
from game.rulesets.kisarra.measures import Polygon
from game.rulesets.kisarra.orders import (
    MAX_ZONE_NAME,
    MAX_ZONE_POINTS,
    MIN_ZONE_POINTS,
    Orders,
    UnitOrders,
    ZoneOrder,
)
from game.rulesets.kisarra.view import View


def draw(view: View, draft: Orders, posted: Posted) -> Orders:
    return with_new_zone(view, draft, posted)[0]


def with_new_zone(view: View, draft: Orders, posted: Posted) -> tuple[Orders, str]:
    name = _free_name(view, draft, posted) if posted.has("name") else default_name(view, draft)
    return replace(draft, zones={**draft.zones, name: _shape(posted)}), name


def with_shape(view: View, draft: Orders, shape: Polygon) -> tuple[Orders, str]:
    """Gives the name of a zone of this shape, which is drawn unless the player has one."""
    for name, corners in drafted_zones(view, draft).items():
        if corners == shape:
            return draft, name
    name = default_name(view, draft)
    return replace(draft, zones={**draft.zones, name: shape}), name


def default_name(view: View, draft: Orders) -> str:
    """Never a deleted zone's name, whose units would follow it to the new place."""
    taken = {*drafted_zones(view, draft), *draft.zones}
    return next(name for number in count(1) if (name := f"Zone {number}") not in taken)


def redraw(view: View, draft: Orders, posted: Posted) -> Orders:
    return replace(draft, zones={**draft.zones, existing(view, draft, posted): _shape(posted)})


def rename(view: View, draft: Orders, posted: Posted) -> Orders:
    old = existing(view, draft, posted)
    if _name(posted) == old:
        return draft
    new = _free_name(view, draft, posted)
    followers = {
        id_: replace(draft.units.get(id_, UnitOrders()), order=replace(own.order, zone=new))
        for id_, own in drafted_units(view, draft).items()
        if isinstance(own.order, ZoneOrder) and own.order.zone == old
    }
    zones = {**draft.zones, new: drafted_zones(view, draft)[old]}
    return _without(view, replace(draft, zones=zones, units={**draft.units, **followers}), old)


def delete(view: View, draft: Orders, posted: Posted) -> Orders:
    return _without(view, draft, existing(view, draft, posted))


def restore(view: View, draft: Orders, posted: Posted) -> Orders:
    name = posted.choice("zone", view.me.zones if view.me else ())
    return replace(draft, zones={key: shape for key, shape in draft.zones.items() if key != name})


def existing(view: View, draft: Orders, posted: Posted) -> str:
    name = posted.text("zone")
    if name not in drafted_zones(view, draft):
        raise IllegalOrdersError("", f"You have no zone called {quoted(name)}.")
    return name


def _without(view: View, draft: Orders, name: str) -> Orders:
    zones = {key: shape for key, shape in draft.zones.items() if key != name}
    if view.me and name in view.me.zones:
        zones[name] = None
    units = {
        id_: replace(change, order=None)
        if isinstance(change.order, ZoneOrder) and change.order.zone == name
        else change
        for id_, change in draft.units.items()
    }
    kept = {id_: change for id_, change in units.items() if change != UnitOrders()}
    return replace(draft, zones=zones, units=kept)


def _name(posted: Posted) -> str:
    name = " ".join(posted.text("name").split()) if posted.has("name") else ""
    if shows_nothing(name) or len(name) > MAX_ZONE_NAME:
        raise MalformedOrdersError("", f"A zone's name takes 1 to {MAX_ZONE_NAME} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise MalformedOrdersError("", "A zone's name cannot hold control characters.")
    return name


def _free_name(view: View, draft: Orders, posted: Posted) -> str:
    name = _name(posted)
    if name in drafted_zones(view, draft):
        raise IllegalOrdersError("", f"You already have a zone called {quoted(name)}.")
    return name


def _shape(posted: Posted) -> Polygon:
    corners = posted.points("corner")
    if len(set(corners)) < MIN_ZONE_POINTS or len(corners) > MAX_ZONE_POINTS:
        raise MalformedOrdersError(
            "", f"A zone takes {MIN_ZONE_POINTS} to {MAX_ZONE_POINTS} different corners."
        )
    return corners
