"""Changes to zones, and to the orders that name them."""

import unicodedata
from collections.abc import Mapping
from itertools import count
from typing import TypeGuard

from django.utils.translation import gettext
from msgspec.structs import replace

from game.boards.posted import quoted
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.kisarra.board.drafted import deleted_zones, drafted_zones
from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.rules.legality import shows_nothing
from game.games.kisarra.rules.measures import Polygon
from game.games.kisarra.rules.orders import (
    MAX_ZONE_NAME,
    MAX_ZONE_POINTS,
    MAX_ZONES,
    MIN_ZONE_POINTS,
    DeletedZone,
    Order,
    Orders,
    UnitOrders,
    ZoneOrder,
)
from game.games.kisarra.rules.rezoning import renamed_zones
from game.games.kisarra.rules.view import View


def draw(view: View, draft: Orders, posted: Posted) -> Orders:
    return with_new_zone(view, draft, posted)[0]


def with_new_zone(view: View, draft: Orders, posted: Posted) -> tuple[Orders, str]:
    name = _free_name(view, draft, posted) if posted.has("name") else default_name(view, draft)
    draft = _make_way(view, draft, name)
    return replace(draft, zones={**draft.zones, name: _shape(posted)}), name


def with_shape(view: View, draft: Orders, shape: Polygon) -> tuple[Orders, str]:
    """Gives the name of a zone of this shape, which is drawn unless the player has one."""
    for name, corners in drafted_zones(view, draft).items():
        if corners == shape:
            return draft, name
    name = default_name(view, draft)
    return replace(draft, zones={**draft.zones, name: shape}), name


def default_name(view: View, draft: Orders) -> str:
    taken = {*drafted_zones(view, draft), *deleted_zones(view, draft)}
    names = (gettext("Zone %(number)d") % {"number": each} for each in count(1))
    return next(name for name in names if name not in taken)


def redraw(view: View, draft: Orders, posted: Posted) -> Orders:
    return replace(draft, zones={**draft.zones, existing(view, draft, posted): _shape(posted)})


def rename(view: View, draft: Orders, posted: Posted) -> Orders:
    old = existing(view, draft, posted)
    if _name(posted) == old:
        return draft
    new = _free_name(view, draft, posted)
    return _renamed(view, _make_way(view, draft, new), old, new)


def delete(view: View, draft: Orders, posted: Posted) -> Orders:
    name = existing(view, draft, posted)
    users = _users(draft.units, name)
    record = DeletedZone(drafted_zones(view, draft)[name], users)
    zones = {key: shape for key, shape in draft.zones.items() if key != name}
    if name in _standing(view, draft):
        zones[name] = None
    units = draft.units | {id_: replace(draft.units[id_], order=None) for id_ in users}
    return replace(
        draft,
        zones=zones,
        units={id_: change for id_, change in units.items() if change != UnitOrders()},
        first_orders={
            kind: None if _names(order, name) else order
            for kind, order in draft.first_orders.items()
        },
        deleted_zones=dict([*draft.deleted_zones.items(), (name, record)][-MAX_ZONES:]),
    )


def restore(view: View, draft: Orders, posted: Posted) -> Orders:
    """A unit that has had another order since the deletion keeps that one."""
    deleted = deleted_zones(view, draft)
    name = posted.choice("zone", deleted)
    zones = {**draft.zones, name: deleted[name].corners}
    if zones[name] == _standing(view, draft).get(name):
        del zones[name]
    units = dict(draft.units)
    for id_, order in deleted[name].orders.items():
        change = units.get(id_, UnitOrders())
        units[id_] = replace(change, order=change.order or order)
    others = {key: record for key, record in draft.deleted_zones.items() if key != name}
    return replace(draft, zones=zones, units=units, deleted_zones=others)


def existing(view: View, draft: Orders, posted: Posted) -> str:
    name = posted.text("zone")
    if name not in drafted_zones(view, draft):
        raise IllegalOrdersError(
            "", gettext("You have no zone called %(name)s.") % {"name": quoted(name)}
        )
    return name


def _standing(view: View, draft: Orders) -> dict[str, Polygon]:
    return renamed_zones(view.me.zones if view.me else {}, draft)


def _users(units: Mapping[str, UnitOrders], name: str) -> dict[str, ZoneOrder]:
    return {id_: change.order for id_, change in units.items() if _names(change.order, name)}


def _names(order: Order | None, zone: str) -> TypeGuard[ZoneOrder]:
    return isinstance(order, ZoneOrder) and order.zone == zone


def _make_way(view: View, draft: Orders, name: str) -> Orders:
    """A deleted zone gives up its name, or its units would follow that to the new place."""
    if name not in deleted_zones(view, draft):
        return draft
    return _renamed(view, draft, name, default_name(view, draft))


def _renamed(view: View, draft: Orders, old: str, new: str) -> Orders:
    def now(name: str) -> str:
        return new if name == old else name

    def record_now(name: str, record: DeletedZone) -> DeletedZone:
        orders = {id_: replace(order, zone=now(name)) for id_, order in record.orders.items()}
        return replace(record, orders=orders)

    stored = view.me.zones if view.me else {}
    names = {first: now(draft.rename_zones.get(first, first)) for first in stored}
    followers = {
        id_: replace(draft.units[id_], order=replace(order, zone=new))
        for id_, order in _users(draft.units, old).items()
    }
    return replace(
        draft,
        rename_zones={first: name for first, name in names.items() if name != first},
        zones={now(name): shape for name, shape in draft.zones.items()},
        units=draft.units | followers,
        first_orders={
            kind: replace(order, zone=new) if _names(order, old) else order
            for kind, order in draft.first_orders.items()
        },
        deleted_zones={
            now(name): record_now(name, was) for name, was in draft.deleted_zones.items()
        },
    )


def _name(posted: Posted) -> str:
    name = " ".join(posted.text("name").split()) if posted.has("name") else ""
    if shows_nothing(name) or len(name) > MAX_ZONE_NAME:
        raise MalformedOrdersError(
            "", gettext("A zone's name takes 1 to %(most)d characters.") % {"most": MAX_ZONE_NAME}
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise MalformedOrdersError("", gettext("A zone's name cannot hold control characters."))
    return name


def _free_name(view: View, draft: Orders, posted: Posted) -> str:
    name = _name(posted)
    if name in drafted_zones(view, draft):
        raise IllegalOrdersError(
            "", gettext("You already have a zone called %(name)s.") % {"name": quoted(name)}
        )
    return name


def _shape(posted: Posted) -> Polygon:
    corners = posted.points("corner")
    if len(set(corners)) < MIN_ZONE_POINTS or len(corners) > MAX_ZONE_POINTS:
        raise MalformedOrdersError(
            "",
            gettext("A zone takes %(fewest)d to %(most)d different corners.")
            % {"fewest": MIN_ZONE_POINTS, "most": MAX_ZONE_POINTS},
        )
    return corners
