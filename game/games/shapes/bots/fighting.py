"""The ways to destroy an enemy's troops, and what each costs."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from game.games.shapes.bots.supply import Supply
from game.games.shapes.bots.transport import bring
from game.games.shapes.bots.turn import Turn
from game.games.shapes.rules.dice import odds
from game.games.shapes.rules.grid import NEIGHBOURS, Cell, distance, in_line, within
from game.games.shapes.rules.orders import Fly, MakeArtillery, March, Move, Produce, Shoot
from game.games.shapes.rules.pieces import ARTILLERY_RANGE, GROUP, TANK_SHOTS, Piece

KEEPS_ITS_WORTH = 0.5
"""The share of a new weapon's or survivor's cost that is not charged to one strike."""
LEAST_ODDS = 0.3


class Strike(NamedTuple):
    price: float
    """For each enemy destroyed."""
    errand: Callable[[Turn], bool]


def strike(turn: Turn, supply: Supply | None, foe: Piece, most_price: float, gain: float) -> bool:
    """Makes the cheapest strike at the foe that is worth its price. With no supply, a sure one."""
    ways = [*_assaults(turn, supply, foe)] if supply else []
    if foe.kind == "troop":
        ways += [*_shots(turn, foe), *_bombs(turn, foe)]
    ways.sort(key=lambda way: way.price)
    return any(turn.attempt(way.errand, gain) for way in ways if way.price <= most_price)


def _assaults(turn: Turn, supply: Supply, foe: Piece) -> Iterator[Strike]:
    troop = turn.figures["troop"]
    for at, between in turn.land.steps[foe.at].items():
        if not turn.is_open(at) or not turn.is_gap(between):
            continue
        sizes = (
            (1,)
            if foe.kind == "trap"
            else {min(GROUP, foe.fighters + 1), GROUP, turn.troops_at(at)}
        )
        for troops in filter(None, sizes):
            chance = 1 if foe.kind == "trap" else odds(troops, foe.fighters)
            gathering = supply.cost([at] * troops)
            if chance < LEAST_ODDS or gathering + troops * troop.fare > turn.budget:
                continue
            losses = min(troops, 0.6 * foe.fighters + (1 - chance) * troops) * troop.cost
            price = (1 - KEEPS_ITS_WORTH) * (gathering + losses) + troops * troop.fare
            kills = foe.fighters * (1 + chance) / 2
            yield Strike(
                price / kills / chance**0.5, partial(_assault, at=at, foe=foe.at, troops=troops)
            )


def _assault(turn: Turn, at: Cell, foe: Cell, troops: int) -> bool:
    if not bring(turn, at, troops):
        return False
    # Gathering may have closed a ring round the foe.
    return turn.squares[foe].owner == turn.turn or turn.do(March(at, foe, troops))


def _shots(turn: Turn, foe: Piece) -> Iterator[Strike]:
    tank, artillery = turn.figures["tank"], turn.figures["artillery"]
    stands = [
        at for at in NEIGHBOURS[foe.at] if at not in turn.squares and at not in turn.land.water
    ]
    shots = min(TANK_SHOTS, foe.troops)

    def fire(turn: Turn, gun: Cell, *first: Move | Produce | MakeArtillery) -> bool:
        return all(map(turn.do, first)) and turn.do(Shoot(gun, foe.at))

    def way(price: float, gun: Cell, *first: Move | Produce | MakeArtillery) -> Strike:
        return Strike(price, lambda turn: fire(turn, gun, *first))

    for gun in turn.own("tank"):
        if gun.shots < TANK_SHOTS and distance(gun.at, foe.at) == 1:
            yield way(tank.shot, gun.at)
        elif not gun.shots and distance(gun.at, foe.at) == 2:
            for at in filter(turn.land.steps[gun.at].__contains__, stands):
                yield way(tank.shot + tank.fare / shots, at, Move(gun.at, at))
    for fort in turn.own("artillery", "base", "advanced", "home"):
        apart = distance(fort.at, foe.at)
        in_range = apart <= ARTILLERY_RANGE and in_line(fort.at, foe.at)
        if fort.kind == "artillery" and in_range:
            yield way(artillery.shot, fort.at)
        elif fort.kind == "base" and in_range and turn.doctrine.arms:
            marks = sum(each.troops for each in turn.foes("troop") if _in_range(fort.at, each.at))
            outlay = (1 - KEEPS_ITS_WORTH) * artillery.cost + turn.swing(fort) - turn.worth(fort)
            yield way(artillery.shot + outlay / marks, fort.at, MakeArtillery(fort.at))
        elif fort.kind in ("advanced", "home") and apart <= 2 and turn.doctrine.arms:
            price = tank.shot + (1 - KEEPS_ITS_WORTH) * tank.cost / shots
            for at in filter(NEIGHBOURS[fort.at].__contains__, stands):
                yield way(price, at, Produce(fort.at, at, "tank"))


def _in_range(gun: Cell, mark: Cell) -> bool:
    return in_line(gun, mark) and distance(gun, mark) <= ARTILLERY_RANGE


def _bombs(turn: Turn, foe: Piece) -> Iterator[Strike]:
    plane, troop = turn.figures["plane"], turn.figures["troop"]

    def flights(start: Cell) -> int:
        return ceil((distance(start, foe.at) + 1) / plane.reach) * plane.fare

    planes = turn.own("plane")
    for each in planes:
        arming = 0 if each.troops else troop.cost + troop.fare
        if each.troops or any(
            base.at in NEIGHBOURS[each.at] for base in turn.own("advanced", "home", "base")
        ):
            yield Strike(arming + flights(each.at), partial(_bomb, start=each.at, foe=foe.at))
    if turn.doctrine.arms and len(planes) < 2:
        field = min(turn.own("advanced", "home"), key=lambda base: distance(base.at, foe.at))
        outlay = (1 - KEEPS_ITS_WORTH) * plane.cost / min(plane.room, foe.troops)
        price = outlay + troop.cost + troop.fare + flights(field.at)
        yield Strike(price, partial(_build_and_bomb, base=field.at, foe=foe.at))


def _build_and_bomb(turn: Turn, base: Cell, foe: Cell) -> bool:
    for at in sorted(NEIGHBOURS[base], key=partial(distance, foe)):
        if turn.do(Produce(base, at, "plane")):
            return _bomb(turn, at, foe)
    return False


def _bomb(turn: Turn, start: Cell, foe: Cell) -> bool:
    """Takes a load if it has none, flies into range, and lands as near its start as it can."""
    plane, origin = turn.figures["plane"], start
    if not turn.squares[start].troops:
        load = min(plane.room, turn.squares[foe].troops)
        quays = [
            at for at, between in turn.land.steps[start].items() if turn.is_open(at) and not between
        ]
        homes = {at for base in turn.own("advanced", "home", "base") for at in NEIGHBOURS[base.at]}
        quay = max(quays, key=lambda at: (at not in turn.posted, at in homes), default=None)
        if not (quay and bring(turn, quay, load) and turn.do(March(quay, start, load))):
            return False
    while distance(start, foe) >= plane.reach:
        to = min(_strips(turn, start, plane.reach), key=partial(distance, foe), default=start)
        if distance(to, foe) >= distance(start, foe) or not turn.do(Fly(start, to)):
            return False
        start = to
    left = plane.reach - distance(start, foe)
    strips = [*_strips(turn, foe, left), *([start] if distance(start, foe) <= left else [])]
    return bool(strips) and turn.do(
        Fly(start, min(strips, key=partial(distance, origin)), bomb=foe)
    )


def _strips(turn: Turn, centre: Cell, reach: int) -> list[Cell]:
    return [
        at for at in within(centre, reach) if at not in turn.squares and at not in turn.land.water
    ]


def under_fire(turn: Turn) -> set[Cell]:
    """Where a rival could shoot troops with the guns that it has."""
    squares = {at for tank in turn.foes("tank") for at in within(tank.at, 2)}
    for gun in turn.foes("artillery"):
        squares.update(at for at in within(gun.at, ARTILLERY_RANGE) if in_line(at, gun.at))
    return squares


def recall_planes(turn: Turn) -> None:
    """An empty plane flies back to where it can be armed."""
    docks = [at for base in turn.own("advanced", "home", "base") for at in NEIGHBOURS[base.at]]
    for plane in turn.own("plane"):
        if not plane.troops and plane.at not in docks:
            free = (at for at in docks if at not in turn.squares and at not in turn.land.water)
            if dock := min(free, key=partial(distance, plane.at), default=None):
                strips = _strips(turn, plane.at, turn.figures["plane"].reach)
                turn.do(Fly(plane.at, min(strips, key=partial(distance, dock), default=dock)))
