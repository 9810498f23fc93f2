"""Watches one unit through a forecast, and notes how its trip goes. It decides nothing."""

import math
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.games.kisarra.rules.activities import Activity
from game.games.kisarra.rules.condition import wants_retreat
from game.games.kisarra.rules.designs import SCOUTS
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, TICKS_PER_TURN, Point
from game.games.kisarra.rules.minds import trucks
from game.games.kisarra.rules.minds.decide import MINDS
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.sources import Depot, Source
from game.games.kisarra.rules.minds.supply_runs import nearest_source, refill_in_time
from game.games.kisarra.rules.minds.travel import passes_over
from game.games.kisarra.rules.orders import Deploy, Feed, Move, Shuttle, Standby, stops_of
from game.games.kisarra.rules.state import Unit

Snag = Literal[
    "strands",
    "burns_out",
    "waits_for_supplies",
    "cut_off",
    "out_of_range",
    "no_road_from_source",
    "round_trip_too_long",
    "one_way",
    "nothing_to_load",
    "nowhere_to_unload",
]

_REFUSALS: dict[Activity | None, Snag] = {
    "no_road_to_feed": "no_road_from_source",
    "too_far_to_feed": "round_trip_too_long",
}


class Setback(Struct, frozen=True):
    """Where a unit runs dry, or first leaves its way to refill."""

    turns_back: bool
    at: Point
    hours: float
    km: float


class Trip(Struct, frozen=True):
    legs: list[list[Point]]
    """The bends on the way to each stop. A stop that is passed over has none."""
    cut_off: bool
    """No known road leads to one of the stops."""
    hour_marks: list[Point]
    hours: float
    """Until it arrives, or for as long as it was followed."""
    arrives: bool
    stalls: bool
    """It was seen never to arrive. With neither, the forecast ended first."""
    setback: Setback | None
    supplies_left: float
    supplies_to_return: float


class Outlook(Struct, frozen=True):
    trip: Trip | None
    snag: Snag | None


def is_worth_following(unit: Unit) -> bool:
    if unit.stats.speed <= 0 or wants_retreat(unit) or unit.memory.retreated_from:
        return False
    if isinstance(unit.order, Standby):
        return unit.kind in SCOUTS
    stops = stops_of(unit.order)
    return isinstance(unit.order, Feed | Shuttle) or any(stop != unit.position for stop in stops)


class Follower:
    def __init__(self, unit: Unit, side: Side) -> None:
        self.unit, self._side, self._order = unit, side, unit.order
        self._legs, self._cut_off, self._end = _road(unit, side)
        self._shuttle_snag = _shuttle_snag(unit, side)
        self._minds_supplies = isinstance(unit.order, Feed | Shuttle) or (
            refill_in_time in MINDS[unit.kind][type(unit.order)]
        )
        self._at, self._supplies, self._refilling = unit.position, unit.supplies, False
        self._delivering = unit.memory.delivering
        self._filled_at: str | None = None
        self._ticks = self._still_ticks = 0
        self._km = self._to_return = 0.0
        self._marks: list[Point] = []
        self._setback: Setback | None = None
        self._snag: Snag | None = None
        self._refilled = self._turned_back = self._arrived = self.done = False

    def note_tick(self) -> None:
        unit = self.unit
        self._ticks += 1
        if unit.position == self._at:
            self._still_ticks += 1
        else:
            self._km += math.dist(self._at, unit.position)
            self._at, self._still_ticks = unit.position, 0
        if self._ticks % TICKS_PER_HOUR == 0:
            self._marks.append(self._at)
        if unit.supplies > self._supplies:
            self._note_refill()
        self._supplies = unit.supplies
        if unit.activity in _REFUSALS:
            self._stop(_REFUSALS[unit.activity])
        elif self._at == self._end and self._has_arrived():
            self._note_arrival()
        elif self._still_ticks >= TICKS_PER_TURN:
            self._stop(self._why_it_stands())
        elif unit.supplies <= 0 and (self._setback is None or self._setback.turns_back):
            self._setback = self._setback_here(turns_back=False)
        elif unit.memory.refilling and not self._refilling:
            self._note_turning_back()
        self._refilling, self._delivering = unit.memory.refilling, unit.memory.delivering

    @property
    def self_sufficient(self) -> bool:
        return self._arrived and not self._refilled and self._setback is None

    def outlook(self) -> Outlook:
        """A unit that is dry at a source is only waiting."""
        setback = self._setback
        if setback and not setback.turns_back and self._source_in_reach():
            setback = None
        trip = Trip(
            legs=self._legs,
            cut_off=self._cut_off,
            hour_marks=self._marks,
            hours=self._ticks / TICKS_PER_HOUR,
            arrives=self._arrived,
            stalls=self.done and not self._arrived,
            setback=setback,
            supplies_left=self._supplies,
            supplies_to_return=self._to_return,
        )
        snags = self._snags(dry=setback is not None and not setback.turns_back)
        return Outlook(trip if any(self._legs) else None, next(snags, None))

    def _snags(self, *, dry: bool) -> Iterator[Snag]:
        if dry:
            yield "burns_out" if isinstance(self._order, Standby) else "strands"
        if self._snag:
            yield self._snag
        if self._cut_off:
            yield "cut_off"
        if self._shuttle_snag:
            yield self._shuttle_snag
        stays = self._minds_supplies or isinstance(self._order, Deploy)
        if not stays and any(self._legs) and self._supplies < self._to_return < math.inf:
            yield "one_way"

    def _has_arrived(self) -> bool:
        order = self.unit.order
        if isinstance(self._order, Shuttle):
            return self._delivering or self.unit.memory.delivering
        if isinstance(order, Move):
            return len(order.route) == 1
        return not isinstance(self._order, Standby)

    def _note_arrival(self) -> None:
        self._arrived = self.done = True
        if self._setback and not self._setback.turns_back:
            self._setback = None
        if not self._source_in_reach():
            source = nearest_source(self._side, self._at, self.unit.stats.supply_tank / 2)
            self._to_return = self._side.navigator.trip_hours(self.unit, self._at, source.position)

    def _note_refill(self) -> None:
        self._refilled = True
        if self._setback and not self._setback.turns_back:
            self._setback = None
        if (source := self._source_in_reach()) and self._is_full():
            # To fill up twice at one source is to go round in circles.
            if self._filled_at == source.id and self._turned_back:
                self._stop("out_of_range")
            self._filled_at, self._turned_back = source.id, False

    def _note_turning_back(self) -> None:
        if self._source_in_reach():
            return
        self._turned_back = True
        self._setback = self._setback or self._setback_here(turns_back=True)

    def _why_it_stands(self) -> Snag | None:
        if isinstance(self._order, Standby) or not self._source_in_reach():
            return None
        return "round_trip_too_long" if self._is_full() else "waits_for_supplies"

    def _setback_here(self, *, turns_back: bool) -> Setback:
        return Setback(turns_back, self._at, self._ticks / TICKS_PER_HOUR, self._km)

    def _stop(self, snag: Snag | None) -> None:
        self._snag, self.done = snag, True

    def _is_full(self) -> bool:
        return trucks.is_full(self.unit)

    def _source_in_reach(self) -> Source | None:
        return next((s for s in self._side.sources if s.reaches(self._at)), None)


def _road(unit: Unit, side: Side) -> tuple[list[list[Point]], bool, Point]:
    """The legs, whether a stop is cut off, and where the last leg ends."""
    stops, legs, cut_off = stops_of(unit.order), list[list[Point]](), False
    walker = replace(unit, id="")
    for number, stop in enumerate(stops, start=1):
        side.navigator.forget_route(walker)
        route = side.navigator.route(walker, stop)
        cut_off |= route.end != stop
        if isinstance(unit.order, Shuttle):
            skipped = unit.memory.delivering
        else:
            skipped = passes_over(walker, side, stop)
        if skipped and number < len(stops):
            legs.append([])
        else:
            legs.append(list(route.waypoints))
            walker.position = route.end
    return legs, cut_off, walker.position


def _shuttle_snag(unit: Unit, side: Side) -> Snag | None:
    """A depot that is only planned counts, however late it comes."""
    if not isinstance(unit.order, Shuttle):
        return None
    planned = [
        Depot(u.order.point, u, u.id, u.serial) for u in side.units if isinstance(u.order, Deploy)
    ]
    sources = [*side.sources, *planned]
    if not any(source.reaches(unit.order.load_at) for source in sources):
        return "nothing_to_load"
    return None if trucks.depots_at(unit.order.unload_at, sources) else "nowhere_to_unload"
