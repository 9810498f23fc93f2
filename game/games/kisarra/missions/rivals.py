"""Plain rivals for missions. They read only their view, and leave a unit on a Move to finish it."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from game.games.kisarra.rules.designs import ARMED, HARVESTERS, SCOUTS, TYPE_OF, Kind
from game.games.kisarra.rules.measures import (
    CELL_KM,
    TICKS_PER_TURN,
    Point,
    Polygon,
    bearing,
    centre,
    clock,
    index_at,
    offset,
)
from game.games.kisarra.rules.orders import (
    Explore,
    Guard,
    Move,
    Order,
    Orders,
    Overwatch,
    Patrol,
    Standby,
    UnitOrders,
)
from game.games.kisarra.rules.projects import Project
from game.games.kisarra.rules.view import OwnUnit, View

_ZONE_MARGIN_KM = 40
_STAND_OFF = 0.7
"""The share of its range from which a gun fires."""
_TRAIL_TICKS = 2 * TICKS_PER_TURN
_RAIDERS_FIT_AT = 0.75
_WARLORDS_HARVESTERS = 3
_WARLORDS_BAND = 3
_WARLORDS_DESIGNS: tuple[Project, ...] = ("scout_bike", "patrol_buggy", "tank", "cannon")


def sentry(view: View, rng: Random) -> Orders:
    """Sends its Buggies and Tanks at the enemies that it sees. Its guns stay where they are."""
    units = _fighters(view)
    mobile = {id_: u for id_, u in units.items() if TYPE_OF[u.kind] in ("patrol_buggy", "tank")}
    return _attack(view, mobile, _in_sight(view))


def hunter(view: View, rng: Random) -> Orders:
    """Sends every armed unit at the nearest enemy in sight, or else a trail, or else a base."""
    bases = [centre(cell) for seat, cell in view.bases.items() if _is_enemy(view, seat)]
    if quarries := _in_sight(view) or _trails(view) or bases:
        return _attack(view, _fighters(view), quarries)
    return Orders(units={id_: UnitOrders(Explore()) for id_ in _fighters(view)})


def warlord(view: View, rng: Random) -> Orders:
    """Scouts, designs and builds. It is a sentry until it has a band, and then a hunter."""
    has_band = len(_fighters(view)) >= _WARLORDS_BAND
    orders = hunter(view, rng) if has_band else sentry(view, rng)
    scouting = {
        id_: UnitOrders(Explore())
        for id_, unit in view.own_units.items()
        if unit.kind in SCOUTS and isinstance(unit.order, Standby)
    }
    assert view.me is not None
    plan = tuple(p for p in _WARLORDS_DESIGNS if p in view.me.found) if view.turn == 1 else None
    units = orders.units | scouting
    return replace(orders, units=units, build=_purchases(view), research_queue=plan)


def raider(view: View, rng: Random) -> Orders:
    """Sends each idle Buggy, once it is repaired, after Harvesters in the nearest of its zones."""
    assert view.me is not None
    zones = view.me.zones

    def nearest(point: Point) -> str:
        return min(zones, key=lambda name: min(math.dist(point, corner) for corner in zones[name]))

    return Orders(
        units={
            id_: UnitOrders(Patrol(nearest(unit.position), "harvesters"))
            for id_, unit in view.own_units.items()
            if zones
            and TYPE_OF[unit.kind] == "patrol_buggy"
            and isinstance(unit.order, Standby)
            and unit.health >= _RAIDERS_FIT_AT * unit.stats.max_health
        }
    )


def neighbour(view: View, rng: Random) -> Orders:
    """Keeps its orders, and accepts every offer of peace."""
    return Orders(diplomacy=dict.fromkeys(view.offers, "peace"))


def _is_enemy(view: View, seat: int) -> bool:
    return view.me is not None and seat not in (view.seat, *view.me.peace)


def _fighters(view: View) -> dict[str, OwnUnit]:
    return {
        id_: unit
        for id_, unit in view.own_units.items()
        if unit.kind in ARMED and not isinstance(unit.order, Move)
    }


def _in_sight(view: View) -> list[Point]:
    """Nothing catches a Scout Bike."""
    units = view.units.values()
    return [u.position for u in units if _is_enemy(view, u.owner) and u.kind not in SCOUTS]


def _trails(view: View) -> list[Point]:
    return [
        was.position
        for was in view.contacts.values()
        if _is_enemy(view, was.owner)
        and was.kind not in SCOUTS
        and clock(view.turn) - was.seen_at <= _TRAIL_TICKS
        and index_at(was.position, len(view.map)) not in view.in_sight
    ]


def _attack(view: View, units: Mapping[str, OwnUnit], quarries: Sequence[Point]) -> Orders:
    if not quarries:
        return Orders()
    zones: dict[str, Polygon | None] = {}
    orders: dict[str, Order] = {}
    for id_, unit in units.items():
        here, type_ = unit.position, TYPE_OF[unit.kind]
        km, quarry = min((math.dist(here, point), point) for point in quarries)
        # Names that are used again keep the zones few, however many units come and go.
        name = f"Hunt {len(zones) + 1}"
        if type_ == "patrol_buggy":
            zones[name] = _box_round(view, quarry)
            orders[id_] = Patrol(name, getattr(unit.order, "targets", "any"))
        elif type_ == "tank":
            zones[name] = _box_round(view, quarry, here)
            orders[id_] = Overwatch(quarry, name)
        else:
            drive_km = max(0.0, km - _STAND_OFF * unit.stats.max_range)
            orders[id_] = Guard(_kept_on_map(view, offset(here, bearing(here, quarry), drive_km)))
    return Orders(units={id_: UnitOrders(order) for id_, order in orders.items()}, zones=zones)


def _kept_on_map(view: View, point: Point) -> Point:
    edge = len(view.map) * CELL_KM - 1
    return min(max(point[0], 0), edge), min(max(point[1], 0), edge)


def _box_round(view: View, *points: Point) -> Polygon:
    xs, ys = zip(*points, strict=True)
    west, north = _kept_on_map(view, (min(xs) - _ZONE_MARGIN_KM, min(ys) - _ZONE_MARGIN_KM))
    east, south = _kept_on_map(view, (max(xs) + _ZONE_MARGIN_KM, max(ys) + _ZONE_MARGIN_KM))
    return (west, north), (east, north), (east, south), (west, south)


def _purchases(view: View) -> dict[Kind, int]:
    """One unit a turn: a Harvester while it has few, and then the arm of which it has fewest."""
    assert view.me is not None
    designs, owned = view.me.designs, Counter(unit.kind for unit in view.own_units.values())
    is_short = sum(owned[kind] for kind in HARVESTERS) < _WARLORDS_HARVESTERS
    diggers = [kind for kind in designs if is_short and kind in HARVESTERS]
    wanted = diggers or [kind for kind in designs if kind in ARMED]
    kind = min(wanted, key=lambda kind: owned[kind], default=None)
    return {kind: 1} if kind and designs[kind].cost <= view.me.stock else {}


RIVALS: Mapping[str, Callable[[View, Random], Orders]] = {
    "sentry": sentry,
    "hunter": hunter,
    "raider": raider,
    "warlord": warlord,
    "neighbour": neighbour,
}
