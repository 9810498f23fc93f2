"""Getting troops to the enemy: on foot, by car and by boat."""

from game.games.shapes.bots.building import settlers, wants_base
from game.games.shapes.bots.distances import FAR, Distances, to_square
from game.games.shapes.bots.picture import Ideas, Picture
from game.games.shapes.rules.grid import NEIGHBOURS, Cell, distance
from game.games.shapes.rules.movement import routes, suits
from game.games.shapes.rules.orders import March, Move, Produce
from game.games.shapes.rules.pieces import BASES, GROUP, Piece, Product

LOAD = 2
DRIVING = 1 / 6
"""A troop's share of the points for one square in a full car."""
FARES: dict[Product, float] = {"boat": 1, "car": 4}
"""What a lift must save each troop to be worth arranging."""


def march(picture: Picture) -> Ideas:
    waiting, ahead = settlers(picture), picture.ahead
    mustering = picture.musters[0][1] if picture.musters else None
    for group in picture.groups:
        troops = picture.spare(group)
        if not troops or group.at == waiting or not 0 < ahead[group.at] < FAR:
            continue
        if group.at == mustering or _is_filling_up(picture, group):
            continue
        steps = [at for at in picture.land.steps[group.at] if at not in picture.land.water]
        steps.sort(key=lambda at: (ahead[at], -picture.troops_at(at)))
        for at in steps:
            joining = min(troops, GROUP - picture.troops_at(at))
            if not joining or not picture.has_room(at):
                continue
            level = ahead[at] == ahead[group.at]
            if ahead[at] < ahead[group.at] or (level and _gains(picture, group, at)):
                yield March(group.at, at, joining)


def _is_filling_up(picture: Picture, group: Piece) -> bool:
    """A full group beside a base waits until guards can take its place."""
    return group.troops == GROUP > picture.spare(group)


def _gains(picture: Picture, group: Piece, at: Cell) -> bool:
    """A step to the side is for joining a group, or for getting round what is in the way."""
    if picture.troops_at(at):
        return group.troops <= picture.troops_at(at) <= GROUP - group.troops
    onward = (to for to in picture.land.steps[at] if picture.ahead[to] < picture.ahead[at])
    return any(
        picture.has_room(to, group.troops) and picture.is_gap(picture.land.steps[at][to])
        for to in onward
    )


def deliver(picture: Picture) -> Ideas:
    ahead = picture.ahead
    for vehicle in picture.own("boat", "car"):
        if not vehicle.troops:
            continue
        if ahead[vehicle.at] > 1:
            closer = _closer(picture, vehicle, ahead)
            # A car that parked beside the base would take a besieger's place.
            yield from (Move(vehicle.at, at) for at in closer if ahead[at] >= 1)
        steps = sorted(picture.land.steps[vehicle.at], key=ahead.__getitem__)
        landings = (at for at in steps if picture.has_room(at, vehicle.troops))
        useful = (at for at in landings if ahead[at] <= ahead[vehicle.at] + 2)
        yield from (March(vehicle.at, at, vehicle.troops) for at in useful)


def _closer(picture: Picture, vehicle: Piece, distances: Distances) -> list[Cell]:
    free = (at for at in routes(picture, vehicle) if at not in picture.squares)
    closer = (at for at in free if distances[at] < distances[vehicle.at])
    usable = (at for at in closer if suits(picture, vehicle.kind, at))
    return sorted(usable, key=distances.__getitem__)


def embark(picture: Picture) -> Ideas:
    settling = wants_base(picture) and not settlers(picture)
    if not picture.musters or (settling and picture.ahead[picture.musters[0][1]] < FAR):
        return
    if (lift := _best_lift(picture)) is None:
        return
    kind, base, quay, dock = lift
    if dock in picture.squares:
        if picture.troops_at(quay) and picture.spare(picture.squares[quay]) >= LOAD:
            yield March(quay, dock, LOAD)
        else:
            yield Produce(base, quay, "troop")
        return
    back = to_square(picture.state.map, dock, picture.walls)
    for vehicle in picture.own(kind):
        if not vehicle.troops:
            yield from (Move(vehicle.at, at) for at in _closer(picture, vehicle, back))
    if len(picture.own(kind)) < len(picture.own(*BASES)):
        yield Produce(base, dock, kind)


def _best_lift(picture: Picture) -> tuple[Product, Cell, Cell, Cell] | None:
    """A vehicle, its base, the square on which troops gather, and the one on which it waits."""
    best, least = None, picture.ahead[picture.musters[0][1]]
    for base in picture.own(*BASES):
        for dock in NEIGHBOURS[base.at]:
            kind: Product = "boat" if dock in picture.land.water else "car"
            cost = FARES[kind] + picture.ahead[dock] * (DRIVING if kind == "car" else 1)
            there = picture.squares.get(dock)
            waiting = there and there.kind == kind and there.owner == picture.turn
            if there and (not waiting or there.troops):
                continue
            cost -= bool(waiting)
            if cost >= least or picture.ahead[dock] >= FAR:
                continue
            quays = [
                at
                for at, between in picture.land.steps[dock].items()
                if not between
                and distance(at, base.at) == 1
                and (picture.troops_at(at) or picture.has_room(at))
            ]
            if quays:
                best, least = (kind, base.at, max(quays, key=picture.troops_at), dock), cost
    return best
