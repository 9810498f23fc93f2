"""Which cell a Harvester digs."""

import math

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Ints, centres, km_from
from game.games.kisarra.rules.condition import speed_of
from game.games.kisarra.rules.measures import CELL_KM, Point, cell_at, index_at, nearest_in
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.supply_runs import RESERVE
from game.games.kisarra.rules.orders import AutoHarvest, Harvest
from game.games.kisarra.rules.state import Unit

WORTH_DIGGING_KG = 1.0
UNLOAD_KG_PER_HOUR = 50.0

_LONGEST_DIG_HOURS = 12.0
_SHORTEST_DIG_HOURS = 0.5
_LOYALTY = 1.15
"""A cell must beat the chosen one by this factor, or near ties would make a Harvester dither."""
_LAST_RESORT = 1e-3
"""In a zone, any cell that can fill the tank beats all those that cannot."""
_CELLS_ROUTED = 4
_CLOSE_ENOUGH = 1.03
_MODEST_SHARE = 0.6
_ENDLESS = 1e6
_SPOT_INSET_KM = 5.0


def choose_spot(unit: Unit, side: Side) -> Point | None:
    """Where the Harvester gets the most Betirium home per hour, if any cell is worth digging."""
    # No cell yields more than it can be dug, so one that did well lets poor cells go unexamined.
    expected = unit.memory.expected_yield or side.latest_yield / 2
    modest_kg = _MODEST_SHARE * expected / side.dig_rate
    spot, rate = _best_of(_Survey(unit, side, max(modest_kg, WORTH_DIGGING_KG)), unit, side)
    if modest_kg > WORTH_DIGGING_KG and rate < _LOYALTY * modest_kg * side.dig_rate:
        spot, rate = _best_of(_Survey(unit, side, WORTH_DIGGING_KG), unit, side)
    unit.memory.expected_yield = side.latest_yield = rate
    return spot


def _best_of(survey: "_Survey", unit: Unit, side: Side) -> tuple[Point | None, float]:
    best_spot, best_yield = None, 0.0
    hoped = survey.hoped_yields()
    for n in survey.best_safe(hoped):
        if hoped.item(n) <= best_yield * _CLOSE_ENOUGH:
            break
        spot = survey.spot_in(survey.cells.item(n))
        hours = side.navigator.hours_to(unit, spot)
        if (real := survey.real_yield(n, hours)) > best_yield:
            best_spot, best_yield = spot, real
    return best_spot, best_yield


class _Survey:
    """The cells that a Harvester may dig, with what it expects of each."""

    def __init__(self, unit: Unit, side: Side, least_kg: float) -> None:
        self._unit, self._side = unit, side
        self._speed = max(speed_of(unit), 1e-6)
        self._room = unit.stats.cargo_tank - unit.cargo
        spot = unit.memory.spot
        self._chosen = None if spot is None else index_at(spot, side.size)
        self._home_km = side.navigator.km_to(side.base.position)
        self.cells = cells = self._candidates(least_kg)
        self._amounts = side.betirium.take(cells)
        self._cells_home_km = np.minimum(self._home_km.take(cells), _ENDLESS)
        self._hours_home = self._cells_home_km / self._speed
        if isinstance(unit.order, AutoHarvest):
            self._amounts = np.maximum(self._amounts - self._claims(), 0.1 * self._amounts)
        if isinstance(unit.order, AutoHarvest) and unit.order.refill:
            self._hours_to_spend = unit.supplies - RESERVE - self._hours_to_a_source()
        else:
            self._hours_to_spend = np.full(len(cells), math.inf)
        to_fill = np.log(np.maximum(1.0 - self._room / self._amounts, 1e-9)) / -side.dig_rate
        self._hours_wanted = np.minimum(to_fill, _LONGEST_DIG_HOURS)
        self._kept = cells == (-1 if self._chosen is None else self._chosen)
        self._weights = np.where(self._kept, _LOYALTY, 1.0)
        if isinstance(unit.order, Harvest):
            fills = self._amounts > self._room
            self._hours_wanted = np.where(fills, to_fill, self._hours_wanted)
            self._weights = np.where(fills, 1, self._weights * _LAST_RESORT)

    def _candidates(self, least_kg: float) -> Ints:
        order, side = self._unit.order, self._side
        if isinstance(order, Harvest):
            cells = side.zones[order.zone].cells
            return cells[side.betirium[cells] >= least_kg]
        return (side.betirium >= least_kg).nonzero()[0]

    def best_safe(self, yields: Floats) -> list[int]:
        """Danger is dear to judge, so the likeliest cells are judged first."""
        order, ranked = self._unit.order, (-yields).argsort(kind="stable")
        if not isinstance(order, AutoHarvest):
            return list(ranked[:_CELLS_ROUTED].tolist())
        safe, start = ranked[:0], 0
        while not len(safe) and start < len(ranked):
            batch, start = ranked[start : 4 * start + 16], 4 * start + 16
            safe = batch[~self._side.danger.covers(self.cells[batch], order.caution)]
        return list(safe[:_CELLS_ROUTED].tolist())

    def _claims(self) -> Floats:
        """What the side's other Auto-Harvesters still mean to take from each cell."""
        side, cells, kg = self._side, [], []
        for other in side.harvesters:
            spot = other.memory.spot
            if spot and type(other.order) is AutoHarvest and other is not self._unit:
                cells.append(side.cell_under(spot))
                kg.append(other.stats.cargo_tank)
        claimed = np.bincount(np.array(cells, np.int64), kg, side.size**2)
        return claimed.take(self.cells).astype(float)

    def _hours_to_a_source(self) -> Floats:
        side, km = self._side, self._cells_home_km
        for source in side.sources:
            if source is not side.base and source.supplies >= self._unit.stats.supply_tank:
                km = np.minimum(km, side.navigator.km_to(source.position).take(self.cells))
        return km / self._speed

    def spot_in(self, cell: int) -> Point:
        unit, size = self._unit, self._side.size
        if cell == self._chosen and unit.memory.spot is not None:
            return unit.memory.spot
        if cell == index_at(unit.position, size):
            return unit.position
        return nearest_in(cell_at(cell, size), unit.position, _SPOT_INSET_KM)

    def _least_hours_there(self) -> Floats:
        """The straight line, unless the two ends' roads home prove that the way is longer."""
        unit, size = self._unit, self._side.size
        straight = km_from(unit.position, centres(size).take(self.cells, axis=0))
        home_km = min(self._home_km.item(index_at(unit.position, size)), _ENDLESS)
        by_road = 0.9 * np.abs(self._cells_home_km - home_km)
        hours: Floats = np.maximum(np.maximum(straight, by_road - CELL_KM) - CELL_KM * 0.75, 0.0)
        return hours / self._speed

    def hoped_yields(self) -> Floats:
        """In kg per hour, if each cell is as near as it could be."""
        hours_there = np.minimum(self._least_hours_there(), _ENDLESS)
        allowed = self._hours_to_spend - hours_there
        self._digging, self._kg = self._haul(slice(None), allowed)
        rates = self._kg / (hours_there + self._digging + self._hours_home + 1e-9)
        possible = (self._kept | (allowed >= _SHORTEST_DIG_HOURS)) & (hours_there < _ENDLESS)
        weighed: Floats = rates * self._weights * possible
        return weighed

    def real_yield(self, n: int, hours_there: float) -> float:
        """Of one of the hoped ones. The haul is the same unless supplies cut the digging short."""
        allowed = self._hours_to_spend.item(n) - hours_there
        if hours_there >= _ENDLESS or not (self._kept[n] or allowed >= _SHORTEST_DIG_HOURS):
            return 0.0
        digging, kg = self._digging.item(n), self._kg.item(n)
        if not digging == self._hours_wanted.item(n) <= allowed:
            digging, kg = (each.item() for each in self._haul(slice(n, n + 1), allowed))
        rate: float = kg / (hours_there + digging + self._hours_home.item(n) + 1e-9)
        return rate * float(self._weights[n])

    def _haul(self, chosen: slice, hours_allowed: Floats | float) -> tuple[Floats, Floats]:
        """Hours and kg. A cell too poor to fill the tank is dug for as long as that pays."""
        digging = np.minimum(self._hours_wanted[chosen], np.maximum(hours_allowed, 0.0))
        return digging, self._amounts[chosen] * (1.0 - np.exp(-self._side.dig_rate * digging))
