"""How a bot shares out its army among the armed types."""

from collections.abc import Mapping

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.estimates import rival_army_kg
from game.games.kisarra.bots.picture import MAIN_FORCE, Picture, worth_of
from game.games.kisarra.rules.designs import TYPE_OF, Kind

_ANSWERS: Mapping[Kind, Mapping[Kind, float]] = {
    "patrol_buggy": {"tank": 0.7, "cannon": 0.2, "patrol_buggy": 0.1, "artillery": -0.3},
    "tank": {"cannon": 1.0},
    "cannon": {"artillery": 1.0, "cannon": -0.1, "tank": -0.1},
    "artillery": {"patrol_buggy": 0.3, "artillery": 0.9, "cannon": -0.1},
}
_LONG_RANGE: tuple[Kind, ...] = ("long_range_cannon", "long_range_artillery")
_LONG_RANGE_MERIT = 1.8
_LINE_KG, _LINE_SHARE = 200, 0.6
_ATTACKING_TURNS, _ATTACKING_ODDS, _STAY_AT_HOME_SHARE = 20, 1.2, 0.3


def army_mix(picture: Picture, doctrine: Doctrine) -> dict[Kind, float]:
    mix = dict(doctrine.army_mix)
    if doctrine.reads_the_enemy:
        seen = worth_of(picture.guns) + 200
        for foe in picture.guns:
            for answer, share in _ANSWERS[foe.type].items():
                mix[answer] += 1.2 * share * foe.worth / seen
    if doctrine.plans_ahead:
        for kind in filter(picture.me.designs.__contains__, (*MAIN_FORCE, *_LONG_RANGE)):
            mix[TYPE_OF[kind]] *= _merit(picture, kind)
        stronger = picture.army_kg > _ATTACKING_ODDS * rival_army_kg(picture)
        if stronger and picture.own("supply_truck") and picture.turns_left < _ATTACKING_TURNS:
            # Only Cannons go all the way to the rival without turning back for supplies.
            mix["artillery"] *= _STAY_AT_HOME_SHARE
            mix["tank"] *= _STAY_AT_HOME_SHARE
    return {type_: max(share, 0.02) for type_, share in mix.items()}


def faces_cannons(picture: Picture) -> bool:
    cannons_kg = worth_of(foe for foe in picture.guns if foe.type == "cannon")
    return cannons_kg > max(_LINE_KG, _LINE_SHARE * worth_of(picture.guns))


def _merit(picture: Picture, kind: Kind) -> float:
    """Of its own design, against the usual one. Range counts most for guns that stand off."""
    if kind in _LONG_RANGE:
        return _LONG_RANGE_MERIT
    own, usual = picture.me.designs[kind], picture.view.catalogue[kind]
    reach = own.max_range / usual.max_range
    strength = own.damage * own.max_health / (usual.damage * usual.max_health)
    return strength * (reach if kind == "tank" else reach**3)
