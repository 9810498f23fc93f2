"""What a seat can order, and which types of unit take which orders."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.games.kisarra.rules.designs import ARMED, HARVESTERS, KINDS, TRUCKS, Kind, kinds_of
from game.games.kisarra.rules.measures import Point
from game.games.kisarra.rules.projects import PROJECTS, Project

MAX_ROUTE_POINTS = 9
MIN_ZONE_POINTS, MAX_ZONE_POINTS = 3, 64
MAX_ZONE_NAME = 40
MAX_ZONES = 500
MAX_BUILD = 1000
MAX_QUEUED = 400

Caution = Literal["fearless", "normal", "paranoid"]
Targets = Literal["any", "artillery", "combat", "harvesters", "logistics"]
ZoneShape = Annotated[
    tuple[Point, ...], Meta(min_length=MIN_ZONE_POINTS, max_length=MAX_ZONE_POINTS)
]

BuildQueue = Annotated[tuple[Kind, ...], Meta(max_length=MAX_QUEUED)]
Share = Annotated[float, Meta(ge=0, le=1)]

TARGET_KINDS: Mapping[Targets, frozenset[Kind]] = {
    "any": frozenset(KINDS),
    "artillery": kinds_of("artillery"),
    "combat": ARMED,
    "harvesters": HARVESTERS,
    "logistics": TRUCKS | {"depot"},
}


class _Order(Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Standby(_Order, frozen=True, tag="standby"):
    pass


class Move(_Order, frozen=True, tag="move"):
    route: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MAX_ROUTE_POINTS)]
    """The points still ahead."""


class Explore(_Order, frozen=True, tag="explore"):
    pass


class AutoHarvest(_Order, frozen=True, tag="auto_harvest"):
    refill: bool = True
    caution: Caution = "normal"


class Harvest(_Order, frozen=True, tag="harvest"):
    zone: str


class Patrol(_Order, frozen=True, tag="patrol"):
    zone: str
    targets: Targets = "any"


class Overwatch(_Order, frozen=True, tag="overwatch"):
    point: Point
    zone: str


class Guard(_Order, frozen=True, tag="guard"):
    point: Point | None = None
    """None stands for where the unit is when it gets the order."""
    friendly_fire: bool = False


class Suppress(_Order, frozen=True, tag="suppress"):
    direction: Annotated[float, Meta(ge=-360, le=360)]
    point: Point | None = None
    friendly_fire: bool = False


class Station(_Order, frozen=True, tag="station"):
    point: Point


class Deploy(_Order, frozen=True, tag="deploy"):
    point: Point


class Feed(_Order, frozen=True, tag="feed"):
    point: Point
    source: str = "base"
    """Or a depot's id."""


class Shuttle(_Order, frozen=True, tag="shuttle"):
    load_at: Point
    unload_at: Point


Order = (
    Standby
    | Move
    | Explore
    | AutoHarvest
    | Harvest
    | Patrol
    | Overwatch
    | Guard
    | Suppress
    | Station
    | Deploy
    | Feed
    | Shuttle
)
ZoneOrder = Harvest | Patrol | Overwatch

ORDERS_OF_TYPE: Mapping[Kind, tuple[type[Order], ...]] = {
    "harvester": (AutoHarvest, Harvest, Move, Explore, Standby),
    "scout_bike": (Explore, Move, Station, Standby),
    "patrol_buggy": (Patrol, Overwatch, Move, Explore, Standby),
    "tank": (Overwatch, Move, Explore, Standby),
    "cannon": (Guard, Move, Explore, Standby),
    "artillery": (Guard, Suppress, Move, Explore, Standby),
    "supply_truck": (Feed, Move, Explore, Standby),
    "depot_carrier": (Deploy, Move, Explore, Standby),
    "depot": (Standby,),
    "freight_truck": (Shuttle, Move, Explore, Standby),
}


def stops_of(order: Order) -> tuple[Point, ...]:
    if isinstance(order, Move):
        return order.route
    if isinstance(order, Shuttle):
        return (order.load_at, order.unload_at)
    point = getattr(order, "point", None)
    return () if point is None else (point,)


class UnitOrders(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """None leaves a thing as it is."""

    order: Order | None = None
    receive_supply: bool | None = None
    repairs_itself: bool | None = None
    retreat_below: Share | None = None


class DeletedZone(Struct, frozen=True, forbid_unknown_fields=True):
    """What a zone's deletion took out of a draft."""

    corners: ZoneShape
    orders: dict[str, ZoneOrder] = {}


class Orders(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    units: dict[str, UnitOrders] = {}
    rename_zones: dict[str, str] = {}
    """Old names to new. Standing orders follow, and all else here uses the new names."""
    zones: dict[str, ZoneShape | None] = {}
    """None deletes the zone."""
    build: dict[Kind, Annotated[int, Meta(ge=0, le=MAX_BUILD)]] = {}
    build_queue: BuildQueue | None = None
    """Replaces the standing queue, which is built in order, after `build`, as the stock allows."""
    first_orders: dict[Kind, Order | None] = {}
    """What new units of a kind start with, from this turn on. None restores the default."""
    research: Project | Literal["brainstorm"] | None = None
    research_queue: Annotated[tuple[Project, ...], Meta(max_length=len(PROJECTS))] | None = None
    """Replaces the standing queue, which is worked on in turns with no `research` order."""
    diplomacy: dict[int, Literal["peace", "war"]] = {}
    surrender: bool = False
    deleted_zones: Annotated[dict[str, DeletedZone], Meta(max_length=MAX_ZONES)] = {}
    """Lets a draft take one deletion back. It changes nothing in the turn."""
