"""What will go wrong with a unit's order, as far as the player can know. None of it blocks."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from game.boards.kisarra.drafted import DraftedUnit
from game.boards.kisarra.trips import Atlas, Trip, stops_of, turn_after
from game.rulesets.kisarra.designs import SCOUTS
from game.rulesets.kisarra.measures import HOURS_PER_TURN, Point, centre
from game.rulesets.kisarra.minds.sources import REFILL_RANGE_KM
from game.rulesets.kisarra.minds.supply_runs import RESERVE
from game.rulesets.kisarra.minds.trucks import TRUCK_RESERVE
from game.rulesets.kisarra.orders import Deploy, Feed, Shuttle, Standby
from game.rulesets.kisarra.ticks.upkeep import SUPPLIES_PER_HOUR

Headline = Literal["will strand", "cannot get there", "cannot get back", "cannot deliver"]


@dataclass(frozen=True)
class Trouble:
    headline: Headline
    """It follows a unit's name, or a count of units."""
    cause: str


def trip_of(atlas: Atlas, own: DraftedUnit) -> Trip | None:
    return atlas.trip(own.unit, type(own.order), stops_of(own.order))


def trouble_of(atlas: Atlas, own: DraftedUnit, army: Collection[DraftedUnit]) -> Trouble | None:
    if own.stranded or own.unit.stats.speed <= 0:
        return None
    if isinstance(own.order, Feed):
        return _of_feeding(atlas, own, own.order)
    if isinstance(own.order, Shuttle):
        return _of_shuttling(atlas, own, own.order, army)
    if isinstance(own.order, Standby):
        return _of_waiting(atlas, own)
    trip = trip_of(atlas, own)
    return _of_driving(atlas, own, trip) if trip else None


def _of_driving(atlas: Atlas, own: DraftedUnit, trip: Trip) -> Trouble | None:
    back = atlas.supplies_to_source(own.unit, trip.end)
    if trip.dry_at and not trip.turns_back:
        turn = turn_after(atlas.view, trip.dry_hours)
        return Trouble("will strand", f"Its supplies run out on the way, in turn {turn}.")
    # A mountain found under a standing order's point is no news worth repeating each turn.
    if trip.cut_off and own.order_is_new:
        return Trouble("cannot get there", "No known road leads to a point of its order.")
    if trip.dry_at and own.unit.stats.supply_tank < 2 * back + RESERVE:
        return Trouble("cannot get there", "It turns back for supplies first, even on a full tank.")
    one_way = not trip.turns_back and trip.supplies_left < back < math.inf
    if one_way and own.order_is_new and not isinstance(own.order, Deploy):
        cause = (
            f"It arrives with {trip.supplies_left:.0f} supplies, and needs {back:.0f} to return."
        )
        return Trouble("cannot get back", cause)
    return None


def _of_waiting(atlas: Atlas, own: DraftedUnit) -> Trouble | None:
    unit = own.unit
    runs_dry = unit.kind in SCOUTS and unit.supplies <= HOURS_PER_TURN * SUPPLIES_PER_HOUR
    if runs_dry and not atlas.supplies_on_offer(unit.position):
        return Trouble("will strand", "It burns its last supplies this turn, unless on Station.")
    return None


def _of_feeding(atlas: Atlas, own: DraftedUnit, order: Feed) -> Trouble | None:
    depot = atlas.view.own_units.get(order.source)
    source = depot.position if depot else centre(atlas.me.base)
    return _of_round_trip(atlas, own, source, order.point)


def _of_shuttling(
    atlas: Atlas, own: DraftedUnit, order: Shuttle, army: Collection[DraftedUnit]
) -> Trouble | None:
    sites = [depot.position for depot in atlas.depots]
    sites += [other.order.point for other in army if isinstance(other.order, Deploy)]

    def has_depot(point: Point) -> bool:
        return any(math.dist(point, site) <= REFILL_RANGE_KM for site in sites)

    if trouble := _of_round_trip(atlas, own, order.load_at, order.unload_at):
        return trouble
    if not has_depot(order.load_at) and not atlas.is_at_base(order.load_at):
        return Trouble("cannot deliver", "Neither your base nor a depot is at its loading point.")
    if not has_depot(order.unload_at):
        return Trouble("cannot deliver", "No depot stands, or is planned, at its unloading point.")
    return None


def _of_round_trip(atlas: Atlas, own: DraftedUnit, source: Point, point: Point) -> Trouble | None:
    needed = 2 * atlas.supplies_between(own.unit, source, point) + TRUCK_RESERVE
    tank = own.unit.stats.supply_tank
    if needed == math.inf:
        return Trouble("cannot get there", "No known road leads from its source to its point.")
    if needed > tank:
        cause = f"The round trip takes {needed:.0f} supplies, and its tank holds {tank:.0f}."
        return Trouble("cannot get there", cause)
    return None
