"""What the map draws between turns. Points are km, and cells are row-major indexes."""

from functools import lru_cache

import numpy as np
from msgspec import Struct

from game.games.kisarra.board.drafted import DraftedUnit, drafted_units, drafted_zones
from game.games.kisarra.board.drawn_trips import DrawnTrip, drawn
from game.games.kisarra.board.hazards import dangerous_cells
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.trips import forecast_of
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules import orders
from game.games.kisarra.rules.condition import SUPPLIES_PER_HOUR, vigour
from game.games.kisarra.rules.designs import TYPE_OF, Kind, roll_bounds
from game.games.kisarra.rules.forecast import Forecast
from game.games.kisarra.rules.measures import (
    CELL_KM,
    TICKS_PER_HOUR,
    TICKS_PER_TURN,
    Cell,
    Point,
    Polygon,
    centre,
    index_of,
)
from game.games.kisarra.rules.minds.aiming import SUPPRESS_HALF_ANGLE
from game.games.kisarra.rules.minds.sources import REFILL_RANGE_KM
from game.games.kisarra.rules.minds.supply_runs import RESERVE
from game.games.kisarra.rules.minds.trucks import TRUCK_RESERVE
from game.games.kisarra.rules.state import NEVER
from game.games.kisarra.rules.ticks.feeding import FEED_RANGE_KM
from game.games.kisarra.rules.view import OwnUnit, SeenUnit, View


class _Drawn(Struct, kw_only=True, rename="camel"):
    pass


class Plan(_Drawn, kw_only=True):
    """An order as lines on the map."""

    kind: str
    drafted: bool
    stops: tuple[Point, ...]
    zone: str | None
    direction: float | None
    trip: DrawnTrip | None


class Endurance(_Drawn, kw_only=True):
    """How far from a source a full tank takes a unit."""

    km_per_supply: float
    and_back_km: float
    one_way_km: float


class Reach(_Drawn, kw_only=True):
    sight: float
    weapon: tuple[float, float] | None
    feeding: float | None
    refill: float | None
    endurance: Endurance | None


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


class Landmark(_Drawn, kw_only=True):
    """A place that a mission marks."""

    label: str
    points: list[Point]
    radius: float


class KindArt(_Drawn, kw_only=True):
    type: Kind
    name: str
    full_health: float


class Scene(_Drawn, kw_only=True):
    turn: int
    seat: int | None
    editable: bool
    can_undo: bool
    can_redo: bool
    reviewing: bool
    names: list[str]
    partners: list[int]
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
    seen_in_turn: list[int]
    """By cell: the last turn that showed it, or 0."""
    km_to_source: list[int]
    """By cell: the drive to the nearest source, or -1 where no road leads. Empty with no side."""
    danger: list[int]
    rich_fields: list[Point]
    bases: dict[int, Cell]
    pieces: list[Piece]
    ghosts: list[Ghost]
    shells: list[Point]
    zones: list[Zone]
    places: list[Landmark]


def scene(viewpoint: KisarraViewpoint) -> Scene:
    view, draft = viewpoint.view, draft_of(viewpoint)
    own = drafted_units(view, draft)
    forecast = forecast_of(view, draft, over=viewpoint.over) if view.me else None
    return Scene(
        turn=view.turn,
        seat=view.seat,
        editable=viewpoint.editable,
        can_undo=viewpoint.can_undo,
        can_redo=viewpoint.can_redo,
        reviewing=viewpoint.reviewing,
        names=list(viewpoint.names),
        partners=list(view.partners),
        kinds={
            kind: KindArt(
                type=TYPE_OF[kind], name=name_of(kind), full_health=assumed_full_health(view, kind)
            )
            for kind in view.catalogue
        },
        map=view.map,
        in_sight=view.in_sight,
        betirium=_betirium(view),
        seen_in_turn=_seen_in_turn(view),
        km_to_source=_whole_km(forecast) if forecast else [],
        danger=dangerous_cells(view, view.me) if view.me else [],
        rich_fields=[centre(cell) for cell in view.rich_fields],
        bases=view.bases,
        pieces=[
            _piece(view, forecast, id_, unit, own.get(id_)) for id_, unit in view.units.items()
        ],
        ghosts=_ghosts(view),
        shells=[shell.position for shell in view.shells],
        zones=[
            Zone(name=name, corners=corners, drafted=name in draft.zones)
            for name, corners in drafted_zones(view, draft).items()
        ],
        places=[
            Landmark(label=place.label, points=place.points, radius=place.radius)
            for place in viewpoint.places
        ],
    )


def assumed_full_health(view: View, kind: Kind) -> float:
    """A rival's design is secret. The lowest roll keeps an unhurt unit from looking damaged."""
    return roll_bounds(kind, view.catalogue[kind], "max_health")[0]


def _betirium(view: View) -> list[tuple[int, float]]:
    indexes = _indexes_by_key(len(view.map))
    amounts = np.round([deposit.amount for deposit in view.betirium.values()], 1).tolist()
    return [(indexes[key], kg) for key, kg in zip(view.betirium, amounts, strict=True) if kg]


@lru_cache(maxsize=8)
def _indexes_by_key(size: int) -> dict[str, int]:
    return {f"{x},{y}": index_of((x, y), size) for x in range(size) for y in range(size)}


def _seen_in_turn(view: View) -> list[int]:
    clocks = np.array(view.last_seen, dtype=np.int64)
    turns = np.maximum(clocks - 1, 0) // TICKS_PER_TURN + 1
    seen: list[int] = np.where(clocks == NEVER, 0, turns).tolist()
    return seen


def turn_of(clock: int) -> int:
    return max(clock - 1, 0) // TICKS_PER_TURN + 1


def _whole_km(forecast: Forecast) -> list[int]:
    km: list[int] = np.nan_to_num(forecast.km_to_source, posinf=-1).round().astype(int).tolist()
    return km


def _ghosts(view: View) -> list[Ghost]:
    """The newest first."""
    return [
        Ghost(kind=was.kind, owner=was.owner, position=was.position, turn=turn_of(was.seen_at))
        for was in sorted(view.contacts.values(), key=lambda was: -was.seen_at)
    ]


def _piece(
    view: View, forecast: Forecast | None, id_: str, unit: SeenUnit, own: DraftedUnit | None
) -> Piece:
    full = own.unit.stats.max_health if own else assumed_full_health(view, unit.kind)
    return Piece(
        id=id_,
        name=own.name if own else name_of(unit.kind),
        kind=unit.kind,
        owner=unit.owner,
        position=unit.position,
        heading=unit.heading,
        turret=unit.turret,
        health=min(1.0, round(unit.health / full, 3)),
        repairing=unit.repairing,
        reach=_reach(view, unit),
        plan=_plan(view, forecast, own) if own else None,
        idle=own is not None and own.idle,
        stranded=own is not None and own.stranded,
    )


def _reach(view: View, unit: SeenUnit) -> Reach:
    stats = unit.stats if isinstance(unit, OwnUnit) else view.catalogue[unit.kind]
    return Reach(
        sight=stats.sight,
        weapon=(stats.min_range, stats.max_range) if stats.damage else None,
        feeding=FEED_RANGE_KM if unit.kind == "supply_truck" else None,
        refill=REFILL_RANGE_KM if unit.kind == "depot" else None,
        endurance=_endurance(unit) if isinstance(unit, OwnUnit) and stats.speed else None,
    )


def _endurance(unit: OwnUnit) -> Endurance:
    km = unit.stats.speed * vigour(unit.health, unit.stats.max_health) / SUPPLIES_PER_HOUR
    tank = unit.stats.supply_tank
    reserve = TRUCK_RESERVE if unit.kind in ("supply_truck", "freight_truck") else RESERVE
    return Endurance(
        km_per_supply=round(km, 2),
        and_back_km=round(km * (tank - reserve) / 2),
        one_way_km=round(km * tank),
    )


def _plan(view: View, forecast: Forecast | None, own: DraftedUnit) -> Plan:
    order = own.order
    return Plan(
        kind=order.kind,
        drafted=own.order_is_new,
        stops=orders.stops_of(order),
        trip=drawn(view, forecast.outlooks.get(own.id)) if forecast else None,
        zone=getattr(order, "zone", None),
        direction=getattr(order, "direction", None),
    )
