"""Where a bot's main force should be."""

import math

import numpy as np

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import Picture, worth
from game.games.kisarra.rules.arrays import centres, km_from
from game.games.kisarra.rules.designs import HARVESTERS, TYPE_OF
from game.games.kisarra.rules.measures import Point, between, middle
from game.games.kisarra.rules.view import OwnUnit

_HOME_GROUND_KM = 110
_RICH_KG_PER_RICHNESS = 130
_BATTERY_KM = 170
_ATTACK_ODDS = 1.4
_SMALLEST_ASSAULT_KG = 400


def choose_objective(picture: Picture, doctrine: Doctrine, army: list[OwnUnit]) -> Point:
    strength = worth(army)
    if intruders := slow_intruders(picture):
        return min(intruders, key=lambda point: math.dist(point, picture.home))
    if keeps_truce(picture, doctrine):
        return own_diggings(picture)
    if not doctrine.weighs_odds:
        if doctrine.keeps_formation and strength < _SMALLEST_ASSAULT_KG * 0.75:
            unopposed = None if picture.guns else contested_field(picture)
            return unopposed or own_diggings(picture)
        return enemy_diggings(picture)
    if army and (battery := exposed_battery(picture, middle([unit.position for unit in army]))):
        return battery

    def outmatches(point: Point, km: float, odds: float) -> bool:
        return strength > odds * sum(foe.worth for foe in picture.guns_near(point, km, turns=5))

    needs_frags = picture.me.frags < picture.me.collected + 80 * picture.turns_left
    odds = 1.0 if picture.turns_left < 12 else _ATTACK_ODDS
    field, prey = contested_field(picture), enemy_diggings(picture)
    can_contest = strength > _SMALLEST_ASSAULT_KG / 3 or not picture.guns
    if (
        needs_frags
        and strength > _SMALLEST_ASSAULT_KG
        and outmatches(picture.rival_base, 250, odds)
    ):
        nearer = math.dist(prey, picture.home) < math.dist(picture.rival_base, picture.home)
        return prey if nearer and math.dist(prey, picture.rival_base) > 100 else picture.rival_base
    if field and can_contest and outmatches(field, 130, 1.0):
        return field
    return own_diggings(picture)


def keeps_truce(picture: Picture, doctrine: Doctrine) -> bool:
    return picture.view.turn <= doctrine.truce_share * picture.view.turns


def slow_intruders(picture: Picture) -> list[Point]:
    """The enemies on home ground that the main force can catch."""
    guns = picture.guns_near(picture.home, _HOME_GROUND_KM, turns=0.6)
    return [foe.position for foe in guns if TYPE_OF[foe.kind] != "patrol_buggy"]


def exposed_battery(picture: Picture, near: Point) -> Point | None:
    """Enemy Artillery with little guard. It is safer to rush than to stand under."""
    guns = picture.guns_near(near, _BATTERY_KM, turns=3)
    battery = [foe for foe in guns if TYPE_OF[foe.kind] == "artillery"]
    if 2 * sum(foe.worth for foe in battery) <= sum(foe.worth for foe in guns):
        return None
    return min(battery, key=lambda foe: foe.turns_ago).position


def own_diggings(picture: Picture) -> Point:
    """Between the base and the best ground near it, where a gun covers both."""
    near = km_from(picture.home, centres(picture.size)) < _HOME_GROUND_KM
    richest = picture.point_of((picture.riches * (near & picture.open)).argmax())
    return picture.firm_ground(between(picture.home, richest, 0.6))


def enemy_diggings(picture: Picture) -> Point:
    harvesters = [foe for foe in picture.foes if foe.kind in HARVESTERS and foe.turns_ago < 4]
    if not harvesters:
        return picture.rival_base
    nearest = min(harvesters, key=lambda f: math.dist(f.position, picture.home) + 60 * f.turns_ago)
    return nearest.position


def contested_field(picture: Picture) -> Point | None:
    """The best known field that is neither side's home deposit."""
    points = centres(picture.size)
    neutral = (km_from(picture.home, points) > 95) & (km_from(picture.rival_base, points) > 95)
    rich = picture.riches > _RICH_KG_PER_RICHNESS * picture.view.settings.richness
    fields = np.flatnonzero(neutral & rich & picture.open)
    if not len(fields):
        return None
    merit = picture.riches[fields] / (picture.km_to(picture.home)[fields] + 100)
    return picture.point_of(fields[merit.argmax()])
