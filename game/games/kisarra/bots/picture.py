"""What a bot works out from its view before it plans."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from game.games.kisarra.bots.doctrine import Judgement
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
from game.games.kisarra.rules.ticks.feeding import FEED_RANGE_KM
from game.games.kisarra.rules.view import OwnUnit, View

MAIN_FORCE: tuple[Kind, ...] = ("tank", "cannon", "artillery")
_DETOUR_KM, _BEHIND_KM = 60.0, 100.0


class Foe(NamedTuple):
    id: str
    owner: int
    kind: Kind
    position: Point
    """Where it is, or the nearest place to its last sighting where it could still be."""
    health: float
    worth: float
    """Its cost, less the share of its health that is seen to be gone."""
    turns_ago: float
    has_moved: bool = False
    """Its last known place has been seen empty since."""

    @property
    def type(self) -> Kind:
        return TYPE_OF[self.kind]


class Picture:
    def __init__(self, view: View, judgement: Judgement | None = None) -> None:
        assert view.me is not None
        self.view, self.me, self.size = view, view.me, len(view.map)
        self.judgement = judgement or Judgement()
        self.plays_to_win = self.judgement.plays_to_win and view.seats == 2
        self.units = view.own_units
        self.home = centre(self.me.base)
        self.turns_left = view.turns - view.turn + 1
        self.rivals = [s for s in range(view.seats) if s != view.seat and s not in self.me.peace]
        self.unseen = mask_of(view.map, UNSEEN)
        closed = mask_of(view.map, MOUNTAIN)
        closed[[index_of(view.bases[s], self.size) for s in self.rivals if s in view.bases]] = True
        self.closed, self.roads = closed, Roads(closed, self.size)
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

    def km_home(self, point: Point) -> float:
        return self.km_between(point, self.home)

    def km_to_the_rival(self, point: Point) -> float:
        return self.km_between(point, self.firm_ground(self.rival_base))

    def is_behind_home(self, point: Point) -> bool:
        return self.km_to_the_rival(point) > self.km_home(point) + _BEHIND_KM

    def is_stranded(self, unit: OwnUnit) -> bool:
        return unit.supplies <= 0 and self.km_home(unit.position) > 0

    def is_fed(self, point: Point) -> bool:
        return any(math.dist(point, truck) < FEED_RANGE_KM + CELL_KM for truck in self._feeders)

    @cached_property
    def _feeders(self) -> list[Point]:
        return [t.position for t in self.own("supply_truck").values() if t.supplies > 30]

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

    def dark_ground(self, turns: float) -> Floats:
        """The centres of the open cells that have gone unseen for longer than this."""
        points: Floats = centres(self.size)[(self.turns_unseen > turns) & self.open]
        return points

    def guns_near(self, point: Point, km: float, turns: float = 2.0) -> list[Foe]:
        return [f for f in self.guns if f.turns_ago <= turns and math.dist(f.position, point) <= km]

    def km_to_strike(self, foe: Foe, point: Point) -> float:
        """As the crow flies, unless mountains force it a long way round and it cannot fire over."""
        km, by_road = math.dist(foe.position, point), self.km_between(foe.position, point)
        lobs = foe.type in ("cannon", "artillery")
        if lobs and km < self.view.catalogue[foe.kind].max_range + _DETOUR_KM:
            return km
        return by_road if km + _DETOUR_KM < by_road < math.inf else km

    def guns_in_reach(self, point: Point, km: float, turns: float) -> list[Foe]:
        return [f for f in self.guns_near(point, km, turns) if self.km_to_strike(f, point) <= km]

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
    def betirium(self) -> Floats:
        """By cell, as last seen."""
        amounts = np.zeros((self.size, self.size))
        for key, deposit in self.view.betirium.items():
            if deposit.amount >= 1:
                x, y = key.split(",")
                amounts[int(y), int(x)] = deposit.amount
        return amounts.ravel()

    @cached_property
    def riches(self) -> Floats:
        """By cell, the Betirium known in it and its eight neighbours."""
        amounts = self.betirium.reshape(self.size, self.size)
        around: Floats = 9 * ndimage.uniform_filter(amounts, 3, mode="constant").ravel()
        return around

    @cached_property
    def army_kg(self) -> float:
        """The worth of its armed units, but for those stranded."""
        return worth(u for u in self.units.values() if u.kind in ARMED and not self.is_stranded(u))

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
        for id_, unit in view.units.items():
            if unit.owner in self.rivals:
                base = view.catalogue[unit.kind]
                worth = base.cost * min(1.0, unit.health / base.max_health)
                foes.append(Foe(id_, unit.owner, unit.kind, unit.position, unit.health, worth, 0.0))
        dark = self.open.copy()
        dark[view.in_sight] = False
        hiding_places = centres(self.size)[dark]
        for id_, was in view.contacts.items():
            if was.owner not in self.rivals:
                continue
            base, at = view.catalogue[was.kind], was.position
            turns_ago = (clock(view.turn) - was.seen_at) / TICKS_PER_TURN
            moved = view.last_seen[index_at(at, self.size)] > was.seen_at + TICKS_PER_TURN / 3
            if turns_ago > 0.3 and len(hiding_places) and not dark[index_at(at, self.size)]:
                x, y = hiding_places[km_from(at, hiding_places).argmin()].tolist()
                at = (x, y)
            foes.append(
                Foe(id_, was.owner, was.kind, at, base.max_health, base.cost, turns_ago, moved)
            )
        return foes


def speed(unit: OwnUnit) -> float:
    return max(unit.stats.speed * vigour(unit.health, unit.stats.max_health), 0.01)


def worth(units: Iterable[OwnUnit]) -> float:
    return sum(unit.stats.cost * unit.health / unit.stats.max_health for unit in units)


def worth_of(foes: Iterable[Foe]) -> float:
    return sum(foe.worth for foe in foes)
