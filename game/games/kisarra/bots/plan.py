"""The orders that a bot's staff has written so far."""

from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.rules.measures import CELL_KM, Point, Polygon, offset
from game.games.kisarra.rules.orders import Order, UnitOrders


class Plan:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self.units: dict[str, UnitOrders] = {}
        self.zones: dict[str, Polygon | None] = {}

    def order(self, id_: str, order: Order) -> None:
        if order != self._picture.units[id_].order:
            self.units[id_] = UnitOrders(order)

    def zone(self, name: str, middle: Point, radius_km: float) -> str:
        edge = self._picture.size * CELL_KM
        corners = (offset(middle, 22.5 + 45 * n, radius_km) for n in range(8))
        shape = tuple((min(max(x, 0.0), edge), min(max(y, 0.0), edge)) for x, y in corners)
        if shape != self._picture.me.zones.get(name):
            self.zones[name] = shape
        return name
