"""Where a bot sends its Scout Bikes."""

import math
from random import Random

import numpy as np
from scipy import ndimage

from game.games.kisarra.bots.picture import Picture, speed
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.rules.arrays import Floats, Mask, centres, km_from
from game.games.kisarra.rules.measures import CELL_KM, HOURS_PER_TURN, Point, index_at
from game.games.kisarra.rules.orders import Move
from game.games.kisarra.rules.view import OwnUnit

_STALE_TURNS = 8
_SPARE_HOURS = 8
_LEGS = 3
_MOST_EXPLORERS = 4


def explore(picture: Picture, plan: Plan, scouts: dict[str, OwnUnit], rng: Random) -> None:
    if not scouts:
        return
    points = centres(picture.size)
    interest = np.minimum(picture.turns_unseen, _STALE_TURNS) + _STALE_TURNS * picture.unseen
    interest *= 1 + 1.5 * (km_from(picture.rival_base, points) < 120)
    interest *= 1 + 2 * (picture.unseen & (km_from(picture.home, points) < 120))
    risky = np.zeros(len(points), bool)
    for foe in picture.guns_near(picture.home, math.inf, turns=1.0):
        risky |= km_from(foe.position, points) < 60
    for id_, scout in list(scouts.items())[:_MOST_EXPLORERS]:
        if must_refill(picture, scout):
            plan.order(id_, Move((picture.home,)))
        elif route := _tour(picture, scout, interest, picture.open & ~risky, rng):
            plan.order(id_, Move(route))


def must_refill(picture: Picture, scout: OwnUnit) -> bool:
    km = picture.km_between(scout.position, picture.home)
    return km > 0 and scout.supplies < km / speed(scout) + HOURS_PER_TURN + _SPARE_HOURS


def _tour(
    picture: Picture, scout: OwnUnit, interest: Floats, allowed: Mask, rng: Random
) -> tuple[Point, ...]:
    """Takes what it will see out of `interest`, so that the next scout looks elsewhere."""
    size, points = picture.size, centres(picture.size)
    window = 2 * max(1, int(0.8 * scout.stats.sight / CELL_KM)) + 1
    supplies = scout.supplies or scout.stats.supply_tank
    km_left = (supplies - _SPARE_HOURS) * speed(scout)
    route: list[Point] = []
    here, driven = scout.position, 0.0
    while len(route) < _LEGS and driven < HOURS_PER_TURN * speed(scout):
        km = picture.km_to(here)
        gain = ndimage.uniform_filter(interest.reshape(size, size), window, mode="constant").ravel()
        fits = allowed & (km > 2 * CELL_KM) & (driven + km + picture.km_to(picture.home) < km_left)
        if not fits.any():
            return (*route, picture.home)
        merit = np.where(fits, gain / (np.where(fits, km, 0) + 150), -1)
        here = picture.point_of(
            rng.choice(np.flatnonzero(merit >= merit.max() - abs(merit.max()) / 20))
        )
        driven += km[index_at(here, size)]
        interest[km_from(here, points) <= scout.stats.sight] = 0
        route.append(here)
    return tuple(route)
