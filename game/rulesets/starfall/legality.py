"""Checks a seat's orders against its view."""

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.parsing import parse
from game.rulesets.starfall.empire import empire_of
from game.rulesets.starfall.orders import Orders
from game.rulesets.starfall.view import View


def parse_orders(view: View, raw: object) -> Orders:
    orders = parse(raw, Orders, MalformedOrdersError)
    if view.seat is None:
        raise IllegalOrdersError("", "a spectator gives no orders")
    empire_of(view, orders)
    return orders


def default_orders(view: View) -> Orders:
    return Orders()
