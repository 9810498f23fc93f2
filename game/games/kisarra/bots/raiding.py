"""Where a bot sends its Patrol Buggies."""

import math

from game.games.kisarra.bots.army import Front
from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import Foe, Picture, speed, worth
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.strategy import (
    contested_field,
    enemy_diggings,
    keeps_truce,
    own_diggings,
)
from game.games.kisarra.rules.designs import TYPE_OF, kinds_of
from game.games.kisarra.rules.measures import Point, middle, offset
from game.games.kisarra.rules.orders import Overwatch, Patrol
from game.games.kisarra.rules.view import OwnUnit

_RAID_KM, _SCREEN_KM = 50, 35
_POSTS_APART_KM = 20
_PREY_WEIGHED = 12
_BUGGIES = kinds_of("patrol_buggy")
_THREAT = {"tank": 1.6, "cannon": 1.0, "patrol_buggy": 1.0, "artillery": 0.1}
"""Per kg of the enemy, against Patrol Buggies."""


def send_buggies(picture: Picture, doctrine: Doctrine, plan: Plan, front: Front) -> None:
    buggies = picture.own("patrol_buggy")
    if not buggies:
        return
    if doctrine.weighs_odds:
        ground = _worth_a_raid(picture, list(buggies.values()))
    else:
        ground = _usual_ground(picture, doctrine)
    if ground is not None:
        patrol = Patrol(plan.zone("raid", ground, _RAID_KM))
        for id_ in buggies:
            plan.order(id_, patrol)
    elif picture.main_force():
        zone, hub = front.cover(plan, "screen", _SCREEN_KM), middle([front.rear, front.point])
        for n, id_ in enumerate(buggies):
            post = picture.firm_ground(offset(hub, 137.5 * n, _POSTS_APART_KM))
            plan.order(id_, Overwatch(post, zone))
    else:
        post = own_diggings(picture)
        watch = Overwatch(post, plan.zone("screen", post, _RAID_KM))
        for id_ in buggies:
            plan.order(id_, watch)


def _usual_ground(picture: Picture, doctrine: Doctrine) -> Point:
    ground = own_diggings(picture) if keeps_truce(picture, doctrine) else enemy_diggings(picture)
    if not doctrine.raids:
        ground = middle([own_diggings(picture), ground])
    return picture.firm_ground(ground)


def _worth_a_raid(picture: Picture, pack: list[OwnUnit]) -> Point | None:
    """Until it has seen an enemy gun, a pack with no prey probes the ground between the bases."""
    reach_km = min(speed(unit) * (unit.stats.supply_tank - 8) / 2 for unit in pack)
    prey = _softest_prey(picture, worth(pack), middle([unit.position for unit in pack]), reach_km)
    if prey is not None or picture.guns:
        return prey
    goal = contested_field(picture) or picture.rival_base
    return picture.along_road(picture.home, goal, reach_km)


def _softest_prey(picture: Picture, strength: float, pack: Point, reach_km: float) -> Point | None:
    def threat(foes: list[Foe]) -> float:
        return sum(foe.worth * _THREAT[TYPE_OF[foe.kind]] for foe in foes)

    prey = [f for f in picture.foes if f.turns_ago < 3 and TYPE_OF[f.kind] != "scout_bike"]
    prey.sort(key=lambda foe: math.dist(foe.position, pack) + 80 * foe.turns_ago)
    has_army = worth(picture.main_force().values()) > 2 * strength
    if picture.view.bases.keys() & set(picture.rivals) and not has_army:
        prey.insert(min(len(prey), _PREY_WEIGHED - 1), Foe("harvester", picture.rival_base, 0, 0))
    for foe in prey[:_PREY_WEIGHED]:
        point = picture.firm_ground(foe.position)
        outrun = threat([f for f in picture.guns_near(point, 250) if f.kind in _BUGGIES]) > strength
        guarded = threat(picture.guns_near(point, _RAID_KM + 45, turns=3)) > 0.6 * strength
        if not guarded and not outrun and picture.km_to_a_source(point) < reach_km:
            return point
    return None
