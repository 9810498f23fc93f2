"""The ways in which a squad of Tanks, Cannons and Artillery can spend a turn."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.games.kisarra.bots.estimates import rival_army_kg
from game.games.kisarra.bots.picture import MAIN_FORCE, Foe, Picture, speed, worth, worth_of
from game.games.kisarra.rules.arrays import km_from
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind
from game.games.kisarra.rules.measures import (
    HOURS_PER_TURN,
    Point,
    bearing,
    middle,
    offset,
    turn_between,
)
from game.games.kisarra.rules.view import OwnUnit

Squad = dict[str, OwnUnit]

_KM_AHEAD: dict[Kind, float] = {"tank": 14.0, "cannon": 0.0, "artillery": -28.0}
_KM_APART = 11.0
"""A Buggy too close for one Cannon to hit is then far enough from the next."""
_SHELLING_TURN = 15
"""From then on a rival is likely to have Artillery, seen or not."""
_BEHIND_HOME_KM = 45.0
"""An army that gave more ground than this would leave the base and the Harvesters to the enemy."""
_ABREAST = 5
_SETTLED_KM = 14.0
_STRAGGLING_KM = 50.0
_SCREEN_KM, _CHARGE_KM = 38.0, 65.0
_OUT_OF_RANGE_KM = 15.0
"""Beyond a design's usual range, since the enemy's may have rolled higher."""
_LAST_HOURS_OF_FIRE = 4.0
_AMBUSH_KG, _AMBUSH_SHARE, _AMBUSH_KM, _DARK_TURNS = 150.0, 0.25, 45.0, 0.7


class Posture(NamedTuple):
    name: str
    posts: dict[str, Point]
    front: Point
    facing: float
    zone: Point
    zone_km: float
    """Tanks leave their posts for any enemy this near to `zone`."""

    def place(self, picture: Picture, ahead_km: float, aside_km: float = 0.0) -> Point:
        ahead = offset(self.front, self.facing, ahead_km)
        return picture.firm_ground(offset(ahead, self.facing + 90, aside_km))


def bulk_of(squad: Squad) -> Point:
    """Where its most central unit stands."""
    hub = middle([unit.position for unit in squad.values()])
    return min((unit.position for unit in squad.values()), key=lambda at: math.dist(at, hub))


def bound_km(squad: Squad) -> float:
    """How far it can go in a turn and still be ready to fire. Cripples are left to follow."""
    return 0.9 * HOURS_PER_TURN * min(unit.stats.speed for unit in squad.values())


def wary_km(picture: Picture, squad: Squad, goal: Point) -> float:
    """A gun cannot fire as it drives, so it takes short bounds where others may lie in wait."""
    km = bound_km(squad)
    if not picture.judgement.minds_the_fog:
        return km
    hidden_kg = rival_army_kg(picture) - worth_of(foe for foe in picture.guns if foe.turns_ago < 1)
    if hidden_kg < max(_AMBUSH_KG, _AMBUSH_SHARE * worth(squad.values())):
        return km
    dark = picture.dark_ground(_DARK_TURNS)
    for share in (1.0, 0.75):
        front = picture.along_road(bulk_of(squad), goal, share * km)
        own_half = picture.km_to_the_rival(front) > picture.km_home(front)
        if own_half or not (km_from(front, dark) < _AMBUSH_KM).any():
            return share * km
    return km / 2


def march(picture: Picture, squad: Squad, goal: Point, km: float, threat: Point) -> Posture:
    """Along the road, to stand in line facing the threat. The zone covers the whole way."""
    rear = bulk_of(squad)
    front = picture.along_road(rear, goal, km)
    facing = bearing(front, threat)

    def post(unit: OwnUnit, aside_km: float, back_km: float) -> Point:
        ahead = offset(front, facing, _KM_AHEAD[TYPE_OF[unit.kind]] - back_km)
        return offset(ahead, facing + 90, aside_km)

    posts = _form(picture, squad, front, facing, post)
    zone_km = _SCREEN_KM + math.dist(rear, front) / 2
    return Posture("march", posts, front, facing, middle([rear, front]), zone_km)


def options(picture: Picture, squad: Squad, goal: Point, foes: list[Foe]) -> Iterator[Posture]:
    """`foes` come nearest first."""
    rear, bound = bulk_of(squad), bound_km(squad)
    guns = [foe for foe in foes if foe.kind in ARMED]
    threat = (guns or foes)[0].position
    line = march(picture, squad, rear, 0.0, threat)
    yield (held := _hold(squad, rear, line))
    yield held._replace(name="sally", zone_km=2 * _SCREEN_KM)
    if picture.judgement.minds_the_fog:
        yield line._replace(name="open")
    ahead_km = wary_km(picture, squad, goal)
    for share in (1.0, 0.6, 0.3):
        yield march(picture, squad, goal, share * ahead_km, threat)
    if guns:
        refuge = _refuge(picture, rear, threat, bound)
        for share in (1.0, 0.45):
            away = march(picture, squad, refuge, share * bound, threat)
            yield away._replace(name="withdraw", zone=away.front, zone_km=_SCREEN_KM / 2)
    soft = [foe for foe in foes if foe.type in ("artillery", "harvester")]
    battery = [foe for foe in guns if foe.type == "artillery" and picture.judgement.bombards]
    for focus in dict.fromkeys([*guns[:1], *soft[:1], *battery[:1]]):
        if focus.turns_ago < 2:
            yield from _attacks(picture, squad, focus)


def _refuge(picture: Picture, rear: Point, threat: Point, km: float) -> Point:
    """Home, unless the squad is there already or the enemy is nearer to it."""
    home = picture.home
    if math.dist(threat, home) >= math.dist(rear, home) >= 30:
        return home
    away = picture.firm_ground(offset(rear, bearing(threat, rear), km))
    if picture.judgement.plays_to_win and math.dist(away, home) > _BEHIND_HOME_KM:
        return picture.firm_ground(offset(home, bearing(home, away), _BEHIND_HOME_KM))
    return away


def _hold(squad: Squad, rear: Point, line: Posture) -> Posture:
    posts = {
        id_: unit.position if math.dist(unit.position, rear) < _STRAGGLING_KM else line.posts[id_]
        for id_, unit in squad.items()
    }
    return line._replace(name="hold", posts=posts)


def _attacks(picture: Picture, squad: Squad, focus: Foe) -> Iterator[Posture]:
    """On an arc round the foe: out of its reach, at the edge of one's own, or closing in."""
    view, target = picture.view, focus.position
    back = bearing(target, bulk_of(squad))
    safe_km = max(view.catalogue["cannon"].max_range, view.ranges.get("cannon", 0.0))
    safe_km += _OUT_OF_RANGE_KM
    cannons = [u.stats.max_range for u in squad.values() if TYPE_OF[u.kind] == "cannon"]
    line_km = min(cannons, default=view.catalogue["cannon"].max_range) - 4

    def arc(
        name: str,
        km: Callable[[OwnUnit], float],
        front_km: float,
        zone_km: float,
        far: bool = False,
    ) -> Posture:
        # Cannons that only screen a battery need not close up to be in range.
        screens = picture.judgement.minds_the_fog and name in ("shell", "bombard")

        def post(unit: OwnUnit, aside_km: float, back_km: float) -> Point:
            radius = km(unit)
            if TYPE_OF[unit.kind] == "artillery":
                radius = min(unit.stats.max_range - 5, math.inf if far else safe_km + 12)
            swing = math.degrees(aside_km / max(radius, 20.0))
            return offset(target, back - swing, radius + back_km / (1.2 if screens else 3))

        front = picture.firm_ground(offset(target, back, front_km))
        posts = _form(picture, squad, front, back + 180, post, settled_km=4.0)
        zone = target if zone_km == _CHARGE_KM else front
        return Posture(name, posts, front, back + 180, zone, zone_km)

    def at_range(unit: OwnUnit) -> float:
        return unit.stats.max_range - 4 if TYPE_OF[unit.kind] == "cannon" else line_km - 10

    def outranging(unit: OwnUnit) -> float:
        return unit.stats.max_range - 2 if TYPE_OF[unit.kind] == "cannon" else safe_km

    def sniping(unit: OwnUnit) -> float:
        return outranging(unit) if unit.kind == "long_range_cannon" else safe_km + _KM_APART

    if battery := [u.stats.max_range for u in squad.values() if TYPE_OF[u.kind] == "artillery"]:
        yield arc("shell", lambda unit: safe_km, safe_km, _SCREEN_KM / 2)
        if picture.judgement.bombards:
            screen_km = max(safe_km, min(battery) - 20)
            yield arc("bombard", lambda unit: screen_km, screen_km, _SCREEN_KM / 2, far=True)
    if cannons:
        yield arc("outrange", outranging, max(cannons), _SCREEN_KM / 2)
        if picture.judgement.bombards and any(
            u.kind == "long_range_cannon" for u in squad.values()
        ):
            yield arc("snipe", sniping, max(cannons), _SCREEN_KM / 4)
        yield arc("engage", at_range, line_km, _SCREEN_KM / 1.5)
    close = min(line_km, 32.0)
    yield arc(
        "assault", lambda u: close if TYPE_OF[u.kind] == "cannon" else 12.0, close, _CHARGE_KM
    )


def _form(
    picture: Picture,
    squad: Squad,
    front: Point,
    facing: float,
    post: Callable[[OwnUnit, float, float], Point],
    settled_km: float = _SETTLED_KM,
) -> dict[str, Point]:
    """Units keep their order from left to right, so that none crosses the line."""
    shelled = any(foe.type == "artillery" for foe in picture.guns_near(front, 200, turns=3))
    shelled |= picture.judgement.minds_the_fog and picture.view.turn >= _SHELLING_TURN
    apart = picture.judgement.km_apart_under_shells if shelled else _KM_APART

    def aside_km(id_: str) -> float:
        at = squad[id_].position
        return math.dist(front, at) * math.sin(
            math.radians(turn_between(facing, bearing(front, at)))
        )

    posts = {}
    for type_ in MAIN_FORCE:
        ids = sorted((id_ for id_ in squad if TYPE_OF[squad[id_].kind] == type_), key=aside_km)
        ranks = min(3, math.ceil(len(ids) / _ABREAST))
        for n, id_ in enumerate(ids):
            unit, files = squad[id_], math.ceil(len(ids) / ranks)
            aside = apart * min(1, 9 / files) * (n // ranks - (files - 1) / 2)
            place = picture.firm_ground(post(unit, aside, apart * (n % ranks)))
            if picture.km_home(place) > picture.km_home(front) + 90:
                place = picture.firm_ground(front)  # It would be across a mountain.
            near = math.dist(unit.position, place) < settled_km
            posts[id_] = unit.position if near else _within_supplies(picture, unit, place)
    return posts


def _within_supplies(picture: Picture, unit: OwnUnit, post: Point) -> Point:
    """A Cannon never turns back by itself, and an Artillery would before it had fired."""
    if TYPE_OF[unit.kind] == "artillery" and not picture.is_fed(unit.position):
        km = (unit.stats.supply_tank - 2 * _LAST_HOURS_OF_FIRE) * speed(unit) / 2
        return picture.along_road(picture.nearest_source(post), post, km)
    km = math.dist(unit.position, post)
    spare_km = (unit.supplies - _LAST_HOURS_OF_FIRE) * speed(unit)
    gets_home = picture.km_home(post) < picture.km_home(unit.position) < unit.supplies * speed(unit)
    refills = picture.km_home(unit.position) == 0 or picture.is_fed(unit.position)
    if TYPE_OF[unit.kind] != "cannon" or km <= spare_km or gets_home or refills:
        return post
    return picture.along_road(unit.position, post, spare_km)
