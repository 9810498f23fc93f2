"""What a bot builds. Every kg spent on a unit is gone from its score."""

import math
from collections import Counter
from collections.abc import Mapping

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import Picture, worth
from game.games.kisarra.rules.designs import ARMED, HARVESTERS, KINDS, TYPE_OF, Kind

_BEATEN_BY: Mapping[Kind, Kind] = {
    "patrol_buggy": "tank",
    "tank": "cannon",
    "cannon": "artillery",
    "artillery": "patrol_buggy",
}
_HARVESTER_PAYBACK_TURNS = 9
_TURNS_TO_REACH_A_FIGHT = 4
_FUEL_KG = 3.0
"""Kept back for each unit that arrives empty."""
_ARMY_KG_PER_HELPER = 350
_GUARD_KG_PER_HARVESTER = 60
_THREAT_KM = 200
_FIRST_SCOUT_TURN = 4
_UNSEEN_SHARE_WORTH_EXPLORING = 0.15


def choose_builds(picture: Picture, doctrine: Doctrine) -> dict[Kind, int]:
    designs, build = picture.me.designs, Counter[Kind]()
    purse, spare = picture.me.stock, _spare_kg(picture, doctrine)
    if picture.turns_left <= _TURNS_TO_REACH_A_FIGHT or _would_be_overrun(picture, doctrine, purse):
        return {}
    while (kind := _next_wanted(picture, doctrine, build, spare)) is not None:
        purse -= designs[kind].cost + _FUEL_KG
        if purse < 0:
            break
        build[kind] += 1
        spare -= 0 if kind in HARVESTERS else designs[kind].cost
    return dict(build)


def _next_wanted(
    picture: Picture, doctrine: Doctrine, build: Counter[Kind], spare_kg: float
) -> Kind | None:
    """A Harvester pays for itself, so only a weapon must come out of what can be spared."""
    best = {TYPE_OF[kind]: kind for kind in KINDS if kind in picture.me.designs}
    fit = [
        u
        for u in picture.units.values()
        if u.supplies or picture.km_between(u.position, picture.home) == 0
    ]
    kinds = [*(unit.kind for unit in fit), *build.elements()]
    count, army = Counter(TYPE_OF[kind] for kind in kinds), Counter[Kind]()
    for kind in kinds:
        if kind in ARMED:
            army[TYPE_OF[kind]] += round(picture.view.catalogue[kind].cost)
    weapon = _next_weapon(picture, doctrine, best, army)
    if weapon and picture.me.designs[weapon].cost > spare_kg:
        weapon = None
    wanted: dict[Kind, float] = {"scout_bike": _scouts_wanted(picture, doctrine, army.total())}
    if picture.turns_left > _HARVESTER_PAYBACK_TURNS:
        wanted["harvester"] = doctrine.harvesters
    if doctrine.weighs_odds and weapon:
        threat = sum(foe.worth for foe in picture.guns_near(picture.home, _THREAT_KM, turns=3))
        guard = max(threat, _GUARD_KG_PER_HARVESTER * (count["harvester"] - 2))
        if army.total() - army["artillery"] < guard and count["harvester"] >= 2:
            return weapon
    if doctrine.runs_supplies:
        wanted["supply_truck"] = (army.total() - army["patrol_buggy"]) // _ARMY_KG_PER_HELPER
    short = (best[type_] for type_, n in wanted.items() if type_ in best and count[type_] < n)
    return next(short, weapon)


def _scouts_wanted(picture: Picture, doctrine: Doctrine, army_kg: float) -> int:
    """The first Betirium goes on Harvesters. On a known map, only an army needs more eyes."""
    if picture.view.turn < _FIRST_SCOUT_TURN:
        return 0
    exploring = (picture.unseen & picture.open).mean() > _UNSEEN_SHARE_WORTH_EXPLORING
    return doctrine.scouts if exploring or army_kg >= _ARMY_KG_PER_HELPER else 1


def _next_weapon(
    picture: Picture, doctrine: Doctrine, best: Mapping[Kind, Kind], army: Counter[Kind]
) -> Kind | None:
    mix = {type_: share for type_, share in _mix(picture, doctrine).items() if type_ in best}
    if army["artillery"] * 3 >= army.total() or picture.guns_near(picture.home, 60, turns=0.5):
        mix.pop("artillery", None)  # It cannot defend itself.
    if not mix or army.total() >= doctrine.army_kg:
        return None
    cost = {type_: picture.me.designs[best[type_]].cost for type_ in mix}
    return best[min(mix, key=lambda type_: (army[type_] + cost[type_]) / mix[type_])]


def _mix(picture: Picture, doctrine: Doctrine) -> dict[Kind, float]:
    mix = dict(doctrine.army_mix)
    if doctrine.counters:
        seen = sum(foe.worth for foe in picture.guns) + 200
        for foe in picture.guns:
            mix[_BEATEN_BY[TYPE_OF[foe.kind]]] += 0.6 * foe.worth / seen
    return mix


def _would_be_overrun(picture: Picture, doctrine: Doctrine, purse: float) -> bool:
    """Units that arrive one by one under the guns of a siege are only frags for the besieger."""
    if not doctrine.weighs_odds:
        return False
    siege = sum(foe.worth for foe in picture.guns_near(picture.home, 60, turns=0.3))
    armed = [unit for unit in picture.units.values() if unit.kind in ARMED]
    return purse + worth(u for u in armed if math.dist(u.position, picture.home) < 80) < 0.8 * siege


def _spare_kg(picture: Picture, doctrine: Doctrine) -> float:
    """What can go on units and still leave as much Betirium as the frags to be expected."""
    me = picture.me
    if not doctrine.balances_score:
        early = picture.view.turn <= picture.view.turns // 2
        return me.stock if early else me.collected - me.frags / 2
    harvesters = picture.own("harvester").values()
    income = 5 + sum(0.55 * unit.stats.cargo_tank for unit in harvesters)
    army = worth(unit for unit in picture.units.values() if unit.kind in ARMED)
    prey = sum(foe.worth for foe in picture.foes)
    to_come = min(prey, army) * picture.view.frag_factor * min(1.0, picture.turns_left / 10)
    to_come = max(to_come, 0.5 * me.frags / picture.view.turn * picture.turns_left)
    spare = me.collected + income * picture.turns_left - (me.frags + to_come)
    threat = sum(foe.worth for foe in picture.guns_near(picture.home, _THREAT_KM))
    return max(spare, threat - army if picture.turns_left > _HARVESTER_PAYBACK_TURNS else 0)
