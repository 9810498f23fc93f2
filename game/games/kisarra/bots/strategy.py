"""Where a bot's main force should be."""

import math

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.endgame import can_wait
from game.games.kisarra.bots.estimates import rival_score, unseen_army_kg
from game.games.kisarra.bots.picture import MAIN_FORCE, Foe, Picture, worth, worth_of
from game.games.kisarra.bots.postures import Squad, bulk_of
from game.games.kisarra.rules.arrays import centres, km_from
from game.games.kisarra.rules.designs import HARVESTERS
from game.games.kisarra.rules.measures import Point, between, centre, index_of

_HOME_GROUND_KM, _APPROACH_KM = 125, 220
_RICH_KG_PER_RICHNESS = 130
_FIELD_KM, _MOST_FIELDS = 40, 4
_FORWARD_KM, _FORWARD_SHARE, _RELIEF_KM = 180, 0.47, 120
_SMALLEST_ASSAULT_KG, _RAIDERS_SHARE = 300, 0.45
_SETTING_OUT_ODDS, _GOING_ON_ODDS, _DESPERATE_ODDS = 1.5, 1.1, 0.6
_DESPERATE_TURNS, _RAIDERS_TURNS = 14, 6
_LEADING_ODDS, _LEADING_TURNS = 2.2, 16
_FIGHTING_TURNS, _MARCH_KM = 8, 50
"""On a long road the last chance comes sooner. An army with its trucks makes so much a turn."""


def choose_objective(picture: Picture, doctrine: Doctrine, squad: Squad) -> Point:
    strength, rear = worth(squad.values()), bulk_of(squad)
    if doctrine.reads_the_enemy:
        return _weighed_objective(picture, doctrine, strength, rear)
    if intruders := slow_intruders(picture):
        return intruders[0].position
    if keeps_truce(picture, doctrine):
        return own_diggings(picture)
    if doctrine.keeps_formation and strength < _SMALLEST_ASSAULT_KG:
        fields = [] if picture.guns else contested_fields(picture, rear)
        return fields[0] if fields else own_diggings(picture)
    return enemy_diggings(picture)


def _weighed_objective(picture: Picture, doctrine: Doctrine, strength: float, rear: Point) -> Point:
    me, left, km_out = picture.me, picture.turns_left, picture.km_home(rear)
    intruders = slow_intruders(picture, min(max(km_out, _HOME_GROUND_KM), _APPROACH_KM))
    at_home = worth(u for u in picture.main_force().values() if picture.km_home(u.position) < 110)
    in_time = km_out < 110 * left
    if intruders and in_time and (km_out < _APPROACH_KM or worth_of(intruders) > at_home):
        return intruders[0].position

    def defenders(point: Point, km: float) -> float:
        return worth_of(picture.guns_in_reach(point, km, turns=8))

    prey, fields = enemy_diggings(picture, rear), contested_fields(picture, rear)
    behind = me.frags < rival_score(picture) + 150
    needs_frags = behind or me.frags < me.collected + 90 * left
    odds = _GOING_ON_ODDS if km_out > 0.6 * picture.km_home(prey) else _SETTING_OUT_ODDS
    road_km = picture.km_between(rear, picture.firm_ground(prey))
    last_chance = left <= max(_DESPERATE_TURNS, _FIGHTING_TURNS + road_km / _MARCH_KM)
    if last_chance:
        odds = _DESPERATE_ODDS if behind else _GOING_ON_ODDS
    if picture.plays_to_win:
        needs_frags = needs_frags and not can_wait(picture)
        odds = _LEADING_ODDS if not behind and left <= _LEADING_TURNS else odds
    at_their_home = math.dist(prey, picture.rival_base) < _HOME_GROUND_KM
    opposed = defenders(prey, 200)
    if not (last_chance and behind):  # Waiting would lose, whatever may lie hidden.
        opposed += unseen_army_kg(picture) * (1.0 if at_their_home else 0.4)
    enough = strength > _SMALLEST_ASSAULT_KG or last_chance
    if needs_frags and enough and strength > odds * opposed:
        return prey
    raiders = worth_of(foe for foe in picture.guns if _is_raiding(foe))
    if raiders > _RAIDERS_SHARE * picture.army_kg:
        return own_diggings(picture)  # They would outrun the army to the Harvesters.
    fields = [field for field in fields if needs_a_guard(picture, field)]
    if doctrine.plans_ahead:
        fields = [field for field in fields if not picture.is_behind_home(field)]
    for field in fields:
        if strength > _needed_to_hold(picture, field, rear):
            return field
    if not fields and picture.view.settings.rich_fields:
        # Rich Fields come between the bases, and the first gun there is hard to shift.
        rival = picture.firm_ground(picture.rival_base)
        km = min(_FORWARD_KM, _FORWARD_SHARE * picture.km_home(rival))
        post = picture.along_road(picture.home, rival, km)
        if strength > _needed_to_hold(picture, post, rear):
            return post
    return own_diggings(picture)


def _is_raiding(foe: Foe) -> bool:
    return foe.type == "patrol_buggy" and foe.turns_ago < _RAIDERS_TURNS


def needs_a_guard(picture: Picture, field: Point) -> bool:
    """The fringe of the home deposit does not, though it may look like a field."""
    rich = (math.dist(centre(cell), field) < _FIELD_KM for cell in picture.view.rich_fields)
    return any(rich) or math.dist(picture.home, field) > _HOME_GROUND_KM


def _needed_to_hold(picture: Picture, field: Point, rear: Point) -> float:
    """Guns that stand beat guns that drive, unless they can be shelled."""
    km, needed = math.dist(rear, field), 0.0
    shells = bool(picture.own("artillery")) and all(f.type != "artillery" for f in picture.guns)
    for foe in picture.guns_in_reach(field, km + _RELIEF_KM, turns=8):
        first = picture.km_to_strike(foe, field) < km
        needed += foe.worth * ((0.75 if shells else 1.15) if first else 0.55)
    return needed


def keeps_truce(picture: Picture, doctrine: Doctrine) -> bool:
    return picture.view.turn <= doctrine.truce_share * picture.view.turns


def slow_intruders(picture: Picture, km: float = _HOME_GROUND_KM) -> list[Foe]:
    """The enemies this near to home that the main force can catch, the nearest first."""
    guns = [
        foe
        for foe in picture.guns_near(picture.home, km, turns=1.2)
        if foe.type in MAIN_FORCE and picture.km_home(foe.position) < km + 40
    ]
    return sorted(guns, key=lambda foe: math.dist(foe.position, picture.home))


def own_diggings(picture: Picture) -> Point:
    """Between the base and the best ground near it, where a gun covers both."""
    near = picture.km_to(picture.home) < 110
    richest = picture.point_of((picture.riches * near).argmax())
    return picture.firm_ground(
        between(picture.home, richest, 0.6 if picture.riches[near].any() else 0)
    )


def enemy_diggings(picture: Picture, start: Point | None = None) -> Point:
    """Where many Harvesters were seen lately, not too far off. Failing that, where they unload.

    Reckoning from where an army stands keeps it to one road, where two lead to the enemy."""
    seen = [foe for foe in picture.foes if foe.kind in HARVESTERS and foe.turns_ago < 5][:40]

    def appeal(foe: Foe) -> float:
        herd = sum(
            1 / (1 + f.turns_ago / 3) for f in seen if math.dist(f.position, foe.position) < 50
        )
        return herd / math.pow(picture.km_between(foe.position, start or picture.home) + 50, 1.5)

    return max(seen, key=appeal).position if seen else picture.rival_base


def contested_fields(picture: Picture, rear: Point) -> list[Point]:
    """The known fields that are neither side's home deposit, the best first for an army at `rear`.

    One where the enemy digs is worth more, since a gun there also earns frags."""
    points = centres(picture.size)
    neutral = (km_from(picture.home, points) > 95) & (km_from(picture.rival_base, points) > 95)
    rich_kg, riches = _RICH_KG_PER_RICHNESS * picture.view.settings.richness, picture.riches.copy()
    riches[[index_of(cell, picture.size) for cell in picture.view.rich_fields]] += 1.5 * rich_kg
    rich = neutral & (riches > rich_kg) & picture.open
    for foe in picture.foes:
        if foe.kind in HARVESTERS and foe.turns_ago < 3:
            riches += 0.4 * rich_kg * (km_from(foe.position, points) < _FIELD_KM)
    merit = rich * riches / (picture.km_to(picture.home) + picture.km_to(rear) + 60)
    fields: list[Point] = []
    while len(fields) < _MOST_FIELDS and merit.max() > 0:
        fields.append(picture.point_of(merit.argmax()))
        merit[km_from(fields[-1], points) < 2 * _FIELD_KM] = 0
    return fields
