"""How a bot moves its Tanks, Cannons and Artillery."""

import math

from scipy.cluster.hierarchy import fclusterdata

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.gunnery import fire_order
from game.games.kisarra.bots.picture import Picture, speed, worth
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.postures import Posture, Squad, bulk_of, march, wary_km
from game.games.kisarra.bots.strategy import choose_objective
from game.games.kisarra.bots.tactics import Choice, foes_near, weigh
from game.games.kisarra.rules.arrays import points_array
from game.games.kisarra.rules.designs import TANKS, TYPE_OF
from game.games.kisarra.rules.measures import HOURS_PER_TURN, Point
from game.games.kisarra.rules.minds.supply_runs import RESERVE
from game.games.kisarra.rules.orders import Guard, Move, Overwatch
from game.games.kisarra.rules.view import OwnUnit

_SQUAD_GAP_KM = 55.0
_MOST_SQUADS = 5
_STAND_OFF_KM = 35.0
_CHARGE_KM = 60.0
_LEASH_SHARE, _ONE_WAY_LEASH_SHARE = 0.36, 0.6
"""Of the distance that a full tank drives."""
_LAST_TURNS = 6


class Army:
    """The main squad makes for the objective, and the others join it or wait for it."""

    def __init__(self, picture: Picture, doctrine: Doctrine, units: Squad, aversion: float) -> None:
        self._picture, self._doctrine, self._aversion = picture, doctrine, aversion
        self.main, *self._others = _squads(units) if doctrine.reads_the_enemy else [units]
        self._goal = picture.firm_ground(choose_objective(picture, doctrine, self.main))
        if doctrine.keeps_formation:
            self._goal = _within_supply(picture, doctrine, self.main, self._goal)

    def choices(self) -> list[Choice]:
        """For the main squad, the best first."""
        return self._choices(self.main, self._goal)

    def deploy(self, plan: Plan, leading: Posture) -> None:
        picture, goal = self._picture, self._goal
        _deploy(picture, self._doctrine, plan, self.main, leading, "front")
        for number, squad in enumerate(self._others, start=1):
            rear = bulk_of(squad)
            ahead = picture.km_between(rear, goal) < picture.km_between(leading.front, goal)
            posture = self._choices(squad, rear if ahead else leading.front)[0].posture
            _deploy(picture, self._doctrine, plan, squad, posture, f"column {number}")

    def _choices(self, squad: Squad, goal: Point) -> list[Choice]:
        picture, doctrine = self._picture, self._doctrine
        if doctrine.reads_the_enemy and (foes := foes_near(picture, bulk_of(squad))):
            return weigh(picture, squad, goal, foes, self._aversion)
        km = wary_km(picture, squad, goal) if doctrine.keeps_formation else math.inf
        posture = march(picture, squad, goal, km, picture.rival_base)
        if not doctrine.reads_the_enemy:
            posture = posture._replace(zone_km=posture.zone_km + _CHARGE_KM / 2)
        return [Choice(posture, 0.0, 0.0)]


def _squads(army: Squad) -> list[Squad]:
    """Units that stand together, the strongest first. The last takes in any that are left over."""
    if len(army) == 1:
        return [army]
    places = points_array([unit.position for unit in army.values()])
    groups: dict[int, Squad] = {}
    for label, id_ in zip(fclusterdata(places, _SQUAD_GAP_KM, "distance"), army, strict=True):
        groups.setdefault(label, {})[id_] = army[id_]
    squads = sorted(groups.values(), key=lambda s: -worth(u for u in s.values() if u.supplies > 0))
    for extra in squads[_MOST_SQUADS:]:
        squads[_MOST_SQUADS - 1] |= extra
    return squads[:_MOST_SQUADS]


def _within_supply(picture: Picture, doctrine: Doctrine, squad: Squad, goal: Point) -> Point:
    """With no truck, the army goes only as far as it can still fight."""
    if math.dist(goal, picture.rival_base) < _STAND_OFF_KM:
        km = picture.km_home(goal) - _STAND_OFF_KM
        goal = picture.along_road(picture.home, goal, km)
    supplied = doctrine.reads_the_enemy and picture.own("supply_truck")
    if picture.turns_left <= _LAST_TURNS or supplied:
        return goal
    share = _ONE_WAY_LEASH_SHARE if doctrine.reads_the_enemy else _LEASH_SHARE
    ranges = sorted(unit.stats.speed * unit.stats.supply_tank for unit in squad.values())
    km = share * min(ranges[len(ranges) // 2], 500.0 if doctrine.reads_the_enemy else math.inf)
    return picture.along_road(picture.nearest_source(goal), goal, km)


def _deploy(
    picture: Picture, doctrine: Doctrine, plan: Plan, squad: Squad, posture: Posture, name: str
) -> None:
    battery = [id_ for id_, unit in squad.items() if TYPE_OF[unit.kind] == "artillery"]
    for id_, unit in squad.items():
        post = posture.posts[id_]
        if unit.kind in TANKS:
            if doctrine.reads_the_enemy and _goes_one_way(picture, unit, post):
                plan.order(id_, Move((post,)))
            else:
                plan.order(id_, Overwatch(post, plan.zone(name, posture.zone, posture.zone_km)))
        elif _has_targets(picture, unit) and not doctrine.reads_the_enemy:
            plan.order(id_, Guard(unit.position))
        elif TYPE_OF[unit.kind] == "cannon" and _must_refill(picture, doctrine, unit):
            plan.order(id_, Move((picture.nearest_source(unit.position),)))
        elif id_ in battery and doctrine.reads_the_enemy:
            plan.order(id_, fire_order(picture, unit, post, battery.index(id_) + 1))
        else:
            plan.order(id_, Guard(post))


def _goes_one_way(picture: Picture, tank: OwnUnit, post: Point) -> bool:
    """On Overwatch it would turn back for supplies, with too few turns left to return."""
    km = math.dist(tank.position, post) + picture.km_to_a_source(post)
    short = tank.supplies < km / speed(tank) + RESERVE + 1
    return short and picture.turns_left <= _LAST_TURNS - 2 and picture.km_home(tank.position) > 0


def _has_targets(picture: Picture, unit: OwnUnit) -> bool:
    stats = unit.stats
    return unit.supplies > 0 and any(
        foe.turns_ago < 0.1
        and stats.min_range <= math.dist(foe.position, unit.position) <= stats.max_range
        and foe.type != "scout_bike"
        for foe in picture.foes
    )


def _must_refill(picture: Picture, doctrine: Doctrine, unit: OwnUnit) -> bool:
    """A Cannon never leaves its post by itself, so its commander watches its supplies."""
    km = picture.km_to_a_source(unit.position)
    if not km or picture.turns_left <= _LAST_TURNS:
        return False
    spare = unit.supplies - km / speed(unit)
    if not doctrine.reads_the_enemy:
        return spare < HOURS_PER_TURN / 2
    quiet = not picture.guns_near(unit.position, 130, turns=1.5)
    return quiet and spare > 0 and unit.supplies < 1.6 * HOURS_PER_TURN
