"""Where a bot sends its Patrol Buggies."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.estimates import unseen_army_kg
from game.games.kisarra.bots.picture import Foe, Picture, speed, worth, worth_of
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.postures import Posture
from game.games.kisarra.bots.strategy import (
    contested_fields,
    enemy_diggings,
    keeps_truce,
    own_diggings,
)
from game.games.kisarra.rules.designs import ARMED, Kind
from game.games.kisarra.rules.measures import Point, between, index_at, middle, offset
from game.games.kisarra.rules.orders import Overwatch, Patrol, Targets
from game.games.kisarra.rules.view import OwnUnit

_RAID_KM, _RELIEF_KM = 45, 150
_POSTS_APART_KM = 18
_PREY_WEIGHED = 16
_LEAST_HOURS_THERE = 4
_THREAT: dict[Kind, float] = {"tank": 2.0, "cannon": 1.4, "patrol_buggy": 1.0, "artillery": 0.1}
"""Per kg of the enemy, against Patrol Buggies."""
_REACH_KM: dict[Kind, float] = {"tank": 80, "cannon": 95, "patrol_buggy": 170, "artillery": 90}
"""From the middle of a raid, how far off a gun of each type can spoil it."""


class _Raid(NamedTuple):
    ground: Point
    targets: Targets = "any"


def send_buggies(picture: Picture, doctrine: Doctrine, plan: Plan, front: Posture | None) -> None:
    buggies = picture.own("patrol_buggy")
    if not buggies:
        return
    if doctrine.reads_the_enemy:
        raid = _best_raid(picture, list(buggies.values()))
    else:
        raid = _Raid(_usual_ground(picture, doctrine))
    if raid is not None:
        patrol = Patrol(plan.zone("raid", raid.ground, _RAID_KM), raid.targets)
        for id_ in buggies:
            plan.order(id_, patrol)
        return
    if front is None:
        hub = own_diggings(picture)
        zone = plan.zone("screen", hub, _RAID_KM)
    else:
        hub, zone = front.place(picture, -20), plan.zone("screen", front.zone, front.zone_km)
    for n, id_ in enumerate(buggies):
        post = picture.firm_ground(offset(hub, 137.5 * n, _POSTS_APART_KM))
        plan.order(id_, Overwatch(post, zone))


def easy_prey_kg(picture: Picture) -> float:
    """The worth of the units lately seen with no guard, within a new Buggy's reach."""
    stats = picture.view.catalogue["patrol_buggy"]
    reach_km = stats.speed * (stats.supply_tank - 2 - _LEAST_HOURS_THERE) / 2
    return worth_of(
        foe
        for foe in _prey(picture)
        if foe.type != "patrol_buggy"
        and picture.km_to_a_source(foe.position) < reach_km
        and _risk(picture, foe.position) < 90
    )


def _usual_ground(picture: Picture, doctrine: Doctrine) -> Point:
    ground = own_diggings(picture) if keeps_truce(picture, doctrine) else enemy_diggings(picture)
    if not doctrine.raids:
        ground = middle([own_diggings(picture), ground])
    return picture.firm_ground(ground)


def _prey(picture: Picture) -> list[Foe]:
    soft = [f for f in picture.foes if f.type not in ("scout_bike", "tank", "cannon")]
    fresh = [f for f in soft if f.turns_ago < (1 if f.type == "patrol_buggy" else 4)]
    fresh.sort(key=lambda foe: math.dist(foe.position, picture.home) + 60 * foe.turns_ago)
    return fresh[:_PREY_WEIGHED]


def _guards(picture: Picture, point: Point) -> list[Foe]:
    return [
        foe
        for foe in picture.guns
        if foe.turns_ago < 6 and math.dist(foe.position, point) < _REACH_KM[foe.type]
    ]


def _risk(picture: Picture, point: Point) -> float:
    """From its guards, from guns that could come up during the raid, and from any unseen."""
    near = [f for f in picture.guns_near(point, _RELIEF_KM, turns=6) if f.type != "artillery"]
    stale = min(1.0, picture.turns_unseen[index_at(point, picture.size)] / 3)
    unseen = (0.15 + 0.35 * stale) * unseen_army_kg(picture)
    return max(_threat(_guards(picture, point)), 0.6 * _threat(near)) + float(unseen)


def _threat(guns: Iterable[Foe]) -> float:
    return sum(foe.worth * _THREAT[foe.type] for foe in guns)


def _best_raid(picture: Picture, pack: list[OwnUnit]) -> _Raid | None:
    """Until it has seen an enemy gun, a pack with no prey probes the ground between the bases."""
    strength, hub, prey = worth(pack), middle([u.position for u in pack]), _prey(picture)
    reach_km = max(speed(u) * (u.stats.supply_tank - 2 - _LEAST_HOURS_THERE) / 2 for u in pack)
    raids = []
    for foe in prey:
        ground = picture.firm_ground(foe.position)
        guards, km = _guards(picture, ground), picture.km_to_a_source(ground)
        helpers = picture.main_force().values()
        help_kg = worth(unit for unit in helpers if math.dist(unit.position, ground) < _RAID_KM)
        if km > reach_km or _risk(picture, ground) > 0.7 * (strength + help_kg):
            continue
        herd = [f for f in prey if math.dist(f.position, ground) < _RAID_KM]
        gain = sum(f.worth * (1.5 if f.kind in ARMED else 1) / (1 + f.turns_ago / 2) for f in herd)
        # On `any`, Buggies turn aside for whatever they see on the way, Tanks included.
        targets: Targets = "harvesters" if foe.type == "harvester" and not guards else "any"
        if foe.type == "artillery" and _threat(guards) < 0.3 * strength:
            targets = "artillery"
        raids.append((gain / (km + math.dist(hub, ground) / 2 + 150), _Raid(ground, targets)))
    for _, raid in sorted(raids, reverse=True):
        if _threat(_on_the_road(picture, picture.firm_ground(hub), raid.ground)) < 0.8 * strength:
            return raid
    if picture.guns:
        return None
    goal = next(iter(contested_fields(picture, picture.home)), picture.rival_base)
    return _Raid(picture.along_road(picture.home, goal, reach_km), "harvesters")


def _on_the_road(picture: Picture, start: Point, goal: Point) -> list[Foe]:
    """The Tanks and Cannons that can fire on the way there."""
    road = [start]
    for bend in picture.roads.plan(start, goal):
        last, steps = road[-1], max(1, round(math.dist(road[-1], bend) / 25))
        road += [between(last, bend, (n + 1) / steps) for n in range(steps)]
    return [
        foe
        for foe in picture.guns
        if foe.type in ("tank", "cannon")
        and foe.turns_ago < 4
        and min(math.dist(foe.position, at) for at in road[2:] or road)
        < picture.view.catalogue[foe.kind].max_range + 10
    ]
