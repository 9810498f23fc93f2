"""Ranges, speeds and fastest routes for one owner, from facts that the owner knows."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import ceil, hypot, inf
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from game.engine.sentences import gettext_noop
from game.games.starfall.rules.abilities import Abilities
from game.games.starfall.rules.breakdown import Figure, Term, figure
from game.games.starfall.rules.figures import (
    DEPARTURE_SPEED,
    EPSILON,
    SPEED,
    UNHINDERED,
    Ship,
    StarType,
    title_of,
)
from game.games.starfall.rules.state import Fleet, Star
from game.games.starfall.rules.view import SeenStar

Spot = Star | SeenStar | Fleet
_Sky = tuple[tuple[str, float, float, StarType], ...]

_TICKS = 1e9
"""In a turn. Ways that take as many are equally fast."""
MOST_CACHED_BYTES = 32 * 2**20
# What Python takes for each, and a little over.
STAR_BYTES, HOP_BYTES, WAY_BYTES, STOP_BYTES = 600, 80, 190, 8


class Way(NamedTuple):
    time: float
    """In turns, unrounded."""
    stops: tuple[str, ...]


class _Lanes(NamedTuple):
    """All that routes depend on. It seldom changes between turns, so they are cached by it."""

    sky: _Sky
    range: float
    gate_range: float
    lane_speed: float
    colonies: frozenset[str]
    guarded: frozenset[str]


def distance(one: Spot, other: Spot) -> float:
    return hypot(one.x - other.x, one.y - other.y)


def nearest(spot: Spot, ids: Iterable[str], stars: Mapping[str, Spot]) -> str | None:
    return min(ids, key=lambda id_: (round(distance(spot, stars[id_]), 9), id_), default=None)


def whole_turns(time: float) -> int:
    """How many times the turn must end before that much time has passed."""
    return max(1, ceil(time - EPSILON))


def origin_of(fleet: Fleet) -> str:
    """Where a new route starts: a fleet in flight first finishes its hop."""
    return fleet.waypoints[0] if fleet.star is None else fleet.star


def _sole_type(ships: Collection[Ship]) -> Ship | None:
    only = next(iter(ships)) if len(ships) == 1 else None
    return only if only in UNHINDERED.values() else None


def _departure(star_type: StarType, sole_type: Ship | None) -> float:
    unhindered = sole_type is not None and UNHINDERED.get(star_type) == sole_type
    return 1.0 if unhindered else DEPARTURE_SPEED[star_type]


class Chart:
    def __init__(
        self,
        stars: Mapping[str, Star] | Mapping[str, SeenStar],
        abilities: Abilities,
        colonies: Iterable[str],
        guarded: Iterable[str],
    ) -> None:
        self.stars = stars
        reach, gate_reach = abilities.range.value, abilities.gate_range.value
        lane_speed = abilities.lane_speed.value
        self._lanes = _Lanes(
            tuple([(id_, star.x, star.y, star.type) for id_, star in stars.items()]),
            reach,
            gate_reach,
            lane_speed,
            # Until colonies change a route, owners share their routes.
            frozenset(colonies if lane_speed != 1 or gate_reach != reach else ()),
            frozenset(guarded),
        )
        self._router = _router(self._lanes)

    def in_range(self, start: str, end: str) -> bool:
        return self._router.reaches(start, end)

    def hop_speed(self, ships: Collection[Ship], start: str, end: str) -> Figure:
        star_type, lanes = self.stars[start].type, self._lanes
        at_home = start in lanes.colonies and end in lanes.colonies
        return figure(
            gettext_noop("Base speed"),
            SPEED,
            Term("×", title_of(star_type), _departure(star_type, _sole_type(ships))),
            Term("×", gettext_noop("Between own colonies"), lanes.lane_speed if at_home else 1.0),
        )

    def ways_from(self, start: str, ships: Collection[Ship]) -> Mapping[str, Way]:
        """The fastest way to every star that can be reached, `start` included."""
        return self._router.ways(start, _sole_type(ships))

    def reachable(self, fleet: Fleet) -> dict[str, int]:
        """The turns to each star that the fleet can be sent to; 0 for the star where it is."""
        delay = self._rest_of_hop(fleet)
        return {
            star: 0 if star == fleet.star else whole_turns(delay + way.time)
            for star, way in self.ways_from(origin_of(fleet), fleet.ships).items()
        }

    def route(self, fleet: Fleet, to: str, via: Sequence[str] = ()) -> list[str] | None:
        """The waypoints of such a move, or None if a star is out of reach."""
        waypoints = fleet.waypoints[:1] if fleet.star is None else []
        for start, end in pairwise([origin_of(fleet), *via, to]):
            way = self.ways_from(start, fleet.ships).get(end)
            if way is None:
                return None
            waypoints += way.stops
        return waypoints

    def timetable(self, fleet: Fleet) -> list[tuple[str, int]]:
        """The turns to each waypoint, up to any hop that is no longer in range."""
        time = self._rest_of_hop(fleet)
        stops = [(origin_of(fleet), whole_turns(time))] if fleet.star is None else []
        for start, end in pairwise([origin_of(fleet), *fleet.waypoints[len(stops) :]]):
            if not self.in_range(start, end):
                break
            length = distance(self.stars[start], self.stars[end])
            time += length / self.hop_speed(fleet.ships, start, end).value
            stops.append((end, whole_turns(time)))
        return stops

    def _rest_of_hop(self, fleet: Fleet) -> float:
        if fleet.star is not None:
            return 0.0
        return distance(fleet, self.stars[fleet.waypoints[0]]) / fleet.speed


class _Router:
    """Threads share it, so it stores only finished results."""

    def __init__(self, lanes: _Lanes) -> None:
        self._lanes = lanes
        self._stars = {id_: (x, y, star_type) for id_, x, y, star_type in lanes.sky}
        self._neighbours: dict[str, dict[str, float]] = {}
        self._ways: dict[tuple[str, Ship | None], dict[str, Way]] = {}
        self.bytes = STAR_BYTES * len(self._stars)

    def reaches(self, start: str, end: str) -> bool:
        if end not in self._stars:
            return False
        lanes, (from_x, from_y, _), (x, y, _) = self._lanes, self._stars[start], self._stars[end]
        gated = start in lanes.colonies and end in lanes.colonies
        reach = lanes.gate_range if gated else lanes.range
        return hypot(x - from_x, y - from_y) <= reach + EPSILON

    def ways(self, start: str, sole_type: Ship | None) -> dict[str, Way]:
        if (ways := self._ways.get((start, sole_type))) is None:
            ways = self._search(start, sole_type)
            with _lock:
                self._ways[start, sole_type] = ways
                self.bytes += sum(WAY_BYTES + STOP_BYTES * len(way.stops) for way in ways.values())
                if self.bytes > _routers.maxsize:
                    self._neighbours, self._ways = {}, {}
                    self.bytes = STAR_BYTES * len(self._stars)
                # The cache weighs a value only as it goes in.
                _routers[self._lanes] = self
        return ways

    def _hops_from(self, start: str) -> dict[str, float]:
        """The time of each hop in range, for ships that leave at the base speed."""
        if (hops := self._neighbours.get(start)) is None:
            lanes, (from_x, from_y, _) = self._lanes, self._stars[start]
            gates = lanes.colonies if start in lanes.colonies else ()
            hops = {}
            for end, x, y, _ in lanes.sky:
                length = hypot(x - from_x, y - from_y)
                if length <= (lanes.gate_range if end in gates else lanes.range) + EPSILON:
                    hops[end] = length / SPEED / (lanes.lane_speed if end in gates else 1.0)
            with _lock:
                self._neighbours[start] = hops
                self.bytes += HOP_BYTES * len(hops)
        return hops

    def _search(self, start: str, sole_type: Ship | None) -> dict[str, Way]:
        """Prefers the fewest guarded stars passed, then time, then the fewest hops, then ids."""
        ways: dict[str, Way] = {}
        # No later arrival at a star can be its way. Once the way is known, none at all can.
        latest = dict.fromkeys(self._stars, inf)
        frontier: list[tuple[int, int, int, tuple[str, ...], float]] = [(0, 0, 0, (), 0.0)]
        while frontier and len(ways) < len(latest):
            perils, _, hops, stops, time = heappop(frontier)
            here = stops[-1] if stops else start
            if here in ways:
                continue
            ways[here], latest[here] = Way(time, stops), -inf
            perils += here != start and here in self._lanes.guarded
            pace = _departure(self._stars[here][2], sole_type)
            for end, hop in self._hops_from(here).items():
                if (arrival := time + hop / pace) <= latest[end]:
                    if not perils:
                        latest[end] = arrival + EPSILON
                    entry = (perils, round(arrival * _TICKS), hops + 1, (*stops, end), arrival)
                    heappush(frontier, entry)
        return ways


_routers: "LRUCache[_Lanes, _Router]" = LRUCache(MOST_CACHED_BYTES, lambda router: router.bytes)
_lock = Lock()


def _router(lanes: _Lanes) -> _Router:
    with _lock:
        router: _Router | None = _routers.get(lanes)
        if router is None:
            router = _routers[lanes] = _Router(lanes)
    return router


def forget_routes() -> None:
    with _lock:
        _routers.clear()
