"""Parked Supply Trucks giving supplies to the units near them."""

import math

from game.games.kisarra.rules.condition import vigour
from game.games.kisarra.rules.measures import EPSILON, TICKS_PER_HOUR
from game.games.kisarra.rules.minds.intents import GiveSupplies
from game.games.kisarra.rules.minds.supply_runs import nearest_source, next_check, spare_supplies
from game.games.kisarra.rules.state import Unit
from game.games.kisarra.rules.ticks.field import Field, Tick

FEED_RANGE_KM = 50.0
ARRIVE_WITH = 5.0


def feed(field: Field, tick: Tick) -> None:
    for truck, _ in tick.wanting(GiveSupplies):
        memory = truck.memory
        rate = truck.stats.feed_rate * vigour(truck.health, truck.stats.max_health)
        memory.feed_credit += rate / TICKS_PER_HOUR
        if memory.feed_credit >= 1 - EPSILON and truck.health > 0:
            _give_one(field, truck)
        memory.feed_credit = min(memory.feed_credit, 1.0)


def _give_one(field: Field, truck: Unit) -> None:
    side, here, sated = field.sides[truck.owner], truck.position, field.sated_until
    near = [
        unit
        for unit in side.units
        if math.dist(unit.position, here) <= FEED_RANGE_KM + EPSILON
        and (sated.get(unit.id, 0) <= side.now or unit.id in field.hurt)
        and unit is not truck
        and _can_take_one(unit)
    ]
    near.sort(key=lambda unit: (unit.kind != "supply_truck", unit.supplies))
    for unit in near:
        reserve = 0.0 if unit.kind in ("supply_truck", "freight_truck") else ARRIVE_WITH
        spare = spare_supplies(unit, side, nearest_source(side, unit.position), reserve)
        if spare < -EPSILON:
            unit.supplies = min(unit.supplies + 1, unit.stats.supply_tank)
            truck.supplies -= 1
            truck.memory.feed_credit -= 1
            field.rouse(unit.id)
            field.rouse(truck.id)
            return
        sated[unit.id] = next_check(side, spare)


def _can_take_one(unit: Unit) -> bool:
    has_room = unit.supplies + 1 <= unit.stats.supply_tank + EPSILON
    return has_room and unit.receive_supply and unit.kind not in ("depot_carrier", "depot")
