"""What the map draws between turns. Points are km, and cells are row-major indexes."""

from msgspec import Struct

from game.boards.kisarra.drafted import DraftedUnit, drafted_units, drafted_zones
from game.boards.kisarra.sitting import KisarraSitting, draft_of
from game.rulesets.kisarra import orders
from game.rulesets.kisarra.designs import TYPE_OF, Kind, roll_bounds
from game.rulesets.kisarra.measures import (
    CELL_KM,
    TICKS_PER_HOUR,
    TICKS_PER_TURN,
    Cell,
    Point,
    Polygon,
    index_of,
)
from game.rulesets.kisarra.minds.aiming import SUPPRESS_HALF_ANGLE
from game.rulesets.kisarra.minds.sources import REFILL_RANGE_KM
from game.rulesets.kisarra.projects import NAMES
from game.rulesets.kisarra.ticks.feeding import FEED_RANGE_KM
from game.rulesets.kisarra.view import OwnUnit, SeenUnit, View


class _Drawn(Struct, kw_only=True, rename="camel"):
    pass


class Plan(_Drawn, kw_only=True):
    """An order as lines on the map."""

    kind: str
    drafted: bool
    stops: tuple[Point, ...]
    zone: str | None
    direction: float | None


class Reach(_Drawn, kw_only=True):
    sight: float
    weapon: tuple[float, float] | None
    supply: float | None


class Piece(_Drawn, kw_only=True):
    id: str
    name: str
    kind: Kind
    owner: int
    position: Point
    heading: float
    turret: float
    health: float
    """As a share of its full health."""
    repairing: bool
    reach: Reach
    plan: Plan | None
    idle: bool
    stranded: bool


class Ghost(_Drawn, kw_only=True):
    """A unit where it was last seen."""

    kind: Kind
    owner: int
    position: Point
    turn: int


class Zone(_Drawn, kw_only=True):
    name: str
    corners: Polygon
    drafted: bool


class KindArt(_Drawn, kw_only=True):
    type: Kind
    full_health: float


class Scene(_Drawn, kw_only=True):
    turn: int
    seat: int | None
    editable: bool
    names: list[str]
    cell_km: float = CELL_KM
    ticks_per_turn: int = TICKS_PER_TURN
    ticks_per_hour: int = TICKS_PER_HOUR
    max_route_points: int = orders.MAX_ROUTE_POINTS
    min_zone_points: int = orders.MIN_ZONE_POINTS
    max_zone_points: int = orders.MAX_ZONE_POINTS
    suppress_half_arc: float = SUPPRESS_HALF_ANGLE
    kinds: dict[Kind, KindArt]
    map: list[str]
    in_sight: list[int]
    betirium: list[tuple[int, float]]
    bases: dict[int, Cell]
    pieces: list[Piece]
    ghosts: list[Ghost]
    shells: list[Point]
    zones: list[Zone]


def scene(sitting: KisarraSitting) -> Scene:
    view, draft = sitting.view, draft_of(sitting)
    own = drafted_units(view, draft)
    return Scene(
        turn=view.turn,
        seat=view.seat,
        editable=sitting.editable,
        names=list(sitting.names),
        kinds={
            kind: KindArt(type=TYPE_OF[kind], full_health=assumed_full_health(view, kind))
            for kind in view.catalogue
        },
        map=view.map,
        in_sight=view.in_sight,
        betirium=_betirium(view),
        bases=view.bases,
        pieces=[_piece(view, id_, unit, own.get(id_)) for id_, unit in view.units.items()],
        ghosts=_ghosts(view),
        shells=[shell.position for shell in view.shells],
        zones=[
            Zone(name=name, corners=corners, drafted=name in draft.zones)
            for name, corners in drafted_zones(view, draft).items()
        ],
    )


def assumed_full_health(view: View, kind: Kind) -> float:
    """A rival's design is secret. The lowest roll keeps an unhurt unit from looking damaged."""
    return roll_bounds(kind, view.catalogue[kind], "max_health")[0]


def _betirium(view: View) -> list[tuple[int, float]]:
    amounts = []
    for key, deposit in view.betirium.items():
        x, y = key.split(",")
        if amount := round(deposit.amount, 1):
            amounts.append((index_of((int(x), int(y)), len(view.map)), amount))
    return amounts


def _ghosts(view: View) -> list[Ghost]:
    """Older sightings would only clutter the map, except of depots, which never move."""
    return [
        Ghost(kind=contact.kind, owner=contact.owner, position=contact.position, turn=turn)
        for contact in view.contacts.values()
        if (turn := max(contact.seen_at - 1, 0) // TICKS_PER_TURN + 1) >= view.turn - 2
        or contact.kind == "depot"
    ]


def _piece(view: View, id_: str, unit: SeenUnit, own: DraftedUnit | None) -> Piece:
    full = own.unit.stats.max_health if own else assumed_full_health(view, unit.kind)
    return Piece(
        id=id_,
        name=own.name if own else NAMES[unit.kind],
        kind=unit.kind,
        owner=unit.owner,
        position=unit.position,
        heading=unit.heading,
        turret=unit.turret,
        health=min(1.0, round(unit.health / full, 3)),
        repairing=unit.repairing,
        reach=_reach(view, unit),
        plan=_plan(own) if own else None,
        idle=own is not None and own.idle,
        stranded=own is not None and own.stranded,
    )


def _reach(view: View, unit: SeenUnit) -> Reach:
    stats = unit.stats if isinstance(unit, OwnUnit) else view.catalogue[unit.kind]
    return Reach(
        sight=stats.sight,
        weapon=(stats.min_range, stats.max_range) if stats.damage else None,
        supply={"supply_truck": FEED_RANGE_KM, "depot": REFILL_RANGE_KM}.get(unit.kind),
    )


def _plan(own: DraftedUnit) -> Plan:
    order = own.order
    if isinstance(order, orders.Move):
        stops = order.route
    elif isinstance(order, orders.Shuttle):
        stops = (order.load_at, order.unload_at)
    else:
        point = getattr(order, "point", None)
        stops = (point,) if point else ()
    return Plan(
        kind=order.kind,
        drafted=own.order_is_new,
        stops=stops,
        zone=getattr(order, "zone", None),
        direction=getattr(order, "direction", None),
    )
