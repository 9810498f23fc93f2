"""Parked Supply Trucks giving supplies to the units near them."""

import math

from game.rulesets.kisarra.condition import vigour
from game.rulesets.kisarra.measures import EPSILON, TICKS_PER_HOUR
from game.rulesets.kisarra.minds.intents import GiveSupplies
from game.rulesets.kisarra.minds.side import Side
from game.rulesets.kisarra.minds.supply_runs import can_spare, nearest_source
from game.rulesets.kisarra.state import Unit
from game.rulesets.kisarra.ticks.field import Field, Tick

FEED_RANGE_KM = 50.0
ARRIVE_WITH = 5.0


def feed(field: Field, tick: Tick) -> None:
    hungry: dict[int, list[Unit]] = {}
    for truck, _ in tick.wanting(GiveSupplies):
        if truck.health <= 0:
            continue
        memory, side = truck.memory, field.sides[truck.owner]
        rate = truck.stats.feed_rate * vigour(truck.health, truck.stats.max_health)
        memory.feed_credit = min(memory.feed_credit, 1.0) + rate / TICKS_PER_HOUR
        if memory.feed_credit < 1 - EPSILON:
            continue
        if truck.owner not in hungry:
            hungry[truck.owner] = [unit for unit in side.units if _may_be_fed(unit, side)]
        near = [
            unit
            for unit in hungry[truck.owner]
            if math.dist(unit.position, truck.position) <= FEED_RANGE_KM + EPSILON
        ]
        near.sort(key=lambda unit: (unit.kind != "supply_truck", unit.supplies))
        if fed := next((u for u in near if u is not truck and _needs_feeding(u, side)), None):
            fed.supplies = min(fed.supplies + 1, fed.stats.supply_tank)
            truck.supplies -= 1
            memory.feed_credit -= 1


def _may_be_fed(unit: Unit, side: Side) -> bool:
    """A quick test that spares most units the search for a road."""
    return (
        _has_room(unit)
        and unit.receive_supply
        and unit.kind not in ("depot_carrier", "depot")
        and unit.supplies - ARRIVE_WITH <= side.navigator.most_hours(unit, side.base.position)
    )


def _has_room(unit: Unit) -> bool:
    return unit.supplies + 1 <= unit.stats.supply_tank + EPSILON


def _needs_feeding(unit: Unit, side: Side) -> bool:
    spare = 0.0 if unit.kind in ("supply_truck", "freight_truck") else ARRIVE_WITH
    source = nearest_source(side, unit.position)
    return _has_room(unit) and not can_spare(unit, side, source, spare - EPSILON)
