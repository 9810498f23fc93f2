"""Lone Cannons on the fields that a bot's army does not cover."""

import math

from game.games.kisarra.bots.picture import Picture, speed, worth, worth_of
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.postures import Squad, bulk_of
from game.games.kisarra.bots.strategy import contested_fields, needs_a_guard
from game.games.kisarra.rules.measures import Point
from game.games.kisarra.rules.orders import Guard
from game.games.kisarra.rules.view import OwnUnit

_COVERED_KM, _CLEAR_KM, _RIVALS_GROUND_KM, _POSTED_KM = 90.0, 150.0, 130.0, 35.0
_HOURS_OF_FIRE = 8.0
_ARMY_SHARE, _LEAST_ODDS = 0.35, 1.1


def post_pickets(picture: Picture, plan: Plan, army: Squad, goal: Point) -> None:
    """Takes the pickets out of `army`, which is bound for `goal`."""
    if picture.army_kg < _LEAST_ODDS * worth_of(picture.guns) / max(1, len(picture.rivals)):
        return
    spare_kg = _ARMY_SHARE * worth(army.values())
    for field in contested_fields(picture, bulk_of(army)):
        if math.dist(field, goal) < _COVERED_KM or not _suits_a_picket(picture, field):
            continue
        fit = [id_ for id_, unit in army.items() if _can_hold(picture, unit, field)]
        id_ = min(fit, key=lambda id_: picture.km_between(army[id_].position, field), default=None)
        if id_ is not None and (spare_kg := spare_kg - worth([army[id_]])) >= 0:
            at = army.pop(id_).position
            plan.order(id_, Guard(at if math.dist(at, field) < _POSTED_KM / 2 else field))


def _suits_a_picket(picture: Picture, field: Point) -> bool:
    """One gun can drive off Harvesters and raiders, but not an army."""
    if any(foe.type != "patrol_buggy" for foe in picture.guns_in_reach(field, _CLEAR_KM, turns=4)):
        return False
    raided = any(foe.type == "patrol_buggy" for foe in picture.guns)
    exposed = needs_a_guard(picture, field) and (raided or not picture.is_behind_home(field))
    return exposed and picture.km_to_the_rival(field) >= _RIVALS_GROUND_KM


def _can_hold(picture: Picture, unit: OwnUnit, field: Point) -> bool:
    km = picture.km_between(unit.position, field)
    supplies = unit.supplies if picture.km_home(unit.position) else unit.stats.supply_tank
    needed = km / speed(unit) + _HOURS_OF_FIRE if km > _POSTED_KM else 0.0
    return unit.kind == "cannon" and supplies > needed
