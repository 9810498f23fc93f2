"""Changes to the orders and settings of the selected units.

In a mixed selection, an order or an option goes to the units that can take it.
"""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext
from msgspec.structs import replace

from game.boards.posted import quoted
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.parsing import parse
from game.games.kisarra.board.drafted import DraftedUnit, drafted_units
from game.games.kisarra.board.edits import zones
from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.board.order_menu import COMMANDS, OPTIONS, SETTINGS, orders_of
from game.games.kisarra.board.right_click import jobs_at, zone_round
from game.games.kisarra.rules.measures import Point, bearing
from game.games.kisarra.rules.orders import (
    MAX_ROUTE_POINTS,
    Move,
    Order,
    Orders,
    Shuttle,
    UnitOrders,
    stops_of,
)
from game.games.kisarra.rules.view import View


def give_order(view: View, draft: Orders, posted: Posted) -> Orders:
    command = COMMANDS[posted.choice("command", COMMANDS)]
    takers = [own for own in _selected(view, draft, posted) if command.suits(own.unit.kind)]
    if not takers:
        raise IllegalOrdersError(
            "", gettext("No selected unit takes the order %(order)s.") % {"order": command.label}
        )
    picked: dict[str, Any] = {}
    for pick in command.picks:
        if pick.tool == "zone" and posted.has("corner"):
            draft, picked["zone"] = zones.with_new_zone(view, draft, posted)
        elif pick.tool == "zone":
            picked["zone"] = zones.existing(view, draft, posted)
        elif pick.field == "route":
            picked["route"] = _route(posted.points("route"))
        elif posted.has(pick.field) or not pick.skip:
            picked[pick.field] = posted.point(pick.field)
    return with_orders(draft, {own.id: _order(command.order, own, picked) for own in takers})


def give_right_click_order(view: View, draft: Orders, posted: Posted) -> Orders:
    """Sends units to a point, to do there what their type is for. `extend` adds to a route."""
    point, extend = posted.point("point"), posted.has("extend")
    movers = [own for own in _selected(view, draft, posted) if Move in orders_of(own.unit.kind)]
    if not movers:
        raise IllegalOrdersError("", gettext("A depot cannot move."))
    if extend:
        return with_orders(draft, {own.id: _extended(own, point) for own in movers})
    jobs = jobs_at(view, point)
    orders: dict[str, Order] = {}
    for own in movers:
        job = next(job for job in jobs if job in orders_of(own.unit.kind))
        picked: dict[str, Any] = {"point": point, "route": (point,)}
        if "zone" in job.__struct_fields__:
            draft, picked["zone"] = zones.with_shape(view, draft, zone_round(view, point))
        fields = {name: picked[name] for name in job.__struct_fields__ if name in picked}
        orders[own.id] = _order(job, own, fields)
    return with_orders(draft, orders)


def move_stops(view: View, draft: Orders, posted: Posted) -> Orders:
    """Gives the units' present orders new points, and keeps all else about them."""
    stops = posted.points("stop")
    selected = _selected(view, draft, posted)
    return with_orders(draft, {own.id: _through(own, stops) for own in selected})


def aimed(own: DraftedUnit, kind: type[Order], stops: tuple[Point, ...], zone: str) -> Order:
    """An order that is still being pointed out. What is not picked yet has no say in the drive."""
    picks = {
        "route": stops,
        "point": stops[0],
        "load_at": stops[0],
        "unload_at": stops[-1],
        "zone": zone,
        "direction": 0.0,
    }
    if isinstance(own.order, kind):
        picks |= {name: getattr(own.order, name, picks[name]) for name in ("zone", "direction")}
    return _order(
        kind, own, {name: picks[name] for name in kind.__struct_fields__ if name in picks}
    )


def set_option(view: View, draft: Orders, posted: Posted) -> Orders:
    name = posted.choice("option", OPTIONS)
    value = posted.switch("value") if OPTIONS[name].is_switch else posted.text("value")
    orders = {
        own.id: _checked({**msgspec.to_builtins(own.order), name: value})
        for own in _selected(view, draft, posted)
        if hasattr(own.order, name)
    }
    if not orders:
        raise IllegalOrdersError(
            "",
            gettext("No selected unit's order has “%(option)s”.") % {"option": OPTIONS[name].label},
        )
    return with_orders(draft, orders)


def set_setting(view: View, draft: Orders, posted: Posted) -> Orders:
    name = posted.choice("setting", SETTINGS)
    choices = SETTINGS[name].choices
    value: Any = float(posted.choice("value", choices)) if choices else posted.switch("value")
    changes = {
        own.id: replace(
            draft.units.get(own.id, UnitOrders()),
            **{name: None if value == getattr(own.unit, name) else value},
        )
        for own in _selected(view, draft, posted)
    }
    return _with_changes(draft, changes)


def cancel_changes(view: View, draft: Orders, posted: Posted) -> Orders:
    return _with_changes(draft, {own.id: UnitOrders() for own in _selected(view, draft, posted)})


def _selected(view: View, draft: Orders, posted: Posted) -> list[DraftedUnit]:
    """The ids come in one field, because Django caps the number of fields in a request."""
    units = drafted_units(view, draft)
    ids = posted.text("units").split(",")
    for id_ in ids:
        if id_ not in units:
            raise IllegalOrdersError("", gettext("You have no unit %(id)s.") % {"id": quoted(id_)})
    return [units[id_] for id_ in ids]


def _order(kind: type[Order], own: DraftedUnit, picked: Mapping[str, Any]) -> Order:
    """A unit keeps the options of its present order that the new one also has."""
    fields = {
        name: getattr(own.order, name)
        for name in kind.__struct_fields__
        if name in OPTIONS and hasattr(own.order, name)
    } | dict(picked)
    if "toward" in fields:
        origin = fields.get("point", own.unit.position)
        fields["direction"] = round(bearing(origin, fields.pop("toward")), 1)
    return kind(**fields)


def _extended(own: DraftedUnit, point: Point) -> Order:
    ahead = own.order.route if isinstance(own.order, Move) else ()
    return Move(_route((*ahead, point)))


def _through(own: DraftedUnit, stops: tuple[Point, ...]) -> Order:
    if isinstance(own.order, Move):
        return Move(_route(stops))
    if len(stops) != len(stops_of(own.order)):
        raise IllegalOrdersError(
            "", gettext("The order of %(unit)s does not take these points.") % {"unit": own.name}
        )
    if isinstance(own.order, Shuttle):
        return Shuttle(*stops)
    return replace(own.order, point=stops[0])


def _route(points: tuple[Point, ...]) -> tuple[Point, ...]:
    if len(points) > MAX_ROUTE_POINTS:
        raise IllegalOrdersError(
            "", gettext("A route takes at most %(most)d points.") % {"most": MAX_ROUTE_POINTS}
        )
    return points


def _checked(raw: Mapping[str, object]) -> Order | None:
    return parse({"order": raw}, UnitOrders, MalformedOrdersError).order


def with_orders(draft: Orders, orders: Mapping[str, Order | None]) -> Orders:
    changes = {
        id_: replace(draft.units.get(id_, UnitOrders()), order=order)
        for id_, order in orders.items()
    }
    return _with_changes(draft, changes)


def _with_changes(draft: Orders, changes: Mapping[str, UnitOrders]) -> Orders:
    units = {**draft.units, **changes}
    return replace(draft, units={id_: new for id_, new in units.items() if new != UnitOrders()})
