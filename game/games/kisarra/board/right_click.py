"""What a right-click means for each type of unit, judged by what the player knows to be there."""

import math

from game.games.kisarra.rules.measures import CELL_KM, Point, Polygon, cell_key, cell_of
from game.games.kisarra.rules.orders import Feed, Guard, Harvest, Move, Order, Overwatch, Patrol
from game.games.kisarra.rules.view import View

WORTH_A_ZONE_KG = 10.0
_ON_A_UNIT_KM = CELL_KM / 2


def jobs_at(view: View, point: Point) -> list[type[Order]]:
    """The most fitting first. A unit takes the first one that its type can."""
    jobs: list[type[Order]] = []
    peace = view.me.peace if view.me else []
    if any(
        unit.owner not in (view.seat, *peace) and math.dist(unit.position, point) <= _ON_A_UNIT_KM
        for unit in view.units.values()
    ):
        jobs += [Patrol, Overwatch]
    deposit = view.betirium.get(cell_key(cell_of(point, len(view.map))))
    if deposit and deposit.amount >= WORTH_A_ZONE_KG:
        jobs.append(Harvest)
    return [*jobs, Guard, Feed, Move]


def zone_round(view: View, point: Point) -> Polygon:
    """The point's cell and its neighbours."""
    size = len(view.map)
    x, y = cell_of(point, size)
    left, right = max(x - 1, 0) * CELL_KM, min(x + 2, size) * CELL_KM
    top, bottom = max(y - 1, 0) * CELL_KM, min(y + 2, size) * CELL_KM
    return ((left, top), (right, top), (right, bottom), (left, bottom))
