"""The scripted players behind Kisarra's plans, with a sharp player's care for detail."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

import numpy as np

from game.games.kisarra.bots.picture import Foe, Picture, worth
from game.games.kisarra.bots.plan import Plan as Draft
from game.games.kisarra.rules.designs import HARVESTERS, KINDS, TANKS, TYPE_OF, Kind
from game.games.kisarra.rules.measures import Point, bearing, centre, middle, offset
from game.games.kisarra.rules.orders import (
    Explore,
    Feed,
    Guard,
    Move,
    Orders,
    Overwatch,
    Patrol,
)
from game.games.kisarra.rules.projects import DESIGN_OF, Project, unfound
from game.games.kisarra.rules.research import Work
from game.games.kisarra.rules.view import OwnUnit, View

_FREE_PROTOTYPES: tuple[Project, ...] = ("tank", "cannon", "patrol_buggy", "artillery")
_STAND_OFF_KM = {"tank": 10.0, "cannon": 40.0, "artillery": 80.0}
_ARMS: tuple[Kind, ...] = ("patrol_buggy", "tank", "cannon", "artillery")


@dataclass
class Script:
    """Builds Harvesters, then one army, which waits at a post until it is time to attack."""

    mix: Mapping[Kind, float]
    harvesters: int
    muster_kg: float = 0.0
    attack_turn: int = 0
    post: float = 0.15
    """How far along the road to the rival the army waits."""
    banking_turns: int = 8
    """For this many last turns it builds nothing."""
    bound_km: float = 100.0
    picky: bool = False
    """Its Buggies go only for Harvesters that have no guard."""
    studies: tuple[Project, ...] = ()
    """What it researches once it has the designs of its mix."""
    attacking: bool = False

    def __call__(self, view: View, rng: Random) -> Orders:
        picture = Picture(view)
        draft, army = Draft(picture), picture.own(*_ARMS)
        strength = worth(army.values())
        ready = strength >= self.muster_kg or picture.turns_left <= 7
        self.attacking = (ready and view.turn >= self.attack_turn) or (
            self.attacking and strength > self.muster_kg / 3
        )
        slow = picture.main_force()
        goal, front = self._goal(picture), picture.home
        if slow:
            front = self._advance(picture, draft, slow, goal)
        self._send_buggies(picture, draft, goal)
        self._send_helpers(picture, draft, front, goal)
        return Orders(
            units=draft.units,
            zones=draft.zone_changes(),
            build=self._build(picture),
            research=self._research(picture),
        )

    def _goal(self, picture: Picture) -> Point:
        if intruders := picture.guns_near(picture.home, 110, turns=0.5):
            return min(intruders, key=lambda foe: math.dist(foe.position, picture.home)).position
        if self.attacking:
            prey = _harvesters_seen(picture)
            return prey[0].position if prey else picture.rival_base
        fields = [centre(cell) for cell in picture.view.rich_fields]
        if self.post > 0.4 and fields:
            return min(fields, key=picture.km_home)
        km = min(picture.km_home(picture.firm_ground(picture.rival_base)), 400)
        return picture.along_road(picture.home, picture.rival_base, self.post * km)

    def _advance(
        self, picture: Picture, draft: Draft, slow: dict[str, OwnUnit], goal: Point
    ) -> Point:
        """Guns that have a target stay put. The rest go on together."""
        goal = picture.firm_ground(goal)
        places = sorted((u.position for u in slow.values()), key=lambda at: math.dist(at, goal))
        lead = places[(len(places) - 1) // 2]
        front = picture.along_road(lead, goal, self.bound_km)
        seen = [foe for foe in picture.foes if foe.turns_ago < 1 and foe.type != "scout_bike"]
        foe = min(seen, key=lambda foe: math.dist(foe.position, lead), default=None)
        zone = draft.zone("front", middle([lead, front]), 55 + math.dist(lead, front) / 2)
        for n, (id_, unit) in enumerate(slow.items()):
            type_, post = TYPE_OF[unit.kind], offset(front, 137.5 * n, 7 * math.sqrt(n))
            if foe and self.attacking and math.dist(foe.position, lead) < self.bound_km + 40:
                back = bearing(foe.position, lead) + 14 * (n % 7 - 3)
                post = offset(foe.position, back, _STAND_OFF_KM[type_])
            post = picture.firm_ground(post)
            if type_ == "tank":
                draft.order(id_, Overwatch(post, zone))
            elif _can_fire(unit, seen) or math.dist(unit.position, post) < 20:
                draft.order(id_, Guard(unit.position))
            else:
                draft.order(id_, Guard(post))
        return front

    def _send_buggies(self, picture: Picture, draft: Draft, goal: Point) -> None:
        buggies, prey = picture.own("patrol_buggy"), _harvesters_seen(picture)
        if not buggies:
            return
        raiding = self.attacking and "patrol_buggy" in self.mix
        if self.picky and raiding and prey:
            guns = [picture.guns_near(foe.position, 80, turns=4) for foe in prey]
            goal = prey[min(range(len(prey)), key=lambda n: len(guns[n]))].position
        ground = picture.along_road(picture.home, picture.firm_ground(goal), 390 if raiding else 70)
        targets = "harvesters" if self.picky and raiding else "any"
        for id_ in buggies:
            draft.order(id_, Patrol(draft.zone("raid", ground, 55), targets))

    def _send_helpers(self, picture: Picture, draft: Draft, front: Point, goal: Point) -> None:
        spots = len(picture.own("cannon", "artillery")) > 2
        for n, (id_, scout) in enumerate(picture.own("scout_bike").items()):
            if n == 1 and spots and scout.supplies > 22:
                ahead = offset(front, bearing(front, picture.rival_base), 15)
                draft.order(id_, Move((picture.firm_ground(ahead),)))
            elif n == 1 and spots:
                draft.order(id_, Move((picture.home,)))
            else:
                draft.order(id_, Explore())
        behind = picture.along_road(front, picture.home, 30)
        for id_, truck in picture.own("supply_truck").items():
            if not isinstance(truck.order, Feed) or math.dist(truck.order.point, behind) > 20:
                draft.order(id_, Feed(behind))

    def _build(self, picture: Picture) -> dict[Kind, int]:
        me, build = picture.me, Counter[Kind]()
        best = {TYPE_OF[kind]: kind for kind in KINDS if kind in me.designs}
        count = Counter(TYPE_OF[unit.kind] for unit in picture.units.values())
        mix, purse = [type_ for type_ in self.mix if type_ in best], me.stock
        while picture.turns_left > self.banking_turns:
            slow = count["tank"] + count["cannon"] + count["artillery"]
            wanted: dict[Kind, int] = {
                "harvester": self.harvesters if picture.turns_left > 12 else 0,
                "scout_bike": 2 if picture.view.turn > 5 else 0,
                "supply_truck": slow // 4 if self.attacking else 0,
            }
            short = [type_ for type_, n in wanted.items() if type_ in best and count[type_] < n]
            short += sorted(mix, key=lambda type_: (count[type_] + 1) / (self.mix[type_] + 1e-6))
            # Waiting for a design, it buys Harvesters rather than hoard.
            type_ = short[0] if short else "harvester"
            if type_ not in best or (not short and purse < 250):
                break
            purse -= me.designs[best[type_]].cost + 1
            if purse < 0:
                break
            build[best[type_]] += 1
            count[type_] += 1
        return dict(build)

    def _research(self, picture: Picture) -> Work | None:
        me = picture.me
        needed = [project for project, kind in DESIGN_OF.items() if kind in self.mix]
        for wishes in (["scout_bike"], needed, self.studies, [*_FREE_PROTOTYPES, "supply_truck"]):
            if ready := [project for project in me.found if project in wishes]:
                return ready[0]
            if any(project in wishes for project in unfound(me.found, me.completed)):
                return "brainstorm"
        return None


class Camper(Script):
    """Parks its guns by the rival's base, where every Harvester must unload."""

    def _goal(self, picture: Picture) -> Point:
        if not self.attacking:
            return super()._goal(picture)
        return picture.along_road(picture.firm_ground(picture.rival_base), picture.home, 35)


class Squatter(Script):
    """Shares its guns among the Rich Fields between the bases."""

    def _advance(
        self, picture: Picture, draft: Draft, slow: dict[str, OwnUnit], goal: Point
    ) -> Point:
        fields = [centre(cell) for cell in picture.view.rich_fields]
        posts = [field for field in fields if not picture.is_behind_home(field)][:2] or [goal]
        for id_, unit in slow.items():
            post = offset(posts[unit.serial % len(posts)], 137.5 * unit.serial, 22)
            post = picture.firm_ground(post)
            draft.order(id_, Move((post,)) if unit.kind in TANKS else Guard(post))
        return posts[0]


@dataclass
class Vanisher(Script):
    """Takes what frags it can, and then hides all it has, so that the rival gets none."""

    hiding_turn: int = 20

    def __call__(self, view: View, rng: Random) -> Orders:
        if view.turn < self.hiding_turn:
            return super().__call__(view, rng)
        picture = Picture(view)
        draft, km_home = Draft(picture), picture.km_to(picture.home)
        remote = np.where(km_home < 220, picture.km_to(picture.firm_ground(picture.rival_base)), 0)
        hideout = picture.point_of(remote.argmax())
        banked = picture.me.collected > picture.me.frags
        for id_, unit in picture.units.items():
            if banked or unit.kind not in HARVESTERS:
                draft.order(id_, Move((hideout,)))
        return Orders(units=draft.units)


def _harvesters_seen(picture: Picture) -> list[Foe]:
    prey = [foe for foe in picture.foes if foe.type == "harvester" and foe.turns_ago < 4]
    return sorted(prey, key=lambda foe: picture.km_home(foe.position) + 40 * foe.turns_ago)


def _can_fire(gun: OwnUnit, foes: list[Foe]) -> bool:
    nearest, farthest = gun.stats.min_range, gun.stats.max_range
    return any(nearest <= math.dist(gun.position, foe.position) <= farthest for foe in foes)
