"""The Scout Bike."""

import math

from game.games.kisarra.rules.activities import Activity, Against, EnemyActivity
from game.games.kisarra.rules.commissioning import give_order
from game.games.kisarra.rules.condition import wants_repair
from game.games.kisarra.rules.designs import TYPE_OF
from game.games.kisarra.rules.measures import (
    TICKS_PER_HOUR,
    Point,
    bearing,
    offset,
    on_map,
    turn_between,
)
from game.games.kisarra.rules.minds.intents import Drive, Intent, Wait
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.supply_runs import source_for
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import Move, Standby, Station
from game.games.kisarra.rules.state import Unit

SIGHT_MARGIN_KM = 5.0
ESCAPE_POINTS = 12
ESCAPE_RADIUS_KM = 8.0
ESCAPE_AFTERWARDS_TICKS = 10

_BERTH_KM = 2.0
_ON_STATION = Wait("on_station")
_CIRCLE = [offset((0, 0), 360 * n / ESCAPE_POINTS, ESCAPE_RADIUS_KM) for n in range(ESCAPE_POINTS)]


def escape(unit: Unit, side: Side) -> Intent | None:
    """The scout looks round again each time that it reaches the place it chose."""
    memory = unit.memory
    memory.on_station = False
    exposed = side.sighted.km_outside_enemy_sight(unit) <= SIGHT_MARGIN_KM
    if exposed:
        memory.fleeing_until = side.now + ESCAPE_AFTERWARDS_TICKS
    elif not memory.fleeing_from:
        return None
    elif side.now > memory.fleeing_until:
        memory.fleeing_from, memory.spot = (), None
        return None
    stride_km = unit.stats.speed / TICKS_PER_HOUR
    if memory.spot is None or math.dist(unit.position, memory.spot) <= stride_km:
        if exposed:
            memory.fleeing_from = _closest_enemies(unit, side)
        memory.spot = _farthest_place(unit.position, side, memory.fleeing_from)
    if drive := drive_to(unit, side, memory.spot, _from_whom(unit, side, "escaping", exposed)):
        return drive
    memory.spot = None
    return Wait(_from_whom(unit, side, "cornered", exposed))


def _from_whom(unit: Unit, side: Side, doing: EnemyActivity, exposed: bool) -> Activity:
    """The nearest enemy, which stays the reason while it is in sight and until the escape ends."""
    was = unit.activity
    if isinstance(was, Against) and (not exposed or side.sighted.enemy(was.unit)):
        return Against(doing, was.kind, was.unit)
    if not exposed:
        return doing
    nearest = side.sighted.nearest_enemy(unit)
    return Against(doing, nearest.kind, nearest.id)


def skirt_depots(unit: Unit, side: Side) -> Intent | None:
    """Steers round the sight of an enemy depot, which would otherwise turn it back for ever."""
    if not side.sighted.enemy_depots:
        return None
    order, here = unit.order, unit.position
    assert isinstance(order, Move | Station)
    berth_km = side.catalogue["depot"].sight + SIGHT_MARGIN_KM + _BERTH_KM
    goal = order.route[0] if isinstance(order, Move) else order.point
    for depot in side.sighted.enemy_depots:
        if math.dist(here, depot) > berth_km + ESCAPE_RADIUS_KM:
            continue
        if math.dist(goal, depot) < berth_km - _BERTH_KM:
            if isinstance(order, Station):
                return Wait("station_exposed")
            give_order(unit, Move(order.route[1:]) if order.route[1:] else Standby())
            return Wait("skipping_point")
        if place := _way_round(unit, side, goal, depot, berth_km):
            return Drive("skirting_depot", side.navigator.dash(unit, place))
    return None


def skirt_enemies(unit: Unit, side: Side) -> Intent | None:
    """Bound for a source, it would otherwise flee and turn back until its supplies ran out."""
    memory, here = unit.memory, unit.position
    if not (memory.refilling or (memory.retreated_from and wants_repair(unit))):
        return None
    if side.sighted.km_outside_enemy_sight(unit) > SIGHT_MARGIN_KM + _BERTH_KM + ESCAPE_RADIUS_KM:
        return None
    goal = source_for(unit, side).position
    for enemy in sorted(side.sighted.enemies, key=lambda enemy: math.dist(here, enemy.position)):
        berth_km = side.catalogue[TYPE_OF[enemy.kind]].sight + SIGHT_MARGIN_KM + _BERTH_KM
        near = math.dist(here, enemy.position) <= berth_km + ESCAPE_RADIUS_KM
        avoidable = near and math.dist(goal, enemy.position) > berth_km
        if avoidable and (place := _way_round(unit, side, goal, enemy.position, berth_km)):
            reason = Against("skirting_enemy", enemy.kind, enemy.id)
            return Drive(reason, side.navigator.dash(unit, place))
    return None


def _way_round(unit: Unit, side: Side, goal: Point, enemy: Point, berth_km: float) -> Point | None:
    """None if the road keeps clear as it is, or no way round is open."""
    here = unit.position
    ahead = (side.navigator.route(unit, goal).waypoints or [here])[0]
    half_angle = math.degrees(math.asin(min(1.0, berth_km / max(math.dist(here, enemy), 1e-9))))
    aside = turn_between(bearing(here, enemy), bearing(here, ahead))
    if abs(aside) < half_angle and math.dist(here, ahead) > ESCAPE_RADIUS_KM:
        for turn in (math.copysign(half_angle, aside), -math.copysign(half_angle, aside)):
            place = offset(here, bearing(here, enemy) + turn, ESCAPE_RADIUS_KM)
            if _can_dash(here, place, side):
                return place
    return None


def keep_station(unit: Unit, side: Side) -> Intent:
    assert isinstance(unit.order, Station)
    drive = drive_to(unit, side, unit.order.point, "going_to_station")
    unit.memory.on_station = drive is None
    return drive or _ON_STATION


def _closest_enemies(unit: Unit, side: Side) -> tuple[Point, ...]:
    """No farther enemy can be the nearest to any of the places that the scout looks at."""
    km = side.sighted.km_to_nearest_enemy(unit) + 2 * ESCAPE_RADIUS_KM
    return tuple([enemy.position for enemy in side.sighted.enemies_within(unit, km)])


def _farthest_place(here: Point, side: Side, threats: tuple[Point, ...]) -> Point:
    """The first of equals, and `here` before any other."""
    (x, y), better = here, list[tuple[float, int, Point]]()
    room_here = min([math.dist(threat, here) for threat in threats])
    for dx, dy in _CIRCLE:
        place, room = (x + dx, y + dy), math.inf
        for threat in threats:
            if (km := math.dist(threat, place)) <= room_here:
                break
            if km < room:
                room = km
        else:
            better.append((-room, len(better), place))
    for _, _, place in sorted(better):
        if _can_dash(here, place, side):
            return place
    return here


def _can_dash(here: Point, place: Point, side: Side) -> bool:
    return on_map(place, side.size) and side.navigator.roads.is_clear(here, place)
