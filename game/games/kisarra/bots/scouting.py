"""Where a bot sends its Scout Bikes."""

import math
from random import Random

import numpy as np
from scipy import ndimage

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import Picture, speed
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.postures import Posture
from game.games.kisarra.rules.arrays import Floats, Mask, centres, km_from
from game.games.kisarra.rules.measures import CELL_KM, HOURS_PER_TURN, Point, index_at
from game.games.kisarra.rules.orders import Explore, Move
from game.games.kisarra.rules.ticks.ground import RING_SHARE, RING_WIDTH_KM
from game.games.kisarra.rules.view import OwnUnit

_STALE_TURNS, _FIELD_TURNS = 6, 22
_SPARE_HOURS = 8
_DODGING_HOURS = 10
"""More, while guns stand nearer to home than the scout does."""
_LEGS = 3
_MOST_EXPLORERS = 4
_CONTACT_KM, _SAFE_KM = 170, 62


def send_scouts(
    picture: Picture, doctrine: Doctrine, plan: Plan, front: Posture | None, rng: Random
) -> None:
    """Guns outrange their own sight, so a careful bot keeps one scout with them."""
    scouts = picture.own("scout_bike")
    if doctrine.reads_the_enemy and front:
        km = picture.km_home(front.front)
        fit = [
            id_
            for id_, scout in scouts.items()
            if picture.km_home(scout.position) == 0
            or scout.supplies > km / speed(scout) + HOURS_PER_TURN + _SPARE_HOURS / 2
        ]
        in_contact = picture.guns_near(front.front, _CONTACT_KM, turns=3)
        if fit and len(front.posts) > (1 if in_contact else 3) and (in_contact or len(scouts) > 1):
            spotter = min(fit, key=lambda id_: math.dist(scouts[id_].position, front.front))
            plan.order(spotter, Move((_lookout(picture, front),)))
            del scouts[spotter]
    _explore(picture, doctrine, plan, scouts, rng)


def _lookout(picture: Picture, front: Posture) -> Point:
    """As far forward as is safe from the guns that are known."""
    guns = picture.guns_near(front.front, _CONTACT_KM, turns=3)
    for ahead_km in range(40, -30, -8):
        place = front.place(picture, ahead_km)
        if all(math.dist(foe.position, place) > _SAFE_KM for foe in guns):
            break
    return place


def _explore(
    picture: Picture, doctrine: Doctrine, plan: Plan, scouts: dict[str, OwnUnit], rng: Random
) -> None:
    if not scouts:
        return
    points = centres(picture.size)
    interest = np.minimum(picture.turns_unseen, _STALE_TURNS) + _STALE_TURNS * picture.unseen
    interest *= 1 + 1.5 * (km_from(picture.rival_base, points) < 120)
    by_road = picture.km_to(picture.home) + picture.km_to(picture.firm_ground(picture.rival_base))
    interest *= 1 + (by_road < by_road.min() + 80)
    if picture.view.settings.rich_fields and picture.view.turn < _FIELD_TURNS:
        # Rich Fields come on a ring round each base, and only a new look finds them.
        ring_km = RING_SHARE * by_road.min()
        interest *= 1 + 2 * (np.abs(picture.km_to(picture.home) - ring_km) < RING_WIDTH_KM)
    interest *= 1 + 2 * (picture.unseen & (km_from(picture.home, points) < 120))
    risky = np.zeros(len(points), bool)
    for foe in picture.guns_near(picture.home, math.inf, turns=3.0):
        risky |= km_from(foe.position, points) < _SAFE_KM
    for id_, scout in list(scouts.items())[:_MOST_EXPLORERS]:
        if _must_refill(picture, doctrine, scout):
            # An explorer this low heads home, and unlike a Move it skirts the enemy.
            plan.order(id_, Explore())
        elif route := _tour(picture, scout, interest, picture.open & ~risky, rng):
            plan.order(id_, Move(route))


def _must_refill(picture: Picture, doctrine: Doctrine, scout: OwnUnit) -> bool:
    km = picture.km_between(scout.position, picture.home)
    spare = _SPARE_HOURS
    if doctrine.reads_the_enemy and picture.guns_near(picture.home, km):
        spare += _DODGING_HOURS
    return km > 0 and scout.supplies < km / speed(scout) + HOURS_PER_TURN + spare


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
