"""Carries out one legal action of the seat whose turn it is."""

from random import Random

from msgspec.structs import replace

from game.games.shapes.rules import orders, travel
from game.games.shapes.rules.capture import capture
from game.games.shapes.rules.costs import cost_of
from game.games.shapes.rules.events import Event
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import CELLS, SIDES, Cell, zone_of
from game.games.shapes.rules.pieces import Kind, Piece


def carry_out(field: Field, action: orders.Command | orders.Trap, rng: Random) -> None:
    field.purses[field.turn] -= cost_of(field, action)
    if isinstance(action, orders.Trap):
        field.create("trap", action.to)
        field.events.append(Event("produced", field.turn, "trap", action.to))
    else:
        _command(field, field.squares[action.start], action, rng)
    capture(field)


def claim(field: Field, site: Cell) -> None:
    zone = zone_of(site)
    field.paint(at for at in CELLS if zone_of(at) == zone and at not in field.land.water)
    field.create("home", site)
    for side in SIDES[site]:
        field.add_troops(side, 1)
    field.events.append(Event("claimed", field.turn, "home", site))


def _command(field: Field, piece: Piece, action: orders.Command, rng: Random) -> None:
    seat, at = field.turn, action.start
    match action:
        case orders.March():
            travel.march(field, action, rng)
        case orders.Move():
            travel.move(field, action, rng)
        case orders.Fly():
            travel.fly(field, action)
        case orders.Arm():
            planes = tuple(load + (i == action.plane) for i, load in enumerate(piece.planes))
            field.put(replace(piece, troops=piece.troops - 1, planes=planes))
            field.events.append(Event("boarded", seat, "troop", at, troops=1, target="plane"))
        case orders.Rotate():
            field.remove(piece)
            bow, stern = (at, action.to) if at == piece.at else (action.to, at)
            field.put(replace(piece, at=bow, stern=stern))
            field.events.append(Event("rotated", seat, "carrier", action.to))
        case orders.Shoot():
            _shoot(field, piece, field.squares[action.to])
        case orders.Produce():
            if action.piece == "troop":
                field.add_troops(action.to, 1)
            else:
                field.create(action.piece, action.to, stern=action.stern)
            troops = int(action.piece == "troop")
            field.events.append(Event("produced", seat, action.piece, action.to, troops=troops))
        case orders.Found():
            if field.territory.get(at) != seat:
                field.claims += (at,)
            field.put(replace(piece, kind="base", troops=0))
            field.events.append(Event("founded", seat, "base", at))
        case orders.Advance():
            _upgrade(field, piece, "advanced")
        case orders.MakeArtillery():
            field.drop_claim(at)
            _upgrade(field, piece, "artillery")
        case orders.MoveHome():
            field.remove(piece)
            field.put(replace(piece, at=action.to))
            field.events.append(Event("moved", seat, "home", action.to, at))
        case orders.Paint():
            field.take_troops(at, 1)
            field.paint([at])
            field.events.append(Event("painted", seat, "troop", at, troops=1))


def _upgrade(field: Field, base: Piece, kind: Kind) -> None:
    field.put(replace(base, kind=kind))
    field.events.append(Event("upgraded", field.turn, kind, base.at))


def _shoot(field: Field, gun: Piece, target: Piece) -> None:
    if gun.kind == "tank":
        field.put(replace(gun, shots=gun.shots + 1))
    if target.kind == "troop":
        field.take_troops(target.at, 1)
    elif target.troops:
        field.put(replace(target, kind="troop"))
    else:
        field.remove(target)
    field.events.append(
        Event("shot", field.turn, gun.kind, target.at, gun.at, 1, target.kind, target.owner)
    )
