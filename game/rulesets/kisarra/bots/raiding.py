"""Where a bot sends its Patrol Buggies."""

import math

from game.rulesets.kisarra.bots.army import Front
from game.rulesets.kisarra.bots.doctrine import Doctrine
from game.rulesets.kisarra.bots.picture import Foe, Picture, speed, worth
from game.rulesets.kisarra.bots.plan import Plan
from game.rulesets.kisarra.bots.strategy import enemy_diggings, own_diggings
from game.rulesets.kisarra.designs import TYPE_OF, kinds_of
from game.rulesets.kisarra.measures import Point, middle, offset
from game.rulesets.kisarra.orders import Overwatch, Patrol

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
    if not doctrine.weighs_odds:
        truce = picture.view.turn <= doctrine.truce_share * picture.view.turns
        ground = own_diggings(picture) if truce else enemy_diggings(picture)
        if not doctrine.raids:
            ground = middle([own_diggings(picture), ground])
        zone = plan.zone("raid", picture.firm_ground(ground), _RAID_KM)
        for id_ in buggies:
            plan.order(id_, Patrol(zone))
        return
    pack = list(buggies.values())
    reach_km = min(speed(unit) * (unit.stats.supply_tank - 8) / 2 for unit in pack)
    prey = _softest_prey(picture, worth(pack), middle([unit.position for unit in pack]), reach_km)
    has_army = bool(picture.own("tank", "cannon", "artillery"))
    for n, id_ in enumerate(buggies):
        if prey is not None:
            plan.order(id_, Patrol(plan.zone("raid", prey, _RAID_KM)))
        elif has_army:
            post = offset(middle([front.rear, front.point]), 137.5 * n, _POSTS_APART_KM)
            zone = front.cover(plan, "screen", _SCREEN_KM)
            plan.order(id_, Overwatch(picture.firm_ground(post), zone))
        else:
            post = own_diggings(picture)
            plan.order(id_, Overwatch(post, plan.zone("screen", post, _RAID_KM)))


def _softest_prey(picture: Picture, strength: float, pack: Point, reach_km: float) -> Point | None:
    def threat(foes: list[Foe]) -> float:
        return sum(foe.worth * _THREAT[TYPE_OF[foe.kind]] for foe in foes)

    prey = [f for f in picture.foes if f.turns_ago < 3 and TYPE_OF[f.kind] != "scout_bike"]
    prey.sort(key=lambda foe: math.dist(foe.position, pack) + 80 * foe.turns_ago)
    has_army = worth(picture.own("tank", "cannon", "artillery").values()) > 2 * strength
    if picture.view.bases.keys() & set(picture.rivals) and not has_army:
        prey.insert(min(len(prey), _PREY_WEIGHED - 1), Foe("harvester", picture.rival_base, 0, 0))
    for foe in prey[:_PREY_WEIGHED]:
        point = picture.firm_ground(foe.position)
        outrun = threat([f for f in picture.guns_near(point, 250) if f.kind in _BUGGIES]) > strength
        guarded = threat(picture.guns_near(point, _RAID_KM + 45, turns=3)) > 0.6 * strength
        if not guarded and not outrun and picture.km_to_a_source(point) < reach_km:
            return point
    return None
