"""The card of the selected units: their state, the orders they take and their options."""

import math
from collections.abc import Mapping, Sequence

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from game.boards.board import Context
from game.games.kisarra.board.build_plan import drafted_first_orders
from game.games.kisarra.board.drafted import DraftedUnit, drafted_units
from game.games.kisarra.board.drawn_trips import in_tenths
from game.games.kisarra.board.icons import icon_of
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.order_menu import COMMANDS, OPTIONS, SETTINGS, Option, as_json
from game.games.kisarra.board.phrases import figures, order_in_words
from game.games.kisarra.board.squares import home_of, located, square_at
from game.games.kisarra.board.trips import forecast_of, turn_after
from game.games.kisarra.board.troubles import trouble_of
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.commissioning import default_order
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind
from game.games.kisarra.rules.forecast import Forecast
from game.games.kisarra.rules.measures import middle
from game.games.kisarra.rules.orders import Order, stops_of
from game.games.kisarra.rules.view import SeenUnit, View

_MOST_TROUBLES = 3


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    """An id that the view lacks is passed over, whether its unit is dead, hidden or made up."""
    view = viewpoint.view
    ids = dict.fromkeys(query.get("units", "").split(","))
    units = drafted_units(view, draft_of(viewpoint))
    if view.me and (selected := [units[id_] for id_ in ids if id_ in units]):
        depots = {own.id: own.name for own in units.values() if own.unit.kind == "depot"}
        outlook = _outlook(
            view, forecast_of(view, draft_of(viewpoint), over=viewpoint.over), selected
        )
        first_orders = drafted_first_orders(view, view.me, draft_of(viewpoint))
        return (
            _own(view, selected, depots)
            | outlook
            | _model(first_orders, selected)
            | _whereabouts(view, selected)
        )
    for id_ in ids:
        if id_ in view.units:
            return _foreign(viewpoint, view.units[id_])
    return {}


def _outlook(view: View, forecast: Forecast, selected: Sequence[DraftedUnit]) -> Context:
    """What will come of the present orders. A group arrives when its slowest unit does."""
    troubles = [trouble for own in selected if (trouble := trouble_of(view, forecast, own))]
    outlooks = [forecast.outlooks[own.id] for own in selected if own.id in forecast.outlooks]
    trips = [outlook.trip for outlook in outlooks if outlook.trip]
    arrival = ""
    if trips and all(trip.arrives for trip in trips):
        last = max(trips, key=lambda trip: trip.hours)
        left = round(last.supplies_left)
        words = gettext("The last arrives in turn %(turn)d, after %(hours)s h.")
        if len(selected) == 1:
            words = ngettext(
                "Arrives in turn %(turn)d, after %(hours)s h, with %(left)d supply.",
                "Arrives in turn %(turn)d, after %(hours)s h, with %(left)d supplies.",
                left,
            )
        arrival = words % {
            "turn": turn_after(view, last.hours),
            "hours": in_tenths(last.hours),
            "left": left,
        }
    routes = {(own.order.kind, stops_of(own.order)) for own in selected}
    kind, stops = routes.pop()
    return {
        "arrival": arrival,
        "troubles": troubles[:_MOST_TROUBLES],
        "more_troubles": len(troubles[_MOST_TROUBLES:]),
        "editable_part": "" if routes or not stops else "route" if kind == "move" else "position",
    }


def _whereabouts(view: View, selected: Sequence[DraftedUnit]) -> Context:
    """What the map shows of them, for the text view."""
    at = middle([own.unit.position for own in selected])
    routes = {stops_of(own.order) for own in selected}
    friends = (view.seat, *view.partners, *(view.me.peace if view.me else ()))
    enemies = [unit for unit in view.units.values() if unit.owner not in friends]
    enemy = min(enemies, key=lambda unit: math.dist(at, unit.position), default=None)
    return {
        "where": located(view, at, home_of(view)),
        "stops": [square_at(view, stop) for stop in routes.pop()] if len(routes) == 1 else [],
        "enemy": enemy
        and {"name": name_of(enemy.kind), "where": located(view, enemy.position, at)},
    }


def _own(view: View, selected: Sequence[DraftedUnit], depots: Mapping[str, str]) -> Context:
    first = selected[0]
    orders = {order_in_words(own.order) for own in selected}
    return {
        "ids": ",".join(own.id for own in selected),
        "count": len(selected),
        "only": first if len(selected) == 1 else None,
        "icon": icon_of(first.unit.kind, first.unit.owner),
        "type": TYPE_OF[first.unit.kind],
        "figures": figures(first.unit.stats, view.catalogue[first.unit.kind]),
        "order": orders.pop() if len(orders) == 1 else gettext("Various orders"),
        "order_is_new": any(own.order_is_new for own in selected),
        "idle": all(own.idle for own in selected),
        "armed": any(own.unit.kind in ARMED for own in selected),
        "changed": any(own.changed for own in selected),
        "commands": [
            {
                "key": key,
                "command": command,
                "picks": as_json(command.picks),
                "current": all(own.order.kind == key for own in selected),
            }
            for key, command in COMMANDS.items()
            if any(command.suits(own.unit.kind) and own.unit.kind != "depot" for own in selected)
        ],
        "options": [
            _control("option", name, option, values, depots if name == "source" else {})
            for name, option in OPTIONS.items()
            if (
                values := {getattr(own.order, name) for own in selected if hasattr(own.order, name)}
            )
        ],
        "settings": [
            _control("setting", name, option, {_as_posted(own, name) for own in selected}, {})
            for name, option in SETTINGS.items()
            if name != "retreat_below" or any(own.unit.stats.speed for own in selected)
        ],
    }


def _model(first_orders: Mapping[Kind, Order], selected: Sequence[DraftedUnit]) -> Context:
    """Units of one kind with one order can be the model for new ones."""
    own = selected[0]
    kind, alike = own.unit.kind, len({(each.unit.kind, each.order) for each in selected}) == 1
    copied = first_orders.get(kind) == own.order
    usual = own.order == default_order(kind, own.unit.position) and kind not in first_orders
    if not alike or usual or kind == "depot":
        return {}
    return {"model": {"id": own.id, "kind": kind, "name": name_of(kind), "copied": copied}}


def _as_posted(own: DraftedUnit, setting: str) -> object:
    value = getattr(own, setting)
    return value if isinstance(value, bool) else f"{value:g}"


def _control(
    edit: str, name: str, option: Option, values: set[object], more_choices: Mapping[str, str]
) -> Context:
    choices = {**(option.choices or {}), **more_choices}
    return {
        "edit": edit,
        "name": name,
        "option": option,
        "choices": list(choices.items()),
        # The API can set a figure that is not among the choices.
        "mixed": len(values) > 1 or not (option.is_switch or values <= choices.keys()),
        "value": next(iter(values)) if len(values) == 1 else None,
    }


def _foreign(viewpoint: KisarraViewpoint, unit: SeenUnit) -> Context:
    view = viewpoint.view
    return {
        "foreign": unit,
        "where": located(view, unit.position, home_of(view)),
        "name": name_of(unit.kind),
        "owner": viewpoint.names[unit.owner],
        "at_peace": view.me is not None and unit.owner in view.me.peace,
        "icon": icon_of(unit.kind, unit.owner),
        "figures": figures(view.catalogue[unit.kind], view.catalogue[unit.kind]),
    }
