"""What a bot works out from its view before it plans."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from game.games.kisarra.rules.arrays import Floats, Mask, centres, km_from, mask_of
from game.games.kisarra.rules.condition import vigour
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind
from game.games.kisarra.rules.measures import (
    CELL_KM,
    MOUNTAIN,
    TICKS_PER_TURN,
    UNSEEN,
    Point,
    between,
    cell_at,
    centre,
    clock,
    index_at,
    index_of,
)
from game.games.kisarra.rules.roads import Roads
from game.games.kisarra.rules.view import OwnUnit, View

MAIN_FORCE: tuple[Kind, ...] = ("tank", "cannon", "artillery")


class Foe(NamedTuple):
    kind: Kind
    position: Point
    worth: float
    """Its cost, less the share of its health that is seen to be gone."""
    turns_ago: float


class Picture:
    def __init__(self, view: View) -> None:
        assert view.me is not None
        self.view, self.me, self.size = view, view.me, len(view.map)
        self.units = view.own_units
        self.home = centre(self.me.base)
        self.turns_left = view.turns - view.turn + 1
        self.rivals = [s for s in range(view.seats) if s != view.seat and s not in self.me.peace]
        self.unseen = mask_of(view.map, UNSEEN)
        closed = mask_of(view.map, MOUNTAIN)
        closed[[index_of(view.bases[s], self.size) for s in self.rivals if s in view.bases]] = True
        self.roads = Roads(closed, self.size)
        self._fields: dict[int, Floats] = {}
        self.open: Mask = self.km_to(self.home) < math.inf
        self.foes = self._list_foes()

    def own(self, *types: Kind) -> dict[str, OwnUnit]:
        return {id_: unit for id_, unit in self.units.items() if TYPE_OF[unit.kind] in types}

    def main_force(self) -> dict[str, OwnUnit]:
        return self.own(*MAIN_FORCE)

    def km_to(self, point: Point) -> Floats:
        """By road from every cell, taking unseen ground for sand."""
        index = index_at(point, self.size)
        if index not in self._fields:
            self._fields[index] = self.roads.km_field([index])
        return self._fields[index]

    def km_between(self, start: Point, landmark: Point) -> float:
        return self.km_to(landmark).item(index_at(start, self.size))

    def nearest_source(self, point: Point) -> Point:
        return min(self.sources, key=lambda source: self.km_between(point, source))

    def km_to_a_source(self, point: Point) -> float:
        return self.km_between(point, self.nearest_source(point))

    def point_of(self, index: int | np.intp) -> Point:
        return centre(cell_at(int(index), self.size))

    def firm_ground(self, point: Point) -> Point:
        """The point itself, or the centre of the nearest cell that a road reaches."""
        edge = self.size * CELL_KM - 1
        point = (min(max(point[0], 1.0), edge), min(max(point[1], 1.0), edge))
        if self.open[index_at(point, self.size)]:
            return point
        return self.point_of(
            np.where(self.open, km_from(point, centres(self.size)), np.inf).argmin()
        )

    def along_road(self, start: Point, goal: Point, km: float) -> Point:
        for ahead in self.roads.plan(start, goal):
            leg = math.dist(start, ahead)
            if leg > km:
                return between(start, ahead, max(km, 0) / leg)
            start, km = ahead, km - leg
        return start

    def guns_near(self, point: Point, km: float, turns: float = 2.0) -> list[Foe]:
        return [f for f in self.guns if f.turns_ago <= turns and math.dist(f.position, point) <= km]

    @cached_property
    def guns(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.kind in ARMED]

    @cached_property
    def sources(self) -> list[Point]:
        return [self.home, *(d.position for d in self.own("depot").values() if d.supplies > 60)]

    @cached_property
    def turns_unseen(self) -> Floats:
        ticks = clock(self.view.turn) - np.array(self.view.last_seen)
        return np.where(self.unseen, np.inf, ticks / TICKS_PER_TURN)

    @cached_property
    def riches(self) -> Floats:
        """By cell, the Betirium known in it and its eight neighbours."""
        amounts = np.zeros((self.size, self.size))
        for key, deposit in self.view.betirium.items():
            if deposit.amount >= 1:
                x, y = key.split(",")
                amounts[int(y), int(x)] = deposit.amount
        around: Floats = 9 * ndimage.uniform_filter(amounts, 3, mode="constant").ravel()
        return around

    @cached_property
    def rival_base(self) -> Point:
        """The nearest hostile base, or the likeliest place for one."""
        known = [centre(self.view.bases[s]) for s in self.rivals if s in self.view.bases]
        if known:
            return min(known, key=lambda base: math.dist(base, self.home))
        side_km, points = self.size * CELL_KM, centres(self.size)
        opposite = (side_km - self.home[0], side_km - self.home[1])
        hiding = self.unseen & self.open & (km_from(self.home, points) > 0.3 * side_km)
        if not hiding.any():
            return opposite
        clue = min(self.foes, key=lambda foe: foe.turns_ago).position if self.foes else opposite
        return self.point_of(np.where(hiding, km_from(clue, points), np.inf).argmin())

    def _list_foes(self) -> list[Foe]:
        view, foes = self.view, []
        for unit in view.units.values():
            if unit.owner in self.rivals:
                base = view.catalogue[unit.kind]
                worth = base.cost * min(1.0, unit.health / base.max_health)
                foes.append(Foe(unit.kind, unit.position, worth, 0.0))
        for was in view.contacts.values():
            if was.owner in self.rivals:
                turns_ago = (clock(view.turn) - was.seen_at) / TICKS_PER_TURN
                foes.append(Foe(was.kind, was.position, view.catalogue[was.kind].cost, turns_ago))
        return foes


def speed(unit: OwnUnit) -> float:
    return max(unit.stats.speed * vigour(unit.health, unit.stats.max_health), 0.01)


def worth(units: Iterable[OwnUnit]) -> float:
    return sum(unit.stats.cost * unit.health / unit.stats.max_health for unit in units)
