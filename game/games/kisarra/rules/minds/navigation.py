"""One side's routes and trip times, over the map as that side knows it."""

import math
from collections import defaultdict
from itertools import pairwise

from msgspec import Struct

from game.games.kisarra.rules.arrays import Floats, Ints
from game.games.kisarra.rules.condition import speed_of
from game.games.kisarra.rules.designs import TANKS
from game.games.kisarra.rules.measures import (
    CELL_KM,
    Point,
    bearing,
    cell_at,
    centre,
    index_at,
    turn_between,
)
from game.games.kisarra.rules.roads import Roads, length_km
from game.games.kisarra.rules.state import NEVER, Unit

_CHASE_SLACK = 0.15
"""A quarry may move by this share of its distance before its pursuer plans again."""
_FAR_AHEAD_KM = 60.0
_STALE_SHARE = 0.15
"""Of the way to a mountain found farther ahead than that, which a unit drives before it turns."""
_OFF_CENTRE_KM = CELL_KM * math.sqrt(2)
_LEAST_SHARE_OF_GRID_KM = 0.85
_MOST_TURNING_DEGREES = 540


class Route(Struct, gc=False):
    goal: Point
    end: Point
    """The goal, or the nearest place to it that can be reached."""
    waypoints: list[Point]
    unseen: list[int] = []
    """The cells on the way, in order, that could still turn out to be closed."""
    is_cut: bool = False
    """One of them has."""
    blocked_at: Point | None = None
    """The first such cell, once worked out."""
    replan_km: float = 0.0
    """How near the unit comes to `blocked_at` before it plans again."""
    course: float | None = None
    """The bearing of the next waypoint, once worked out."""
    stride: Point = (0.0, 0.0)
    strides_left: int = 0
    """Ticks of plain driving before the next waypoint, as long as the unit's health holds."""
    stride_health: float = 0.0
    driver: str | None = None


class Navigator:
    def __init__(self, roads: Roads, last_seen: Ints) -> None:
        self._last_seen = last_seen.data
        self.roads = roads
        self._closed = roads.closed
        self._routes: dict[str, Route] = {}
        self._trips: dict[tuple[Point, Point], Route] = {}
        self._crossing: defaultdict[int, list[Route]] = defaultdict(list)
        """By unseen cell, the routes that it would cut."""
        self._fields: dict[object, Floats] = {}
        self._measured_with = 0

    def route(self, unit: Unit, goal: Point) -> Route:
        """The unit keeps its route until the goal changes or a cell on the way closes."""
        route = self._routes.get(unit.id)
        if route and route.goal == goal and (not route.is_cut or self._will_do(unit, route)):
            return route
        route = self._trips.pop((unit.position, goal), None)
        if route is None or route.is_cut:
            route = self._plan(unit.position, goal)
        self._routes[unit.id], route.driver = route, unit.id
        return route

    def pursue(self, unit: Unit, quarry: Point) -> Route:
        route = self._routes.get(unit.id)
        slack_km = _CHASE_SLACK * math.dist(unit.position, quarry)
        if route is not None and route.waypoints and math.dist(route.goal, quarry) < slack_km:
            return self.route(unit, route.goal) if route.is_cut else route
        return self.route(unit, quarry)

    def dash(self, unit: Unit, goal: Point) -> Route:
        """For one tick only, along a line that is known to be clear."""
        self.forget_route(unit)
        return Route(goal, goal, [goal])

    def close(self, cell: int) -> list[str]:
        """Gives the units whose routes it cuts."""
        if cell in self._closed:
            return []
        self.roads.close(cell)
        cut = self._crossing.pop(cell, ())
        for route in cut:
            route.is_cut, route.blocked_at = True, None
        return [id_ for route in cut if (id_ := route.driver) and self._routes.get(id_) is route]

    def forget_route(self, unit: Unit) -> None:
        self._routes.pop(unit.id, None)

    def trip_hours(self, unit: Unit, start: Point, goal: Point) -> float:
        """Damage counts. Infinite if no road leads there."""
        if start == goal:
            return 0.0
        if (trip := self.known_trip(start, goal)) is None:
            trip = self._trips[start, goal] = self._plan(start, goal)
        return hours_along(unit, start, trip.waypoints) if trip.end == goal else math.inf

    def known_trip(self, start: Point, goal: Point) -> Route | None:
        trip = self._trips.get((start, goal))
        return None if trip is None or trip.is_cut else trip

    def hours_to(self, unit: Unit, goal: Point) -> float:
        """The trip from where the unit is, along its own route if that leads there."""
        route = self._routes.get(unit.id)
        if route is not None and route.end == goal and not route.is_cut:
            return hours_along(unit, unit.position, route.waypoints) if route.waypoints else 0.0
        return self.trip_hours(unit, unit.position, goal)

    def least_hours(self, unit: Unit, goal: Point) -> float:
        """A cheap bound from below, to go with `most_hours`."""
        km: float = self.km_to(goal).item(index_at(unit.position, self.roads.size))
        by_road = _LEAST_SHARE_OF_GRID_KM * km - _OFF_CENTRE_KM
        return max(by_road, math.dist(unit.position, goal)) / (speed_of(unit) or 1e-9)

    def most_hours(self, unit: Unit, goal: Point) -> float:
        """A cheap bound from above on the unit's trip to a place that many units ask about."""
        speed = speed_of(unit)
        if speed <= 0:
            return math.inf
        km: float = self.km_to(goal).item(index_at(unit.position, self.roads.size))
        return (km + _OFF_CENTRE_KM) / speed + _turning_hours(unit, _MOST_TURNING_DEGREES)

    def km_to(self, goal: Point) -> Floats:
        """The drive from every cell, between cell centres."""
        if goal not in self._fields:
            self._fields[goal] = self.roads.km_field([index_at(goal, self.roads.size)])
        return self._fields[goal]

    def km_to_zone(self, name: str, cells: Ints) -> Floats:
        if name not in self._fields:
            open_cells = [cell for cell in cells.tolist() if cell not in self._closed]
            self._fields[name] = self.roads.km_field(open_cells or cells)
        return self._fields[name]

    def refresh(self) -> None:
        """Distance fields are dear, so they take in new mountains only when this is called."""
        if self._measured_with != len(self._closed):
            self._measured_with = len(self._closed)
            self._fields.clear()

    def _plan(self, start: Point, goal: Point) -> Route:
        waypoints, cells = self.roads.plan_with_cells(start, goal)
        route = Route(goal, waypoints[-1] if waypoints else start, waypoints)
        last_seen = self._last_seen
        for cell in cells:
            if last_seen[cell] == NEVER:
                route.unseen.append(cell)
                self._crossing[cell].append(route)
        return route

    def _will_do(self, unit: Unit, route: Route) -> bool:
        """A range far ahead comes into sight cell by cell, and is not planned round at each."""
        if route.blocked_at is None:
            first = next(cell for cell in route.unseen if cell in self._closed)
            route.blocked_at = centre(cell_at(first, self.roads.size))
            km = (1 - _STALE_SHARE) * math.dist(unit.position, route.blocked_at)
            route.replan_km = route.replan_km or max(_FAR_AHEAD_KM, km)
        return math.dist(unit.position, route.blocked_at) > route.replan_km


def hours_along(unit: Unit, start: Point, waypoints: list[Point]) -> float:
    speed = speed_of(unit)
    if speed <= 0:
        return math.inf
    hours = length_km(start, waypoints) / speed
    if unit.kind in TANKS:
        headings = [unit.heading, *(bearing(a, b) for a, b in pairwise((start, *waypoints)))]
        hours += _turning_hours(unit, sum(abs(turn_between(a, b)) for a, b in pairwise(headings)))
    return hours


def _turning_hours(unit: Unit, degrees: float) -> float:
    rate = unit.stats.body_turn_rate
    return degrees / rate if rate and unit.kind in TANKS else 0.0
