"""Checks a seat's orders against its view."""

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.parsing import parse
from game.games.starfall.rules.empire import empire_of
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.view import View


def parse_orders(view: View, raw: object) -> Orders:
    orders = parse(raw, Orders, MalformedOrdersError)
    if view.seat is None:
        raise IllegalOrdersError("", "a spectator gives no orders")
    empire_of(view, orders)
    return orders


def default_orders(view: View) -> Orders:
    return Orders()
