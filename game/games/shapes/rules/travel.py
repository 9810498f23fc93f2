"""Carries out marches, moves and flights, with the battles and traps that they run into."""

from random import Random

from msgspec.structs import replace

from game.games.shapes.rules.dice import fight
from game.games.shapes.rules.events import Event, EventKind
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.movement import routes, shifted, suits
from game.games.shapes.rules.orders import Fly, March, Move
from game.games.shapes.rules.pieces import Piece


def march(field: Field, order: March, rng: Random) -> None:
    source, host = field.squares[order.start], field.squares.get(order.to)
    troops, to = order.troops, order.to
    event = Event("moved", field.turn, "troop", to, order.start, troops)
    field.take_troops(order.start, troops)
    if host is None or host.owner == field.turn:
        aboard = host.kind if host and host.kind != "troop" else None
        kind: EventKind = "boarded" if aboard else "moved" if source.kind == "troop" else "landed"
        field.events.append(replace(event, kind=kind, target=aboard))
    elif host.kind == "trap":
        _spring(field, event, host)
        return
    else:
        troops = _attack(field, event, troops, host, rng)
        to = to if suits(field, "troop", to) else order.start
    if troops and order.start not in field.squares and to not in field.squares:
        field.put(replace(source, at=to, troops=troops))
    elif troops:
        field.add_troops(to, troops)


def move(field: Field, order: Move, rng: Random) -> None:
    vehicle = field.squares[order.start]
    event = Event("moved", field.turn, vehicle.kind, order.to, order.start, vehicle.troops)
    cells = shifted(vehicle, order.start, order.to)
    field.remove(vehicle)
    met = [field.squares[at] for at in cells if at in field.squares]
    if not met:
        field.put(replace(vehicle, at=cells[0], stern=cells[1] if vehicle.stern else None))
        field.events.append(event)
    elif met[0].kind == "trap":
        for trap in met:
            _spring(field, event, trap)
    else:
        struck_from = routes(field, vehicle)[order.to]
        if fighters := _attack(field, event, vehicle.fighters, met[0], rng):
            to = order.to if suits(field, vehicle.kind, order.to) else struck_from
            field.put(replace(vehicle, at=to, troops=fighters - 1))


def fly(field: Field, order: Fly) -> None:
    source = field.squares[order.start]
    payload = source.payloads[order.plane]
    if order.bomb:
        payload -= 1
        _bomb(field, order.start, order.bomb)
    if order.to not in source.cells:
        field.events.append(Event("moved", field.turn, "plane", order.to, order.start, payload))
    if source.kind == "plane":
        field.remove(source)
    else:
        staying = source.planes[: order.plane] + source.planes[order.plane + 1 :]
        field.put(replace(source, planes=staying))
    if carrier := field.squares.get(order.to):
        planes = list(carrier.planes)
        planes.insert(order.plane if order.to in source.cells else len(planes), payload)
        field.put(replace(carrier, planes=tuple(planes)))
    elif source.kind == "plane":
        field.put(replace(source, at=order.to, troops=payload))
    else:
        field.create("plane", order.to, payload)


def _bomb(field: Field, start: Cell, at: Cell) -> None:
    victim = field.squares[at].owner
    field.take_troops(at, 1)
    field.events.append(Event("bombed", field.turn, "plane", at, start, 1, "troop", victim))


def _spring(field: Field, move: Event, trap: Piece) -> None:
    field.remove(trap)
    field.events.append(replace(move, kind="trapped", at=trap.at, victim=trap.owner))


def _attack(field: Field, move: Event, attackers: int, defender: Piece, rng: Random) -> int:
    """Gives the attacker's fighters that are left."""
    left, standing, throws = fight(attackers, defender.fighters, rng)
    if standing:
        field.take_troops(defender.at, defender.fighters - standing)
    else:
        field.remove(defender)
    battle = replace(move, kind="fought", target=defender.kind, victim=defender.owner)
    fighters = (attackers, defender.fighters)
    field.events.append(replace(battle, throws=throws, fighters=fighters, won=not standing))
    return left
