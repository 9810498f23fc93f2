"""The orders that a bot's staff has written so far."""

from msgspec.structs import replace

from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.rules.measures import CELL_KM, Point, Polygon, offset
from game.games.kisarra.rules.orders import MAX_ZONES, Order, UnitOrders, ZoneOrder


def octagon(middle: Point, radius_km: float, size: int) -> Polygon:
    edge = size * CELL_KM
    corners = (offset(middle, 22.5 + 45 * n, radius_km) for n in range(8))
    return tuple((min(max(x, 0.0), edge), min(max(y, 0.0), edge)) for x, y in corners)


class Plan:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self.units: dict[str, UnitOrders] = {}
        self._zones: dict[str, Polygon] = {}

    def copy(self) -> "Plan":
        other = Plan(self._picture)
        other.units, other._zones = dict(self.units), dict(self._zones)
        return other

    def order(self, id_: str, order: Order) -> None:
        """Replaces whatever was planned for the unit."""
        if order != self._picture.units[id_].order:
            self.units[id_] = UnitOrders(order)
        else:
            self.units.pop(id_, None)

    def switch(self, id_: str, *, receive_supply: bool, repairs_itself: bool) -> None:
        unit = self._picture.units[id_]
        if (unit.receive_supply, unit.repairs_itself) != (receive_supply, repairs_itself):
            planned = self.units.get(id_, UnitOrders())
            self.units[id_] = replace(
                planned, receive_supply=receive_supply, repairs_itself=repairs_itself
            )

    def retreat_below(self, id_: str, share: float) -> None:
        """Goes after `order`, which would replace it."""
        if self._picture.units[id_].retreat_below != share:
            self.units[id_] = replace(self.units.get(id_, UnitOrders()), retreat_below=share)

    def zone(self, name: str, middle: Point, radius_km: float) -> str:
        self._zones[name] = octagon(middle, radius_km, self._picture.size)
        return name

    def zone_changes(self) -> dict[str, Polygon | None]:
        """A seat taken over from a person may have no room left. Unused zones give way first."""
        kept = self._picture.me.zones
        orders = [unit.order for unit in self._picture.units.values()]
        in_use = {order.zone for order in orders if isinstance(order, ZoneOrder)}
        others = sorted((name for name in kept if name not in self._zones), key=in_use.__contains__)
        excess = max(0, len(others) + len(self._zones) - MAX_ZONES)
        drawn = {name: shape for name, shape in self._zones.items() if shape != kept.get(name)}
        return {**drawn, **dict.fromkeys(others[:excess])}
