"""Parked Supply Trucks giving supplies to the units near them."""

import math

from game.rulesets.kisarra.condition import vigour
from game.rulesets.kisarra.measures import EPSILON, TICKS_PER_HOUR
from game.rulesets.kisarra.minds.intents import GiveSupplies
from game.rulesets.kisarra.minds.side import Side
from game.rulesets.kisarra.minds.supply_runs import nearest_source, spare_supplies
from game.rulesets.kisarra.state import Unit
from game.rulesets.kisarra.ticks.field import Field, Tick

FEED_RANGE_KM = 50.0
ARRIVE_WITH = 5.0


def feed(field: Field, tick: Tick) -> None:
    for truck, _ in tick.wanting(GiveSupplies):
        memory = truck.memory
        rate = truck.stats.feed_rate * vigour(truck.health, truck.stats.max_health)
        memory.feed_credit += rate / TICKS_PER_HOUR
        if memory.feed_credit >= 1 - EPSILON and truck.health > 0:
            _give_one(truck, field.sides[truck.owner])
        memory.feed_credit = min(memory.feed_credit, 1.0)


def _give_one(truck: Unit, side: Side) -> None:
    near = [
        unit
        for unit in side.units
        if math.dist(unit.position, truck.position) <= FEED_RANGE_KM + EPSILON and unit is not truck
    ]
    near.sort(key=lambda unit: (unit.kind != "supply_truck", unit.supplies))
    if fed := next((unit for unit in near if _needs_feeding(unit, side)), None):
        fed.supplies = min(fed.supplies + 1, fed.stats.supply_tank)
        truck.supplies -= 1
        truck.memory.feed_credit -= 1


def _needs_feeding(unit: Unit, side: Side) -> bool:
    has_room = unit.supplies + 1 <= unit.stats.supply_tank + EPSILON
    if not has_room or not unit.receive_supply or unit.kind in ("depot_carrier", "depot"):
        return False
    reserve = 0.0 if unit.kind in ("supply_truck", "freight_truck") else ARRIVE_WITH
    return spare_supplies(unit, side, nearest_source(side, unit.position), reserve) < -EPSILON
