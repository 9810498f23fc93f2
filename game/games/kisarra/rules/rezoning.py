"""What a seat's orders make of its zones, and of the standing orders that name them."""

from collections.abc import Container, Mapping

from msgspec.structs import replace

from game.games.kisarra.rules.designs import KINDS, Kind
from game.games.kisarra.rules.measures import Polygon
from game.games.kisarra.rules.orders import Order, Orders, Standby, ZoneOrder


def renamed_zones(zones: Mapping[str, Polygon], orders: Orders) -> dict[str, Polygon]:
    return {orders.rename_zones.get(name, name): corners for name, corners in zones.items()}


def zones_after(zones: Mapping[str, Polygon], orders: Orders) -> dict[str, Polygon]:
    changed = {**renamed_zones(zones, orders), **dict(sorted(orders.zones.items()))}
    return {name: corners for name, corners in changed.items() if corners is not None}


def order_after(standing: Order, orders: Orders, zones: Container[str]) -> Order:
    """`zones` are the names once the orders are carried out."""
    if not isinstance(standing, ZoneOrder):
        return standing
    name = orders.rename_zones.get(standing.zone, standing.zone)
    return replace(standing, zone=name) if name in zones else Standby()


def first_orders_after(
    standing: Mapping[Kind, Order], orders: Orders, zones: Container[str]
) -> dict[Kind, Order]:
    """One whose zone is deleted goes with it, so that new units take their kind's default."""
    kept = {
        kind: after
        for kind, order in standing.items()
        if type(after := order_after(order, orders, zones)) is type(order)
    }
    changed = {**kept, **orders.first_orders}
    return {kind: order for kind in KINDS if (order := changed.get(kind)) is not None}
