"""What a seat's orders make of its zones, and of the standing orders that name them."""

from collections.abc import Container, Mapping

from msgspec.structs import replace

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
