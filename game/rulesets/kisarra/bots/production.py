"""What a bot builds. Every kg spent on a unit is gone from its score."""

from collections import Counter
from collections.abc import Mapping

from game.rulesets.kisarra.bots.doctrine import Doctrine
from game.rulesets.kisarra.bots.picture import Picture, worth
from game.rulesets.kisarra.designs import ARMED, KINDS, TYPE_OF, Kind

_BEATEN_BY: Mapping[Kind, Kind] = {
    "patrol_buggy": "tank",
    "tank": "cannon",
    "cannon": "artillery",
    "artillery": "patrol_buggy",
}
_HARVESTER_PAYBACK_TURNS = 12
_TURNS_TO_REACH_A_FIGHT = 4
_FUEL_KG = 3.0
"""Kept back for each unit that arrives empty."""
_ARMY_KG_PER_TRUCK = 450


def choose_builds(picture: Picture, doctrine: Doctrine) -> dict[Kind, int]:
    designs, build = picture.me.designs, Counter[Kind]()
    purse = min(picture.me.stock, _spare_kg(picture, doctrine))
    while (kind := _next_wanted(picture, doctrine, build)) is not None:
        purse -= designs[kind].cost + _FUEL_KG
        if purse < 0:
            break
        build[kind] += 1
    return dict(build)


def _next_wanted(picture: Picture, doctrine: Doctrine, build: Counter[Kind]) -> Kind | None:
    designs = picture.me.designs
    best = {TYPE_OF[kind]: kind for kind in KINDS if kind in designs}
    kinds = [*(unit.kind for unit in picture.units.values()), *build.elements()]
    count = Counter(TYPE_OF[kind] for kind in kinds)
    army = Counter[Kind]()
    for kind in kinds:
        if kind in ARMED:
            army[TYPE_OF[kind]] += round(picture.view.catalogue[kind].cost)

    wanted: dict[Kind, float] = {}
    if picture.turns_left > _TURNS_TO_REACH_A_FIGHT:
        wanted["scout_bike"] = doctrine.scouts if picture.view.turn > 4 else 0
    if picture.turns_left > _HARVESTER_PAYBACK_TURNS and not _is_besieged(picture, doctrine):
        wanted["harvester"] = doctrine.harvesters
    if doctrine.runs_supplies and picture.turns_left > _TURNS_TO_REACH_A_FIGHT:
        wanted["supply_truck"] = army.total() // _ARMY_KG_PER_TRUCK
    for type_, number in wanted.items():
        if type_ in best and count[type_] < number:
            return best[type_]

    if picture.turns_left <= _TURNS_TO_REACH_A_FIGHT or army.total() >= doctrine.army_kg:
        return None
    mix = {type_: share for type_, share in _mix(picture, doctrine).items() if type_ in best}
    if not mix:
        return None
    return best[min(mix, key=lambda type_: (army[type_] + designs[best[type_]].cost) / mix[type_])]


def _mix(picture: Picture, doctrine: Doctrine) -> dict[Kind, float]:
    mix = dict(doctrine.army_mix)
    if doctrine.counters:
        seen = sum(foe.worth for foe in picture.guns) + 200
        for foe in picture.guns:
            mix[_BEATEN_BY[TYPE_OF[foe.kind]]] += 0.6 * foe.worth / seen
    return mix


def _is_besieged(picture: Picture, doctrine: Doctrine) -> bool:
    return doctrine.weighs_odds and bool(picture.guns_near(picture.home, 90, turns=0.5))


def _spare_kg(picture: Picture, doctrine: Doctrine) -> float:
    """What can go on units and still leave as much Betirium as the frags to be expected."""
    me = picture.me
    if picture.view.turn <= picture.view.turns // 2:
        return me.stock
    if not doctrine.balances_score:
        return me.collected - me.frags / 2
    harvesters = picture.own("harvester").values()
    income = 5 + sum(0.45 * unit.stats.cargo_tank for unit in harvesters)
    army = worth(unit for unit in picture.units.values() if unit.kind in ARMED)
    prey = sum(foe.worth for foe in picture.foes)
    to_come = min(prey, army) * picture.view.frag_factor * min(1.0, picture.turns_left / 10)
    return me.collected + income * picture.turns_left - (me.frags + to_come)
