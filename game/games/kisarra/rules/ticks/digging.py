"""Betirium from the ground to the base."""

from game.games.kisarra.rules.measures import EPSILON, TICKS_PER_HOUR
from game.games.kisarra.rules.minds.intents import Dig, Unload
from game.games.kisarra.rules.minds.prospecting import UNLOAD_KG_PER_HOUR
from game.games.kisarra.rules.ticks.field import Field, Tick


def dig(field: Field, tick: Tick) -> None:
    """Shares are of the amount before this tick's digging, so that age gives no edge."""
    amounts, diggers = field.ground.kg, tick.wanting(Dig)
    field.dug = dug = []
    before: dict[int, float] = {}
    for unit, intent in diggers:
        left = amounts[intent.cell]
        share = before.setdefault(intent.cell, left) * field.sides[unit.owner].dig_share
        cargo = unit.cargo + (share if share < left else left)
        if cargo > unit.stats.cargo_tank:
            cargo = unit.stats.cargo_tank
        left -= cargo - unit.cargo
        amounts[intent.cell] = left if left > 0.0 else 0.0
        dug.append((unit.owner, intent.cell, cargo - unit.cargo))
        unit.cargo = cargo
        tick.working[unit.id] = unit


def unload(field: Field, tick: Tick) -> None:
    most = UNLOAD_KG_PER_HOUR / TICKS_PER_HOUR
    for unit, _ in tick.wanting(Unload):
        if unit.health > 0:
            kg = unit.cargo if unit.cargo <= most + EPSILON else most
            unit.cargo -= kg
            field.state.players[unit.owner].stock += kg
            field.journal.witnesses[unit.owner].betirium_unloaded += kg
