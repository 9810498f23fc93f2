"""Brings units into the game, and gives them orders."""

from collections.abc import Container
from random import Random

from msgspec.structs import replace

from game.games.kisarra.rules.designs import TYPE_OF, Kind, Stats
from game.games.kisarra.rules.measures import Point, centre
from game.games.kisarra.rules.orders import AutoHarvest, Guard, Order, Standby, Suppress
from game.games.kisarra.rules.state import Memory, State, Unit

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ARRIVAL_SCATTER_KM = 9


def default_order(kind: Kind, position: Point) -> Order:
    if TYPE_OF[kind] == "harvester":
        return AutoHarvest()
    return Guard(position) if TYPE_OF[kind] in ("cannon", "artillery") else Standby()


def give_order(unit: Unit, order: Order) -> None:
    if isinstance(order, Guard | Suppress) and order.point is None:
        order = replace(order, point=unit.position)
    if order != unit.order:
        unit.order = order
        unit.memory = Memory()


def arrive(state: State, seat: int, kind: Kind, stats: Stats, rng: Random) -> Unit:
    """Adds a unit with an empty tank at a random point of its owner's base."""
    x, y = centre(state.players[seat].base)
    scatter = _ARRIVAL_SCATTER_KM
    position = (x + rng.uniform(-scatter, scatter), y + rng.uniform(-scatter, scatter))
    unit = Unit(
        id=_new_id(state.units, rng),
        kind=kind,
        owner=seat,
        position=position,
        stats=stats,
        health=stats.max_health,
        supplies=0.0,
        order=default_order(kind, position),
    )
    if first := state.players[seat].first_orders.get(kind):
        give_order(unit, first)
    enlist(state, unit)
    return unit


def enlist(state: State, unit: Unit) -> None:
    serials = state.players[unit.owner].serials
    type_ = "depot_carrier" if unit.kind == "depot" else TYPE_OF[unit.kind]
    unit.serial = serials[type_] = serials.get(type_, 0) + 1
    state.units[unit.id] = unit


def _new_id(taken: Container[str], rng: Random) -> str:
    """Random, because a serial number would tell a rival how many units were built."""
    while (id_ := "".join(rng.choices(_ID_LETTERS, k=8))) in taken:
        pass
    return id_
