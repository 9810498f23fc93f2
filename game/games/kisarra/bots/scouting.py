"""Where a bot sends its Scout Bikes."""

import math
from itertools import cycle, islice
from random import Random

import numpy as np
from scipy import ndimage

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import Picture, speed
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.postures import Posture
from game.games.kisarra.bots.prospects import turns_overdue
from game.games.kisarra.rules.arrays import Floats, Mask, centres, km_from
from game.games.kisarra.rules.measures import CELL_KM, HOURS_PER_TURN, Point, index_at
from game.games.kisarra.rules.orders import MAX_ROUTE_POINTS, Explore, Move
from game.games.kisarra.rules.ticks.ground import RING_SHARE, RING_WIDTH_KM
from game.games.kisarra.rules.view import OwnUnit

Scouts = dict[str, OwnUnit]

_STALE_TURNS, _FIELD_TURNS = 6, 22
_SPARE_HOURS = 8
_DODGING_HOURS = 10
"""More, while guns stand nearer to home than the scout does."""
_LEGS = 3
_MOST_EXPLORERS = 4
_CONTACT_KM, _ALERT_KM, _SAFE_KM = 170, 230, 62
_LONE_BEAT_KM, _FLANK_BEATS_KM = (-24.0, 24.0), [(-7.0, -52.5), (7.0, 52.5)]
"""How far to the side of the line a spotter turns, at each end of its beat."""
_FREE_TURNS, _DEEPEST_SHARE = 8, 1.6
_OVERDUE_TURNS = 2
_SURVEY_CELLS = 25
"""However few the cells where a field is due, together they count as so many."""


def send_scouts(
    picture: Picture, doctrine: Doctrine, plan: Plan, front: Posture | None, rng: Random
) -> None:
    scouts = picture.own("scout_bike")
    if doctrine.plans_ahead:
        _survey(picture, doctrine, plan, scouts, front, rng)
    if doctrine.reads_the_enemy and front:
        _spot(picture, doctrine, plan, scouts, front)
    _explore(picture, doctrine, plan, scouts, rng)


def _survey(
    picture: Picture,
    doctrine: Doctrine,
    plan: Plan,
    scouts: Scouts,
    front: Posture | None,
    rng: Random,
) -> None:
    """Takes one out of `scouts` to look where a Rich Field is due, unless a fight needs it."""
    fit = [id_ for id_, scout in scouts.items() if not _must_refill(picture, doctrine, scout)]
    if not fit or (len(scouts) <= 2 and front and picture.guns_near(front.front, _CONTACT_KM, 1)):
        return
    allowed = _safe_ground(picture, doctrine)
    overdue = np.minimum(turns_overdue(picture), _STALE_TURNS) * allowed
    if overdue.max() < _OVERDUE_TURNS:
        return
    points = centres(picture.size)
    due = points[overdue >= _OVERDUE_TURNS]
    id_ = min(fit, key=lambda id_: km_from(scouts[id_].position, due).mean())
    interest = overdue * max(1, _SURVEY_CELLS / np.count_nonzero(overdue))
    interest += 0.03 * np.minimum(picture.turns_unseen, _STALE_TURNS)
    interest += 1.5 * (picture.unseen & (km_from(picture.home, points) < 120))
    if route := _tour(picture, scouts[id_], interest, allowed, rng):
        plan.order(id_, Move(route))
        del scouts[id_]


def _spot(picture: Picture, doctrine: Doctrine, plan: Plan, scouts: Scouts, front: Posture) -> None:
    """Guns outrange their own sight, so this takes one or two out of `scouts` to go with them."""
    km = picture.km_home(front.front)
    fit = [
        id_
        for id_, scout in scouts.items()
        if picture.km_home(scout.position) == 0
        or scout.supplies > km / speed(scout) + HOURS_PER_TURN + _SPARE_HOURS / 2
    ]
    keen = doctrine.plans_ahead
    in_contact = picture.guns_near(front.front, *((_ALERT_KM, 6) if keen else (_CONTACT_KM, 3)))
    fewest_guns = (2 if in_contact else 4) - 2 * keen
    if len(front.posts) < fewest_guns or not (in_contact or len(scouts) > 1):
        return
    fit.sort(key=lambda id_: math.dist(scouts[id_].position, front.front))
    routes: list[tuple[Point, ...]]
    if not keen:
        routes = [(_lookout(picture, front, 0.0),)]
    elif in_contact and len(fit) > 1:
        # An enemy scout can drive off one, but seldom two that stand apart.
        routes = [_beat(picture, front, ends_km) for ends_km in _FLANK_BEATS_KM]
    else:
        routes = [_beat(picture, front, _LONE_BEAT_KM)]
    for id_, route in zip(fit, routes, strict=False):
        plan.order(id_, Move(route))
        del scouts[id_]


def _beat(picture: Picture, front: Posture, ends_km: tuple[float, float]) -> tuple[Point, ...]:
    """To and fro, since a scout that has reached its last point does not come back after a run."""
    ends = [_lookout(picture, front, km) for km in ends_km]
    return tuple(islice(cycle(ends), MAX_ROUTE_POINTS))


def _lookout(picture: Picture, front: Posture, aside_km: float) -> Point:
    """As far forward as is safe from the guns that are known."""
    guns = picture.guns_near(front.front, _CONTACT_KM, turns=3)
    for ahead_km in range(40, -30, -8):
        place = front.place(picture, ahead_km, aside_km)
        if all(math.dist(foe.position, place) > _SAFE_KM for foe in guns):
            break
    return place


def _explore(picture: Picture, doctrine: Doctrine, plan: Plan, scouts: Scouts, rng: Random) -> None:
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
    allowed = _safe_ground(picture, doctrine)
    for id_, scout in list(scouts.items())[:_MOST_EXPLORERS]:
        if _must_refill(picture, doctrine, scout):
            # An explorer this low heads home, and unlike a Move it skirts the enemy.
            plan.order(id_, Explore())
        elif route := _tour(picture, scout, interest, allowed, rng):
            plan.order(id_, Move(route))


def _safe_ground(picture: Picture, doctrine: Doctrine) -> Mask:
    safe, points = picture.open.copy(), centres(picture.size)
    for foe in picture.guns_near(picture.home, math.inf, turns=3.0):
        safe &= km_from(foe.position, points) >= _SAFE_KM
    if doctrine.plans_ahead and picture.view.turn > _FREE_TURNS:
        # Far behind the rival, a scout would use up its supplies in dodging its way home.
        rival_km = picture.km_home(picture.firm_ground(picture.rival_base))
        safe &= picture.km_to(picture.home) <= _DEEPEST_SHARE * rival_km
    return safe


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
