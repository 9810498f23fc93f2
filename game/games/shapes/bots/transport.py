"""Getting troops and boats to a square: on foot, by car and by boat.

Each function stops where the points run out, and says whether it got there.
"""

from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise

from game.games.shapes.bots.roads import FAR, NUMBER
from game.games.shapes.bots.supply import BY_BOAT, BY_CAR, CAR_FARE
from game.games.shapes.bots.turn import Turn
from game.games.shapes.rules.grid import NEIGHBOURS, Cell
from game.games.shapes.rules.movement import routes, suits
from game.games.shapes.rules.orders import March, Move, Produce
from game.games.shapes.rules.pieces import BASES, Piece, Product

LONGEST_WALK = 14
MOST_TRIPS = 8


def bring(turn: Turn, goal: Cell, troops: int, avoid: Collection[Cell] = ()) -> bool:
    """Until this many stand there, and are posted. Vehicles do not park on `avoid`."""
    turn.post(goal, troops)
    for _ in range(MOST_TRIPS):
        short = troops - turn.troops_at(goal)
        if short <= 0:
            return True
        if not turn.is_open(goal) or not _one_trip(turn, goal, short, avoid):
            break
    return False


def _one_trip(turn: Turn, goal: Cell, short: int, avoid: Collection[Cell]) -> bool:
    cost, path, base = _best_walk(turn, goal)
    if cost > 2 and _ride(turn, goal, cost, avoid):
        return True
    if not path:
        return False
    if base is None:
        walkers = min(short, turn.spare(turn.squares[path[0]]))
    else:
        walkers = 0
        while walkers < short and turn.do(Produce(base, path[0], "troop")):
            walkers += 1
    return bool(walkers) and all(turn.do(March(start, to, walkers)) for start, to in pairwise(path))


def _best_walk(turn: Turn, goal: Cell) -> tuple[float, list[Cell], Cell | None]:
    """A troop's cost, its path, and the base that raises it if it is new."""
    squares, water, raising = turn.squares, turn.land.water, turn.figures["troop"].cost
    musters = {at: base.at for base in turn.own(*BASES) for at in NEIGHBOURS[base.at]}
    onward, edge = {goal: goal}, [goal]
    best: tuple[float, Cell, Cell | None] = (FAR, goal, None)
    for steps in range(LONGEST_WALK):
        if steps + 1 > best[0]:
            break
        reached = []
        for at in edge:
            if at in musters and raising + steps < best[0]:
                best = (raising + steps, at, musters[at])
            for start, between in turn.land.steps[at].items():
                if start in onward or (between and between[0] in squares and between[1] in squares):
                    continue
                if (piece := squares.get(start)) is None:
                    if start not in water:
                        onward[start] = at
                        reached.append(start)
                elif piece.owner == turn.turn and turn.spare(piece) and steps + 1 <= best[0]:
                    onward[start] = at
                    best = (steps + 1, start, None)
        edge = reached
    cost, at, base = best
    path = [at] if cost < FAR else []
    while path and at != goal:
        path.append(at := onward[at])
    return cost, path, base


def _fares(turn: Turn, kind: str, goal: Cell) -> Callable[[Cell], float]:
    """A rider's points from each square that the vehicle could be on."""
    if kind == "boat":
        by_sea = turn.roads.by_sea(goal)
        return lambda at: by_sea[NUMBER[at]]
    steps = turn.roads.rows[NUMBER[goal]]
    return lambda at: 1 + CAR_FARE * (steps[NUMBER[at]] - 1) if steps[NUMBER[at]] < FAR else FAR


def _ride(turn: Turn, goal: Cell, walk: float, avoid: Collection[Cell]) -> bool:
    """Drives a load nearer, or makes one up, if that is cheaper than the walk."""
    for vehicle in turn.own("car", "boat"):
        fares = _fares(turn, vehicle.kind, goal)
        if (
            vehicle.troops
            and fares(vehicle.at) < walk
            and drive(turn, vehicle, fares, (goal, *avoid))
        ):
            return True
    if walk <= BY_BOAT:
        return False
    lifts = []
    for base in turn.own(*BASES):
        steps, by_sea = turn.roads.from_base(base.at)
        lifts.append((BY_CAR + CAR_FARE * steps[NUMBER[goal]], "car", base.at))
        lifts.append((BY_BOAT + by_sea[NUMBER[goal]], "boat", base.at))
    return any(
        _load(turn, "car" if kind == "car" else "boat", base, goal)
        for cost, kind, base in sorted(lifts)[:2]
        if cost < min(walk, LONGEST_WALK)
    )


def _load(turn: Turn, kind: Product, base: Cell, goal: Cell) -> bool:
    fares, room = _fares(turn, kind, goal), turn.figures[kind].room
    for dock in sorted(NEIGHBOURS[base], key=lambda at: (at not in turn.squares, fares(at))):
        there = turn.squares.get(dock)
        waiting = there and (there.kind, there.owner, there.troops) == (kind, turn.turn, 0)
        quays = [
            at
            for at, between in turn.land.steps[dock].items()
            if at in NEIGHBOURS[base] and turn.is_open(at) and turn.is_gap(between)
            if turn.posted.get(at, 0) <= 1
        ]
        if (there and not waiting) or not quays or not suits(turn, kind, dock) or dock == goal:
            continue
        if not waiting and not _fetch(turn, kind, base, dock):
            return False
        quay = max(quays, key=turn.troops_at)
        while turn.troops_at(quay) < room + turn.posted.get(quay, 0):
            if not turn.do(Produce(base, quay, "troop")):
                return False
        return turn.do(March(quay, dock, room))
    return False


def _fetch(turn: Turn, kind: Product, base: Cell, dock: Cell) -> bool:
    """An empty vehicle comes back for less than a new one, if it is near."""
    figures = turn.figures[kind]
    for vehicle in turn.own(kind):
        near = turn.roads.between(vehicle.at, dock) <= figures.reach * (figures.cost - 1)
        idle = not vehicle.troops and vehicle.at not in turn.posted
        if near and idle and turn.attempt(partial(_drive_to, vehicle=vehicle, goal=dock)):
            return True
    return turn.do(Produce(base, dock, kind))


def drive(
    turn: Turn, vehicle: Piece, remoteness: Callable[[Cell], float], avoid: Collection[Cell] = ()
) -> Cell | None:
    """While a move brings it nearer. Gives where it has come to, if it has moved."""
    at, moved = vehicle.at, None
    while True:
        ends = [
            to
            for to in routes(turn, turn.squares[at])
            if to not in turn.squares and to not in avoid and suits(turn, vehicle.kind, to)
        ]
        to = min(ends, key=remoteness, default=at)
        if remoteness(to) >= remoteness(at) or not turn.do(Move(at, to)):
            return moved
        at = moved = to


def _drive_to(turn: Turn, vehicle: Piece, goal: Cell) -> bool:
    return drive(turn, vehicle, lambda at: turn.roads.between(at, goal)) == goal


def bring_boat(turn: Turn, goal: Cell) -> bool:
    turn.post(goal, 0)
    if piece := turn.squares.get(goal):
        return (piece.kind, piece.owner) == ("boat", turn.turn)
    boat = turn.figures["boat"]
    afloat = [
        (turn.roads.between(b.at, goal), b.at, None)
        for b in turn.own("boat")
        if b.at not in turn.posted
    ]
    docks = [
        (turn.roads.between(at, goal) + boat.cost * boat.reach, at, base.at)
        for base in turn.own(*BASES)
        for at in NEIGHBOURS[base.at]
        if at in turn.land.water and at not in turn.squares
    ]
    steps, at, port = min([*afloat, *docks], key=lambda each: each[0], default=(FAR, goal, None))
    if steps >= FAR or (port and not turn.do(Produce(port, at, "boat"))):
        return False
    return at == goal or _drive_to(turn, turn.squares[at], goal)


def occupy(turn: Turn, goal: Cell, count: int, avoid: Collection[Cell] = ()) -> bool:
    """With troops on land, and with a boat on water."""
    return bring_boat(turn, goal) if goal in turn.land.water else bring(turn, goal, count, avoid)
