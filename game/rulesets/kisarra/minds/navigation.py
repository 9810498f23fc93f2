"""One side's routes and trip times, over the map as that side knows it."""

import math
from dataclasses import dataclass
from itertools import pairwise

from game.rulesets.kisarra.arrays import Floats, Ints
from game.rulesets.kisarra.condition import speed_of
from game.rulesets.kisarra.designs import TANKS
from game.rulesets.kisarra.measures import CELL_KM, Point, bearing, index_at, turn_between
from game.rulesets.kisarra.roads import Roads, cells_on_line, length_km
from game.rulesets.kisarra.state import Unit

_CHASE_SLACK_KM = 8.0
_OFF_CENTRE_KM = CELL_KM * math.sqrt(2)
_MOST_TURNING_DEGREES = 540


@dataclass(slots=True)
class Route:
    goal: Point
    end: Point
    """The goal, or the nearest place to it that can be reached."""
    waypoints: list[Point]
    cells: set[int]
    closures_known: int


class Navigator:
    def __init__(self, roads: Roads) -> None:
        self.roads = roads
        self._routes: dict[str, Route] = {}
        self._plans: dict[tuple[Point, Point], list[Point]] = {}
        self._fields: dict[object, Floats] = {}
        self._planned_with = self._measured_with = 0

    def route(self, unit: Unit, goal: Point, *, chasing: bool = False) -> Route:
        """The unit keeps its route until the goal changes or a cell on the way closes."""
        route = self._routes.get(unit.id)
        if route is not None and (route.goal == goal or (chasing and _will_do(route, goal))):
            closures = self.roads.closures
            if route.closures_known == len(closures):
                return route
            if route.cells.isdisjoint(closures[route.closures_known :]):
                route.closures_known = len(closures)
                return route
        waypoints = list(self.plan(unit.position, goal))
        points = [unit.position, *waypoints]
        cells = {cell for a, b in pairwise(points) for cell in cells_on_line(a, b, self.roads.size)}
        route = Route(goal, points[-1], waypoints, cells, len(self.roads.closures))
        self._routes[unit.id] = route
        return route

    def forget_route(self, unit: Unit) -> None:
        del self._routes[unit.id]

    def plan(self, start: Point, goal: Point) -> list[Point]:
        if self._planned_with != len(self.roads.closures):
            self._planned_with = len(self.roads.closures)
            self._plans.clear()
        if (start, goal) not in self._plans:
            self._plans[start, goal] = self.roads.plan(start, goal)
        return self._plans[start, goal]

    def trip_hours(self, unit: Unit, start: Point, goal: Point) -> float:
        """By road at the unit's present speed. Infinite if no road leads there."""
        if start == goal:
            return 0.0
        waypoints = self.plan(start, goal)
        if not waypoints or waypoints[-1] != goal:
            return math.inf
        return hours_along(unit, start, waypoints)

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
            self._fields[name] = self.roads.km_field(cells)
        return self._fields[name]

    def refresh(self) -> None:
        """Distance fields are dear, so they take in new mountains only when this is called."""
        self._plans.clear()
        if self._measured_with != len(self.roads.closures):
            self._measured_with = len(self.roads.closures)
            self._fields.clear()


def _will_do(route: Route, quarry: Point) -> bool:
    return len(route.waypoints) > 1 and math.dist(route.goal, quarry) < _CHASE_SLACK_KM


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
