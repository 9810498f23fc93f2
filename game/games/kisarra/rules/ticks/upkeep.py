"""Using supplies, refilling, deploying and repair."""

from game.games.kisarra.rules.bonuses import improved
from game.games.kisarra.rules.commissioning import give_order
from game.games.kisarra.rules.condition import REPAIR_UP_TO, SUPPLIES_PER_HOUR, wants_repair
from game.games.kisarra.rules.measures import EPSILON, TICKS_PER_HOUR
from game.games.kisarra.rules.minds.intents import Deliver, Refill, Unfold
from game.games.kisarra.rules.minds.sources import Depot, Source
from game.games.kisarra.rules.orders import Standby
from game.games.kisarra.rules.state import Unit
from game.games.kisarra.rules.ticks.field import Field, Tick

REPAIR_SHARE_PER_HOUR = 0.02
REPAIR_PRICE_SHARE = 0.25
DEPOT_REPAIR_FACTOR = 4.5


def use_supplies(field: Field, tick: Tick) -> None:
    using, per_tick = tick.moved | tick.working | tick.busy, SUPPLIES_PER_HOUR / TICKS_PER_HOUR
    for scout in field.scouts:
        if not scout.memory.on_station:
            using[scout.id] = scout
    last_drop = per_tick + EPSILON
    for unit in using.values():
        unit.supplies = unit.supplies - per_tick if unit.supplies > last_drop else 0.0


def refill(tick: Tick) -> None:
    for unit, delivery in tick.wanting(Deliver):
        if _both_stand(unit, delivery.depot):
            depot = delivery.depot.unit
            supplies = min(delivery.supplies, depot.stats.supply_tank - depot.supplies)
            depot.supplies = min(depot.supplies + supplies, depot.stats.supply_tank)
            unit.supplies -= supplies
    for unit, intent in tick.wanting(Refill):
        held = intent.source.supplies
        if _both_stand(unit, intent.source) and held >= intent.least - EPSILON:
            missing = unit.stats.supply_tank - unit.supplies
            intent.source.draw(min(missing, held))
            fills = held >= missing - EPSILON
            unit.supplies = unit.stats.supply_tank if fills else unit.supplies + held
            unit.memory.refilling = False


def deploy(field: Field, tick: Tick) -> None:
    for unit, _ in tick.wanting(Unfold):
        if unit.health > 0:
            depot = improved(
                field.state.catalogue["depot"], field.state.players[unit.owner].quantum
            )
            unit.health = depot.max_health * unit.health / unit.stats.max_health
            unit.supplies = min(unit.supplies, depot.supply_tank)
            unit.kind, unit.stats, unit.prototype = "depot", depot, False
            give_order(unit, Standby())
            field.journal.deployed_at[field.journal.rows[unit.id]] = field.tick
            field.muster(unit.owner)


def repair(field: Field, tick: Tick) -> None:
    supplies_per_kg = field.state.settings.supplies_per_betirium
    for id_, unit in field.hurt.items():
        at_rest = id_ not in tick.moved and id_ not in tick.busy
        unit.repairing = at_rest and wants_repair(unit) and _mend(unit, supplies_per_kg)
        if unit.repairing:
            field.rouse(id_)


def _mend(unit: Unit, supplies_per_kg: float) -> bool:
    stats = unit.stats
    price = stats.cost / stats.max_health * REPAIR_PRICE_SHARE * supplies_per_kg
    if unit.kind == "depot":
        price *= DEPOT_REPAIR_FACTOR
    spare = unit.supplies - stats.supply_tank / 2
    if spare <= EPSILON:
        return False
    health = min(
        unit.health + stats.max_health * REPAIR_SHARE_PER_HOUR / TICKS_PER_HOUR,
        unit.health + spare / price if price else stats.max_health,
        REPAIR_UP_TO * stats.max_health,
    )
    unit.supplies -= (health - unit.health) * price
    unit.health = health
    return True


def _both_stand(unit: Unit, source: Source) -> bool:
    return unit.health > 0 and not (isinstance(source, Depot) and source.unit.health <= 0)
