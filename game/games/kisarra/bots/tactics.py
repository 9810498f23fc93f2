"""Weighs a squad's postures against what the enemy near it might do."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from game.games.kisarra.bots.endgame import last_chances
from game.games.kisarra.bots.estimates import likely_stats
from game.games.kisarra.bots.phantoms import hidden_battery
from game.games.kisarra.bots.picture import Foe, Picture, speed, worth
from game.games.kisarra.bots.postures import Posture, Squad, bulk_of, options
from game.games.kisarra.bots.skirmish import Fighter, Force, Tactic, losses
from game.games.kisarra.rules.designs import ARMED, TYPE_OF, Kind
from game.games.kisarra.rules.measures import Point, bearing, offset
from game.games.kisarra.rules.minds.supply_runs import RESERVE
from game.games.kisarra.rules.view import OwnUnit

_FIGHT_KM, _RAIDERS_KM, _ALLIES_KM = 230.0, 260.0, 110.0
_REMEMBERED_TURNS = 3.5
_MOST_FIGHTERS = 24
_SPOTTING_KM, _SPOTTING_TURNS = 220.0, 3
_FOE_SUPPLIES, _FED_HOURS = 20.0, 8.0
_HOLDING_KM = 40.0
_FLEEING_SHARE = 0.4
"""Of its worth, what an unarmed unit stands to lose, since it mostly drives away."""
_WORST_CASE_WEIGHT = 0.7
_STEPS_KM = (25.0, 55.0, -40.0)
_ALIKE_KM, _CLOSE_KG, _SKIRMISH_KG = 12.0, 80.0, 50.0
_SHARE_PER_KM = 0.0003
"""Of a squad's worth, what it is worth to come one km nearer to its goal."""

_Item = TypeVar("_Item")


class Choice(NamedTuple):
    posture: Posture
    exchange: float
    """The kg that the enemy can be expected to lose, less what one's own losses are worth."""
    progress: float

    @property
    def merit(self) -> float:
        return self.exchange + self.progress


def foes_near(picture: Picture, point: Point) -> list[Foe]:
    """Nearest first. Scouts are left out, since they run, and so are foes behind mountains."""
    foes = [
        foe
        for foe in picture.foes
        if foe.type != "scout_bike"
        and foe.turns_ago
        < (_REMEMBERED_TURNS if foe.type in ("tank", "cannon", "artillery") else 1)
        and picture.km_to_strike(foe, point) < (_RAIDERS_KM if foe.kind in ARMED else _FIGHT_KM / 2)
    ]
    return sorted(foes, key=lambda foe: picture.km_to_strike(foe, point))


def weigh(
    picture: Picture, squad: Squad, goal: Point, foes: list[Foe], aversion: float
) -> list[Choice]:
    """The best first."""
    rear, postures = bulk_of(squad), list(options(picture, squad, goal, foes))
    foes = foes + hidden_battery(picture, rear, foes)
    exchanges = weigh_fights(picture, squad, postures, foes, aversion)
    kg_per_km = _SHARE_PER_KM * worth(squad.values())

    def progress(posture: Posture) -> float:
        km = picture.km_between(rear, goal) - picture.km_between(posture.front, goal)
        bound = 100.0
        return kg_per_km * min(max(km, -bound), bound) if math.isfinite(km) else 0.0

    choices = [Choice(p, kg, progress(p)) for p, kg in zip(postures, exchanges, strict=True)]
    return sorted(choices, key=lambda choice: -round(choice.merit))


def shortlist(choices: list[Choice], most: int) -> list[Choice]:
    """The best, and where much is at stake, those nearly as good that differ from it."""
    kept = choices[:1]
    for choice in choices[1:]:
        alike = (math.dist(choice.posture.front, k.posture.front) < _ALIKE_KM for k in kept)
        close = choice.merit > kept[0].merit - _CLOSE_KG
        stakes = max(abs(choice.exchange), abs(kept[0].exchange))
        if len(kept) < most and close and stakes > _SKIRMISH_KG and not any(alike):
            kept.append(choice)
    return kept


def weigh_fights(
    picture: Picture, squad: Squad, postures: Sequence[Posture], foes: list[Foe], aversion: float
) -> list[float]:
    rear = bulk_of(squad)
    allies = {
        id_: unit
        for id_, unit in picture.units.items()
        if TYPE_OF[unit.kind] != "scout_bike" and math.dist(unit.position, rear) < _ALLIES_KM
    }
    ids, scale = _sample(list(squad | allies))
    own = [_own_fighter(picture, picture.units[id_], scale) for id_ in ids]
    foes, scale = _sample(foes)
    theirs = [_foe_fighter(picture, foe, rear, scale) for foe in foes]
    answers = replies(picture, squad, foes)
    if picture.judgement.tries_more_replies:
        answers += [_step(rear, foes, km) for km in _STEPS_KM]
    tactics = [
        Tactic(
            [posture.posts.get(id_, picture.units[id_].position) for id_ in ids],
            posture.zone,
            posture.zone_km,
        )
        for posture in postures
    ]
    scouts = picture.own("scout_bike").values()
    spotted = any(unit.supplies > 12 and math.dist(unit.position, rear) < 120 for unit in scouts)
    lost, dealt = losses(
        Force(own, spotted, [tactic for tactic in tactics for _ in answers]),
        Force(theirs, _is_watched(picture, rear), answers * len(tactics)),
        min(picture.judgement.hours, 10.0 * picture.turns_left),
    )
    shape = len(tactics), len(answers)
    if picture.plays_to_win and (chances := last_chances(picture, dealt, lost)) is not None:
        return [fmean(row) for row in chances.reshape(shape).tolist()]
    return [expected(row) for row in (dealt - aversion * lost).reshape(shape).tolist()]


def _is_watched(picture: Picture, point: Point) -> bool:
    return not picture.judgement.minds_the_fog or any(
        foe.type == "scout_bike"
        and foe.turns_ago < _SPOTTING_TURNS
        and math.dist(foe.position, point) < _SPOTTING_KM
        for foe in picture.foes
    )


def expected(results: Sequence[float]) -> float:
    """Over the enemy's replies, of which it is likelier to find the good one. The first holds."""
    if len(results) > 2:
        return 0.35 * min(results) + 0.25 * results[0] + 0.4 * fmean(results)
    return _WORST_CASE_WEIGHT * min(results) + (1 - _WORST_CASE_WEIGHT) * max(results)


def replies(picture: Picture, squad: Squad, foes: list[Foe]) -> list[Tactic]:
    """The enemy holds its ground, or all its guns come on."""
    places = [unit.position for unit in squad.values()]

    def in_range(foe: Foe) -> Point:
        target = min(places, key=lambda place: math.dist(place, foe.position))
        km = 0.85 * picture.view.catalogue[foe.kind].max_range
        if foe.kind not in ARMED or math.dist(target, foe.position) < km:
            return foe.position
        return offset(target, bearing(target, foe.position), km)

    return [
        Tactic([foe.position for foe in foes], _foremost(foes), _HOLDING_KM),
        Tactic([in_range(foe) for foe in foes], bulk_of(squad), _ALLIES_KM),
    ]


def _step(rear: Point, foes: list[Foe], km: float) -> Tactic:
    """Its guns come so far toward `rear`, and stand."""
    first = _foremost(foes)
    way = bearing(first, rear)
    posts = [offset(foe.position, way, km) if foe.kind in ARMED else foe.position for foe in foes]
    return Tactic(posts, offset(first, way, km), _HOLDING_KM)


def _foremost(foes: list[Foe]) -> Point:
    return next((foe for foe in foes if foe.kind in ARMED), foes[0]).position


def _sample(items: list[_Item]) -> tuple[list[_Item], int]:
    """In a great battle every nth unit stands for n, which bounds the work."""
    every = math.ceil(len(items) / _MOST_FIGHTERS)
    return items[::every], every


def stake(kind: Kind, kg: float) -> float:
    return kg if kind in ARMED else _FLEEING_SHARE * kg


def _own_fighter(picture: Picture, unit: OwnUnit, scale: int) -> Fighter:
    """All but Cannons leave a fight while they can still reach a source."""
    km = picture.km_to_a_source(unit.position)
    supplies = unit.supplies if km else unit.stats.supply_tank
    if TYPE_OF[unit.kind] != "cannon":
        supplies = max(supplies - km / speed(unit) - RESERVE, min(supplies, 1.0))
    supplies += _FED_HOURS * picture.is_fed(unit.position)
    fighter = Fighter(
        unit.kind, unit.stats, unit.position, unit.health, supplies, stake(unit.kind, worth([unit]))
    )
    return fighter.times(scale)


def _foe_fighter(picture: Picture, foe: Foe, rear: Point, scale: int) -> Fighter:
    by_road = picture.km_between(foe.position, rear)
    pace = min(1.0, (math.dist(foe.position, rear) + 30) / max(by_road, 1.0))
    stats, kg = likely_stats(picture, foe.kind), stake(foe.kind, foe.worth)
    return Fighter(foe.kind, stats, foe.position, foe.health, _FOE_SUPPLIES, kg, pace).times(scale)
