"""What a unit wants to do on this tick, and the reason that its owner reads."""

from msgspec import Struct

from game.games.kisarra.rules.activities import Activity
from game.games.kisarra.rules.measures import Point
from game.games.kisarra.rules.minds.navigation import Route
from game.games.kisarra.rules.minds.sources import Depot, Source


class Intent(Struct, gc=False):
    reason: Activity


class Wait(Intent):
    pass


class Face(Intent):
    point: Point


class Drive(Intent):
    route: Route


class Dig(Intent):
    cell: int


class Unload(Intent):
    pass


class Refill(Intent):
    source: Source
    least: float
    """If older units leave the source less than this, the unit takes nothing."""


class Attack(Intent):
    target: str
    at: Point


class Load(Intent):
    pass


class Bombard(Intent):
    aim: Point


class Unfold(Intent):
    pass


class GiveSupplies(Intent):
    pass


class Deliver(Intent):
    depot: Depot
    supplies: float
