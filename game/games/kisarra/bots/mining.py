"""Where a bot lets its Harvesters dig, and what they will earn."""

import math
from typing import NamedTuple

import numpy as np

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.hazards import Hazards, hazards_of
from game.games.kisarra.bots.picture import Picture, speed, worth, worth_of
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.rules.arrays import centres, km_from
from game.games.kisarra.rules.designs import ARMED, DIG_SHARE_PER_HOUR
from game.games.kisarra.rules.measures import HOURS_PER_TURN, Point
from game.games.kisarra.rules.opening import INCOME_KG
from game.games.kisarra.rules.orders import AutoHarvest, Harvest, Move
from game.games.kisarra.rules.view import OwnUnit

_FIELD_KM, _ONE_CELL_KM, _WIDE_FIELD_KM = 31.0, 12.0, 42.0
_TRUSTED_COST_KG, _LIKE_COST_KG, _LURE_KG = 6.0, 3.0, 25.0
_LONGEST_DIG_HOURS = 12.0
_MOST_PLACED = 30
_SAFE_ENOUGH = 0.35
_TEMPTING = 0.85
"""A cell that promises this share of the best rate may be the one that Auto-Harvest picks."""
_REALISED = 0.8
"""Of the rate that a cell promises, since rivals dig too and the best cells go first."""
_SIEGE_KG = 250
_RETREAT_BELOW = 0.7
"""Of its health. A Harvester would dig on under a gun that its side cannot see."""


class Outlook(NamedTuple):
    """In kg a turn."""

    income: float
    next_harvester: float


class _Job(NamedTuple):
    cell: int | None
    """None if Auto-Harvest can be trusted."""
    kg_a_turn: float


def send_harvesters(picture: Picture, doctrine: Doctrine, plan: Plan) -> Outlook:
    """Auto-Harvest runs from a gun but soon forgets it, and Harvest never runs at all.

    A careful bot therefore gives a zone only to a Harvester that would head into danger."""
    harvesters = picture.own("harvester")
    for id_ in harvesters:
        plan.order(id_, AutoHarvest(caution=doctrine.caution))
    if not doctrine.reads_the_enemy or not picture.betirium[picture.open].any():
        return Outlook(INCOME_KG, 0.0)
    hazards = hazards_of(picture)
    fields, income, names = _Fields(picture, hazards), INCOME_KG, dict[int, str]()
    diggers_first = sorted(harvesters.items(), key=lambda item: item[1].activity != "digging")
    for id_, unit in diggers_first[:_MOST_PLACED]:
        job = fields.job_for(unit)
        income += 0.0 if picture.is_stranded(unit) else job.kg_a_turn
        if job.cell is not None:
            name = names.setdefault(job.cell, f"field {len(names) + 1}")
            km = _field_km(picture, hazards, job.cell)
            plan.order(id_, Harvest(plan.zone(name, picture.point_of(job.cell), km)))
    _keep_from_a_siege(picture, plan, harvesters, hazards)
    for id_ in harvesters:
        plan.retreat_below(id_, _RETREAT_BELOW if picture.turns_left > 1 else 0.0)
    new = picture.view.catalogue["harvester"]
    job = fields.take(picture.home, max(new.speed, 1.0), new.cargo_tank, new.supply_tank)
    return Outlook(income, job.kg_a_turn)


def _field_km(picture: Picture, hazards: Hazards, cell: int) -> float:
    """A Harvester takes the best cell in its zone, so the zone stops short of a riskier one."""
    if not picture.judgement.harvester_weight:
        return _FIELD_KM
    riskier = hazards.cost > hazards.cost[cell] + _LIKE_COST_KG
    riskier |= hazards.deadly & ~hazards.deadly[cell]
    lures = centres(picture.size)[riskier & (picture.betirium > _LURE_KG)]
    km = km_from(picture.point_of(cell), lures).min(initial=math.inf) - 2
    return float(np.clip(km, _ONE_CELL_KM, _WIDE_FIELD_KM))


class _Fields:
    """Shares out the known cells, reckoning much as Auto-Harvest does."""

    def __init__(self, picture: Picture, hazards: Hazards) -> None:
        self._picture = picture
        cells = self._cells = np.flatnonzero((picture.betirium > 0) & picture.open)
        self._amounts, self._km_home = picture.betirium[cells], picture.km_to(picture.home)[cells]
        self._points = centres(picture.size)[cells]
        self._safety = hazards.safety[cells] * np.where(hazards.deadly[cells], 0.02, 1.0)
        self._cost = hazards.cost[cells]

    def job_for(self, unit: OwnUnit) -> _Job:
        hold = max(unit.stats.cargo_tank, 1.0)
        if unit.cargo >= 0.9 * hold or unit.memory.refilling or unit.supplies <= 0:
            return self.take(self._picture.home, speed(unit), hold, unit.stats.supply_tank)
        return self.take(unit.position, speed(unit), hold, unit.supplies)

    def take(self, start: Point, km_per_hour: float, room: float, supplies: float) -> _Job:
        amounts, km_home = self._amounts, self._km_home
        nearer_by = np.abs(km_home - min(self._picture.km_home(start), 1e6))
        there = np.maximum(km_from(start, self._points), nearer_by)
        driving = (np.maximum(there - 12, 0) + km_home) / km_per_hour
        to_fill = -np.log(np.maximum(1 - room / amounts, 1e-9)) / DIG_SHARE_PER_HOUR
        hours = np.clip(np.minimum(to_fill, supplies - driving - 2), 0, _LONGEST_DIG_HOURS)
        kg = amounts * -np.expm1(-DIG_SHARE_PER_HOUR * hours)
        rates = kg / (driving + hours + 1)
        safe = (self._safety >= _SAFE_ENOUGH) & (self._cost < _TRUSTED_COST_KG)
        trusted = bool(safe[rates >= _TEMPTING * rates.max()].all())
        merits = rates if trusted else rates * self._safety - self._cost / HOURS_PER_TURN
        best = int(merits.argmax())
        round_trip = 2 * km_home[best] / km_per_hour + hours[best] + 1
        amounts[best] = max(amounts[best] - 0.7 * room, 0.1 * amounts[best])
        kg_a_turn = float(_REALISED * HOURS_PER_TURN * kg[best] / round_trip)
        return _Job(None if trusted or not rates.any() else int(self._cells[best]), kg_a_turn)


def _keep_from_a_siege(
    picture: Picture, plan: Plan, harvesters: dict[str, OwnUnit], hazards: Hazards
) -> None:
    """Cargo counts as collected, so a load is better kept than driven under the enemy's guns."""
    besiegers = [f for f in picture.guns_near(picture.home, 55, 0.5) if f.type != "patrol_buggy"]
    armed = (u for u in picture.units.values() if u.kind in ARMED)
    guard = worth(unit for unit in armed if math.dist(unit.position, picture.home) < 90)
    havens = np.flatnonzero(picture.open & (hazards.safety > 0.8))
    if worth_of(besiegers) < guard + _SIEGE_KG or not len(havens):
        return
    for id_, unit in harvesters.items():
        if unit.cargo > 0.5 * unit.stats.cargo_tank or picture.km_home(unit.position) < 50:
            haven = havens[km_from(unit.position, centres(picture.size)[havens]).argmin()]
            plan.order(id_, Move((picture.point_of(haven),)))
