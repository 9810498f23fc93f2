"""Estimates of what it would cost a seat to bring troops to a square, and to close a ring."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

import numpy as np

from game.games.shapes.bots.roads import FAR, NUMBER, Array
from game.games.shapes.bots.turn import Turn
from game.games.shapes.rules.capture import RINGABLE, rings_round
from game.games.shapes.rules.grid import CELLS, NEIGHBOURS, SIDES, Cell, distance, in_line
from game.games.shapes.rules.pieces import ARTILLERY_RANGE, BASES, FORTS, GROUP, TANK_SHOTS, Piece

BY_CAR, CAR_FARE, BY_BOAT = 5.5, 1 / 6, 5.0
"""A rider's share of the points to raise, board and land a full load, and for a square by car."""
_INLAND_RINGS = {
    at: [(block, tuple(sorted(ring))) for block, ring in rings_round(at) if ring <= NUMBER.keys()]
    for at in CELLS
}


class Ring(NamedTuple):
    cost: float
    squares: tuple[Cell, ...]
    captives: list[Piece]


class Supply:
    def __init__(self, turn: Turn, seat: int) -> None:
        self.turn, self.seat, roads = turn, seat, turn.roads
        is_own = seat == turn.turn
        self.purse = turn.budget if is_own else turn.purses[seat] + turn.income(seat)
        pieces = [piece for piece in turn.squares.values() if piece.owner == seat]
        tables = [roads.from_base(piece.at) for piece in pieces if piece.kind in BASES]
        steps, fares = np.minimum.reduce(tables)
        troop, boat = turn.figures["troop"].cost, turn.figures["boat"]
        riding = np.minimum(BY_CAR + CAR_FARE * steps, BY_BOAT + fares)
        self.raising: Array = np.where(
            roads.wet, boat.cost + np.ceil(steps / boat.reach), np.minimum(troop + steps, riding)
        )
        """The points for a new troop on each square of land, and a new boat on each of water."""
        self.raising[steps >= FAR] = FAR
        self._raising: list[float] = self.raising.tolist()
        self._sources = [
            (piece, roads.rows[NUMBER[piece.at]], turn.spare(piece) if is_own else piece.troops)
            for piece in pieces
            if piece.kind in ("troop", "car", "boat")
        ]
        guns = ("plane", "tank", "artillery") if turn.doctrine.cunning else ()
        self._guns = [piece for piece in pieces if piece.kind in guns]
        self._offers: dict[Cell, list[tuple[float, Cell, int]]] = {}

    def cost(self, wanted: Iterable[Cell]) -> float:
        """For a troop or a boat on each of these squares, which may repeat."""
        return sum(self.costs(wanted))

    def costs(self, wanted: Iterable[Cell], busy: dict[Cell, int] | None = None) -> Iterator[float]:
        used = dict(busy or {})
        for at in wanted:
            for cost, source, count in self._offers_for(at):
                if used.get(source, 0) < count:
                    used[source] = used.get(source, 0) + 1
                    yield cost
                    break
            else:
                yield self._raising[NUMBER[at]]

    def _offers_for(self, at: Cell) -> list[tuple[float, Cell, int]]:
        """What is in the field already and would be cheaper than something new, cheapest first."""
        if at not in self._offers:
            number, wet, offers = NUMBER[at], at in self.turn.land.water, []
            limit = self._raising[number]
            for piece, row, troops in self._sources:
                steps = row[number]
                if piece.kind == "troop":
                    cost = steps
                elif piece.kind == "car":
                    cost = FAR if wet else 1 + ceil((steps - 1) / 3) / 2
                elif wet:
                    cost, troops = ceil(steps / 2), 1
                else:
                    cost = self.turn.roads.by_sea(at)[NUMBER[piece.at]] if troops else FAR
                if piece.at == at and piece.kind == "troop":
                    troops = piece.troops
                if troops and cost < limit:
                    offers.append((cost, piece.at, troops))
            self._offers[at] = sorted(offers)
        return self._offers[at]

    def best_ring(self, prey: Piece, budget: float) -> Ring | None:
        """The cheapest within the budget. Guards in the way must be destroyed first."""
        squares, best = self.turn.squares, None
        for block, ring in _INLAND_RINGS[prey.at]:
            inside = [each for at in block if (each := squares.get(at)) and each.owner != self.seat]
            # A larger ring is only for taking in a guard.
            if len(block) > 1 and 2 * len(inside) <= len(block):
                continue
            cost = self._ring_cost(ring, budget)
            if cost <= budget:
                captives = [each for each in inside if each.kind in RINGABLE]
                best, budget = Ring(cost, ring, captives), cost
        return best

    def _ring_cost(self, ring: tuple[Cell, ...], budget: float) -> float:
        wanted, extra = [], 0.0
        fired: dict[Cell, int] = {}
        for at in ring:
            piece = self.turn.squares.get(at)
            if piece is None:
                wanted.append(at)
            elif piece.kind in FORTS or (piece.owner == self.seat and piece.kind == "trap"):
                return FAR
            elif piece.owner != self.seat:
                shots = self._shots_at(piece, fired)
                attackers = 2 if piece.kind == "trap" else 1 + 2 * (piece.fighters - len(shots))
                wanted += [at] * attackers
                extra += sum(shots)
            elif not piece.captors:
                wanted.append(at)
                extra += 2
        for cost in self.costs(wanted):
            extra += cost
            if extra > budget:
                break
        return extra

    def _shots_at(self, guard: Piece, fired: dict[Cell, int]) -> list[float]:
        """The price of each troop that the seat's guns could destroy. Adds those to `fired`."""
        prices: list[float] = []
        if guard.kind == "troop":
            offers = (offer for gun in self._guns if (offer := self._aim(gun, guard.at)))
            for price, gun, rounds in sorted(offers):
                shots = min(rounds - fired.get(gun, 0), guard.troops - len(prices))
                fired[gun] = fired.get(gun, 0) + shots
                prices += [price] * shots
        return prices

    def _aim(self, gun: Piece, mark: Cell) -> tuple[float, Cell, int] | None:
        """The price of a kill, the gun, and how many it can make."""
        figures, apart = self.turn.figures[gun.kind], distance(gun.at, mark)
        if gun.kind == "plane":
            return ceil((apart + 1) / figures.reach) * figures.fare, gun.at, gun.troops
        if gun.kind == "tank" and apart <= 2:
            price = figures.shot + (apart - 1) * figures.fare / TANK_SHOTS
            return price, gun.at, TANK_SHOTS - gun.shots
        if gun.kind == "artillery" and apart <= ARTILLERY_RANGE and in_line(gun.at, mark):
            return figures.shot, gun.at, self.purse // figures.shot
        return None

    def siege_posts(self, fort: Cell) -> list[Cell]:
        """A square for each further besieger that could stand there, the cheapest first."""
        posts = []
        for at in NEIGHBOURS[fort]:
            piece = self.turn.squares.get(at)
            if piece is None:
                posts += [at] * (1 if at in self.turn.land.water else GROUP)
            elif piece.owner == self.seat and piece.kind == "troop":
                posts += [at] * (GROUP - piece.troops)
        return sorted(posts, key=lambda at: (self._raising[NUMBER[at]], at not in SIDES[fort]))

    def besiegers(self, fort: Cell, most: int) -> tuple[list[Cell], list[float]]:
        """The posts that its purse would fill, beyond those that are held, and each one's cost."""
        posts, spent = self.siege_posts(fort)[: max(0, most)], 0.0
        near = (self.turn.squares.get(at) for at in NEIGHBOURS[fort])
        held = {piece.at: GROUP for piece in near if piece and piece.kind == "troop"}
        costs: list[float] = []
        for cost in self.costs(posts, held):
            spent += cost
            if spent > self.purse:
                break
            costs.append(cost)
        return posts[: len(costs)], costs
