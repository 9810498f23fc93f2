"""The drive that an order implies, over the map as the player knows it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from game.rulesets.kisarra import orders
from game.rulesets.kisarra.arrays import Floats, mask_of
from game.rulesets.kisarra.condition import vigour
from game.rulesets.kisarra.designs import TANKS, TYPE_OF
from game.rulesets.kisarra.measures import (
    HOURS_PER_TURN,
    MOUNTAIN,
    TICKS_PER_HOUR,
    Point,
    bearing,
    between,
    cell_of,
    centre,
    index_at,
    index_of,
    turn_between,
)
from game.rulesets.kisarra.minds.refills import TOP_UP_BELOW, TOPS_UP
from game.rulesets.kisarra.minds.sources import REFILL_RANGE_KM
from game.rulesets.kisarra.minds.supply_runs import RESERVE
from game.rulesets.kisarra.orders import Order
from game.rulesets.kisarra.roads import Roads, length_km
from game.rulesets.kisarra.ticks.upkeep import SUPPLIES_PER_HOUR
from game.rulesets.kisarra.view import Me, OwnUnit, View

_Timetable = list[tuple[float, Point]]
"""Hours since the turn began, and the place reached by then."""

_MOST_HOUR_MARKS = 120


@dataclass(frozen=True)
class Trip:
    legs: list[list[Point]]
    """The bends on the way to each stop. A stop that is passed over has none."""
    hours: float
    hour_marks: list[Point]
    end: Point
    cut_off: bool
    """No known road leads to one of the stops."""
    supplies_left: float
    dry_at: Point | None
    """Where the tank runs dry, or where a unit that minds its supplies turns back."""
    dry_hours: float
    dry_km: float
    turns_back: bool


def turn_after(view: View, hours: float) -> int:
    return view.turn + max(0, math.ceil(hours / HOURS_PER_TURN - 1e-6) - 1)


def speed_of(unit: OwnUnit) -> float:
    return unit.stats.speed * vigour(unit.health, unit.stats.max_health)


def km_per_supply(unit: OwnUnit) -> float:
    return speed_of(unit) / SUPPLIES_PER_HOUR


def stops_of(order: Order) -> tuple[Point, ...]:
    if isinstance(order, orders.Move):
        return order.route
    if isinstance(order, orders.Shuttle):
        return (order.load_at, order.unload_at)
    point = getattr(order, "point", None)
    return (point,) if point else ()


def minds_its_supplies(unit: OwnUnit, order: type[Order]) -> bool:
    """Whether it leaves the job for a source in time, rather than driving until it is empty."""
    if order is orders.Guard:
        return TYPE_OF[unit.kind] == "artillery"
    return order in (orders.Overwatch, orders.Suppress, orders.Feed, orders.Shuttle)


class Atlas:
    """The roads and the sources of supplies in one view."""

    def __init__(self, view: View, me: Me) -> None:
        self.view, self.me, self.size = view, me, len(view.map)
        closed = mask_of(view.map, MOUNTAIN)
        for seat, base in view.bases.items():
            closed[index_of(base, self.size)] = seat != view.seat and seat not in me.peace
        self.roads = Roads(closed, self.size)
        self.depots = [unit for unit in view.own_units.values() if unit.kind == "depot"]

    @cached_property
    def km_to_source(self) -> Floats:
        """By cell: the drive to the base, or to the nearest depot that is not empty."""
        places = [centre(self.me.base), *(d.position for d in self.depots if d.supplies > 0)]
        return self.roads.km_field(sorted({index_at(place, self.size) for place in places}))

    def supplies_to_source(self, unit: OwnUnit, point: Point) -> float:
        km: float = self.km_to_source.item(index_at(point, self.size))
        return km / km_per_supply(unit)

    def supplies_between(self, unit: OwnUnit, start: Point, goal: Point) -> float:
        """Infinite if no road leads there."""
        bends = self.roads.plan(start, goal)
        arrives = (bends or [start])[-1] == goal
        return length_km(start, bends) / km_per_supply(unit) if arrives else math.inf

    def is_at_base(self, point: Point) -> bool:
        return cell_of(point, self.size) == self.me.base

    def supplies_on_offer(self, point: Point) -> float:
        """What the fullest source that reaches a point holds."""
        held = [d.supplies for d in self.depots if math.dist(d.position, point) <= REFILL_RANGE_KM]
        if self.is_at_base(point):
            held.append(self.me.stock * self.view.settings.supplies_per_betirium)
        return max(held, default=0.0)

    def trip(self, unit: OwnUnit, order: type[Order], stops: Sequence[Point]) -> Trip | None:
        """None for a unit that has nowhere to go."""
        if speed_of(unit) <= 0 or all(stop == unit.position for stop in stops):
            return None
        here, legs, cut_off = unit.position, [], False
        for number, stop in enumerate(stops, start=1):
            bends = self.roads.plan(here, stop)
            if (bends or [here])[-1] != stop:
                cut_off = True
                bends = bends if number == len(stops) else []
            legs.append(bends)
            here = (bends or [here])[-1]
        timetable = _timetable(unit, [bend for leg in legs for bend in leg])
        hours, turns_back = timetable[-1][0], minds_its_supplies(unit, order)
        left, dry = self._burn(unit, timetable, turns_back)
        marks = _sampled(timetable, 1, min(math.floor(hours), _MOST_HOUR_MARKS))
        dry_hours, dry_at = dry or (math.inf, None)
        passed = [point for hour, point in timetable if hour <= dry_hours]
        return Trip(
            legs=legs,
            hours=hours,
            hour_marks=[point for _, point in marks],
            end=here,
            cut_off=cut_off,
            supplies_left=left,
            dry_at=dry_at,
            dry_hours=dry_hours,
            dry_km=length_km(unit.position, [*passed, dry_at]) if dry_at else math.inf,
            turns_back=turns_back,
        )

    def _burn(
        self, unit: OwnUnit, timetable: _Timetable, turns_back: bool
    ) -> tuple[float, tuple[float, Point] | None]:
        """The supplies left at the end, and the hour and place at which they give out."""
        supplies, tank = unit.supplies, unit.stats.supply_tank
        tops_up_below = TOP_UP_BELOW * tank if unit.kind in TOPS_UP or turns_back else 0.0
        ticks = math.ceil(timetable[-1][0] * TICKS_PER_HOUR - 1e-6)
        on_the_way = _sampled(timetable, 1 / TICKS_PER_HOUR, ticks - 1)
        for hours, point in [timetable[0], *on_the_way][:ticks]:
            if supplies <= tops_up_below and self.supplies_on_offer(point) >= (tank - supplies) / 2:
                supplies = min(tank, supplies + self.supplies_on_offer(point))
            spare = supplies
            if turns_back and supplies < TOP_UP_BELOW * tank:
                spare -= self.supplies_to_source(unit, point) + RESERVE
            if supplies <= 0 or (spare <= 0 and self._leads_away(unit, point, timetable[-1][1])):
                return supplies, (hours, point)
            supplies = round(supplies - SUPPLIES_PER_HOUR / TICKS_PER_HOUR, 6)
        return max(supplies, 0.0), None

    def _leads_away(self, unit: OwnUnit, point: Point, end: Point) -> bool:
        return self.supplies_to_source(unit, end) > self.supplies_to_source(unit, point)


def _timetable(unit: OwnUnit, bends: Sequence[Point]) -> _Timetable:
    """A Tank stands still at each bend while its hull swings round."""
    hours, heading = 0.0, unit.heading
    timetable = [(hours, unit.position)]
    for start, end in pairwise((unit.position, *bends)):
        if unit.kind in TANKS and unit.stats.body_turn_rate:
            hours += abs(turn_between(heading, bearing(start, end))) / unit.stats.body_turn_rate
            heading = bearing(start, end)
            timetable.append((hours, start))
        hours += math.dist(start, end) / speed_of(unit)
        timetable.append((hours, end))
    return timetable


def _sampled(timetable: _Timetable, step_hours: float, count: int) -> Iterator[tuple[float, Point]]:
    number = 1
    for (left, start), (arrived, end) in pairwise(timetable):
        while number <= count and (hours := number * step_hours) <= arrived:
            yield hours, between(start, end, (hours - left) / (arrived - left))
            number += 1
