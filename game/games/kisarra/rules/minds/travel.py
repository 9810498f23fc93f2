"""Driving to a point, and the Move order that every unit takes."""

from game.games.kisarra.rules.activities import Activity
from game.games.kisarra.rules.commissioning import give_order
from game.games.kisarra.rules.designs import TYPE_OF
from game.games.kisarra.rules.measures import Point
from game.games.kisarra.rules.minds.intents import Drive, Intent, Wait
from game.games.kisarra.rules.minds.refills import fill_up
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.orders import Guard, Move, Standby
from game.games.kisarra.rules.state import Unit

_IDLE = Wait("idle")


def drive_to(unit: Unit, side: Side, goal: Point, reason: Activity) -> Drive | None:
    """None once the unit is there, or as near as it can get."""
    route = side.navigator.route(unit, goal)
    return Drive(reason, route) if route.waypoints else None


def passes_over(unit: Unit, side: Side, point: Point) -> bool:
    """Of a point in the middle of a route."""
    return unit.position == point or side.navigator.route(unit, point).end != point


def follow_route(unit: Unit, side: Side) -> Intent | None:
    assert isinstance(unit.order, Move)
    ahead = unit.order.route
    while len(ahead) > 1 and passes_over(unit, side, ahead[0]):
        ahead = ahead[1:]
        unit.order = Move(ahead)
    if drive := drive_to(unit, side, ahead[0], "following_route"):
        return drive
    give_order(unit, Guard() if TYPE_OF[unit.kind] == "cannon" else Standby())
    refill = None if unit.kind == "freight_truck" else fill_up(unit, side)
    return refill or Wait("route_ended")


def idle(unit: Unit, side: Side) -> Intent:
    return _IDLE
