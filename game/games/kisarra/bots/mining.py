"""Where a bot lets its Harvesters dig."""

import math

import numpy as np

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import Picture, worth
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.rules.arrays import Floats, Mask, centres, km_from
from game.games.kisarra.rules.designs import ARMED, DIG_SHARE_PER_HOUR, TYPE_OF
from game.games.kisarra.rules.orders import AutoHarvest, Harvest

_RAID_REACH_KM, _ADVANCE_REACH_KM = 130.0, 100.0
_HOME_KM, _TWO_TURNS_KM = 120.0, 190.0
_COVER_KM = 45.0
_FIELD_KM = 45.0
_MOST_FIELDS = 6
_BEST_CELL_SHARE = 1 / 6


def send_harvesters(picture: Picture, doctrine: Doctrine, plan: Plan) -> None:
    """Auto-Harvest fears only the range of a gun. A careful bot also fears where guns can drive."""
    harvesters = picture.own("harvester")
    fields: list[int] = []
    if doctrine.weighs_odds and harvesters and picture.guns:
        risky, riches = _risky_ground(picture), picture.riches.copy()
        if any(risky[cell] for cell in _best_fields(picture, riches.copy(), len(harvesters))):
            fields = _best_fields(picture, riches * ~risky, len(harvesters))
    names = {cell: f"field {n % _MOST_FIELDS + 1}" for n, cell in enumerate(dict.fromkeys(fields))}
    for id_, unit in harvesters.items():
        if not fields:
            plan.order(id_, AutoHarvest(caution=doctrine.caution))
            continue
        cell = min(fields, key=lambda cell: math.dist(unit.position, picture.point_of(cell)))
        fields.remove(cell)
        plan.order(id_, Harvest(plan.zone(names[cell], picture.point_of(cell), _FIELD_KM)))


def _risky_ground(picture: Picture) -> Mask:
    points = centres(picture.size)
    threat = 30.0 * (km_from(picture.rival_base, points) < km_from(picture.home, points))
    abroad = km_from(picture.home, points) > _HOME_KM
    for foe in picture.guns:
        if foe.turns_ago < 6:
            threat += foe.worth / 2 * (abroad & (km_from(foe.position, points) < _TWO_TURNS_KM))
        if foe.turns_ago < 3:
            reach = _RAID_REACH_KM if TYPE_OF[foe.kind] == "patrol_buggy" else _ADVANCE_REACH_KM
            threat += foe.worth * (km_from(foe.position, points) < reach)
    for unit in picture.units.values():
        if unit.kind in ARMED and unit.supplies > 0 and TYPE_OF[unit.kind] != "artillery":
            threat -= worth([unit]) * (km_from(unit.position, points) < _COVER_KM)
    risky: Mask = threat > 0
    return risky


def _best_fields(picture: Picture, riches: Floats, count: int) -> list[int]:
    """A field for each Harvester. Each one sent makes its field count for less."""
    points, km_home = centres(picture.size), picture.km_to(picture.home)
    design = next(iter(picture.own("harvester").values())).stats
    fields: list[int] = []
    while len(fields) < count:
        kg_per_hour = np.maximum(riches * _BEST_CELL_SHARE * DIG_SHARE_PER_HOUR, 1e-6)
        hours = 2 * km_home / max(design.speed, 1) + design.cargo_tank / kg_per_hour
        best = int(hours.argmin())
        if riches[best] < 10:
            break
        near = (cell for cell in fields if np.hypot(*(points[cell] - points[best])) < _FIELD_KM)
        fields.append(next(near, best))
        riches[km_from(picture.point_of(best), points) < _FIELD_KM] *= 0.85
    return fields
