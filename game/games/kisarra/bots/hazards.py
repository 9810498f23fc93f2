"""Where a bot's Harvesters would be in danger."""

from typing import NamedTuple

import numpy as np

from game.games.kisarra.bots.estimates import likely_stats
from game.games.kisarra.bots.picture import Picture, worth
from game.games.kisarra.rules.arrays import Floats, Mask, centres, km_from
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind
from game.games.kisarra.rules.measures import index_at
from game.games.kisarra.rules.roads import Roads

_RAID_REACH_KM = 150.0
_BERTH_KM = 15.0
"""Beyond a gun's range, since a Harvester picks among the cells round the one it is sent to."""
_DEADLY_SHARE: dict[Kind, float] = {"tank": 1.6, "cannon": 1.0, "artillery": 0.5}
"""Of its range. A Tank gives chase, and a far shell does little harm."""
_COVER_KM = 60.0
_HALVING_KG = 130.0
"""An unopposed threat of this worth halves what a cell is worth."""
_REMEMBERED_TURNS = 8
_GAPS_KM = (-50.0, -10.0, 10.0, 50.0, 90.0, 130.0)
_FRESH_LOSS_KG = (40.0, 22.0, 13.0, 4.5, 1.3, 0.0)
_STALE_LOSS_KG, _STALE_TURNS = (12.0, 7.0, 5.0, 4.0, 1.5, 0.0), 4
"""What a Harvester lost in a turn of the bots' own matches, by its gap to a known gun's reach."""
_SCREENED_KM, _ABREAST_KM, _MOST_SAVED_KG = 70.0, 15.0, 8.0
_DETOUR_KM, _ROUND_A_MOUNTAIN_KM = 10.0, 60.0


class Hazards(NamedTuple):
    """By cell."""

    deadly: Mask
    """Under a gun, or reached by a road that is."""
    safety: Floats
    """From 1, where no enemy is likely to come in a turn, down to 0."""
    cost: Floats
    """The kg a turn that a Harvester must mine there, to make up for what it is likely to lose."""


def hazards_of(picture: Picture) -> Hazards:
    points, km_home = centres(picture.size), picture.km_to(picture.home)
    threat, gap_km = np.zeros(len(points)), np.full(len(points), np.inf)
    advance_km, weight = picture.judgement.gun_advance_km, picture.judgement.harvester_weight
    for foe in picture.guns:
        km, freshness = km_from(foe.position, points), 1 / (1 + foe.turns_ago / 2)
        if foe.type in ("tank", "patrol_buggy"):
            by_road = picture.km_to(foe.position)
            km = np.where(picture.open & (by_road > km + _ROUND_A_MOUNTAIN_KM), by_road, km)
        if foe.type == "patrol_buggy":
            near = np.clip(1.3 - km / _RAID_REACH_KM, 0, 1) * freshness
            threat += foe.worth * (0.7 * near + 0.25 * np.clip(km_home / 120 - 0.5, 0, 1))
        elif foe.turns_ago < _REMEMBERED_TURNS:
            reach_km = likely_stats(picture, foe.kind).max_range
            threat += foe.worth * np.clip(1 - (km - reach_km) / advance_km, 0, 1) * freshness
            if foe.turns_ago < (2 if foe.has_moved else 5):
                np.minimum(gap_km, km - reach_km * _DEADLY_SHARE[foe.type], out=gap_km)
    theirs = km_from(picture.rival_base, points) < np.minimum(km_from(picture.home, points), 130)
    threat += 1.2 * _HALVING_KG * theirs * (picture.view.turn > 6)
    for unit in picture.units.values():
        if unit.kind in ARMED and unit.supplies > 0 and TYPE_OF[unit.kind] != "artillery":
            threat -= 1.5 * worth([unit]) * (km_from(unit.position, points) < _COVER_KM)
    deadly = gap_km < _BERTH_KM
    if (blocked := (gap_km < picture.judgement.road_berth_km) & (km_home > 30)).any():
        # Harvesters take the shortest road, whatever lies on it.
        around = Roads(picture.closed | blocked, picture.size)
        by_safe_road = around.km_field([index_at(picture.home, picture.size)])
        deadly |= picture.open & (by_safe_road > km_home + _DETOUR_KM)
    cost = weight * _likely_losses(picture) if weight else np.zeros(len(points))
    return Hazards(deadly, 1 / (1 + np.maximum(threat, 0) / _HALVING_KG), cost)


def _likely_losses(picture: Picture) -> Floats:
    """In kg a turn. Cannons that stand between a cell and the rival save some."""
    points = centres(picture.size)
    kg, screens = np.zeros(len(points)), np.zeros(len(points))
    for foe in picture.guns:
        if foe.type != "patrol_buggy" and foe.turns_ago <= _REMEMBERED_TURNS:
            reach_km = picture.view.catalogue[foe.kind].max_range * _DEADLY_SHARE[foe.type]
            gap_km, age = km_from(foe.position, points) - reach_km, foe.turns_ago / _STALE_TURNS
            fresh, stale = (
                np.interp(gap_km, _GAPS_KM, t) for t in (_FRESH_LOSS_KG, _STALE_LOSS_KG)
            )
            np.maximum(kg, (1 - min(age, 1)) * fresh + min(age, 1) * stale, out=kg)
    to_the_rival = picture.km_to(picture.firm_ground(picture.rival_base))
    for unit in picture.own("cannon").values():
        ahead = picture.km_to_the_rival(unit.position) < to_the_rival + _ABREAST_KM
        screens += ahead * (km_from(unit.position, points) < _SCREENED_KM)
    likely: Floats = np.maximum(kg / (1 + 1.2 * np.minimum(screens, 3)), kg - _MOST_SAVED_KG)
    return likely
