"""Puts a turn's actions in order, as far as its next attack.

A turn ends because an attack spends a move, and a run with no attack ends the turn.
"""

from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from game.games.hotciv.bots.forts import fort_run
from game.games.hotciv.bots.goals import Goals, is_colonist
from game.games.hotciv.bots.governor import city_orders
from game.games.hotciv.bots.picture import Picture
from game.games.hotciv.bots.skirmish import Skirmish
from game.games.hotciv.bots.tactics import Formation, best_of, formations
from game.games.hotciv.bots.traffic import make_way
from game.games.hotciv.rules.events import Captured, Fought
from game.games.hotciv.rules.legality import bar_to_acting
from game.games.hotciv.rules.orders import Act, Action, End

WORTH_A_TURN = 0.01
"""What fortifying must add to the chance of winning, since an archer needs a turn to get up."""


def next_run(
    picture: Picture, rng: Random, choose: Callable[[list[Formation]], Formation] = best_of
) -> list[Action]:
    goals, skirmish = Goals(picture, rng), Skirmish(picture)
    for unit in picture.army:
        at_site = is_colonist(picture, unit) and goals.posts[unit.id] == unit.at
        if at_site and not bar_to_acting(picture, unit):
            return [Act(unit.at)]
    if not any(isinstance(deed, Fought | Captured) for deed in picture.game.deeds[picture.seat]):
        found = formations(skirmish, goals, rng)
        forts = fort_run(best_of(found)) if picture.sappers_wanted else []
        return forts or run_of(choose(found))
    formation = Formation(skirmish, goals, rng)
    attack = formation.best_attack()
    return [attack] if attack else run_of(formation.improve())


def run_of(formation: Formation) -> list[Action]:
    moves = formation.moves()
    if len(moves) < sum(at != to for at, to in formation.places.items()):
        formation.keep_only(moves)
    if attack := formation.best_attack():
        return [*moves, attack]
    orders = city_orders(formation.picture)
    if formation.picture.doctrine.sappers:
        moves += make_way(formation)
    return [*moves, *_last_cities(formation), *_stances(formation), *orders, End()]


def _last_cities(formation: Formation) -> Iterator[Act]:
    picture = formation.picture
    for unit in picture.army if picture.rounds_left == 1 else ():
        at = formation.places.get(unit.at, unit.at)
        if is_colonist(picture, unit) and at not in picture.cities:
            yield Act(at)


def _stances(formation: Formation) -> Iterator[Act]:
    """An archer digs in when that pays, and gets up once no enemy is beside it."""
    picture, skirmish, bodies = formation.picture, formation.skirmish, formation.bodies
    if not (picture.settings.unit_actions and picture.settings.combat == "dice"):
        return
    for unit in picture.army:
        at = formation.places.get(unit.at, unit.at)
        pressed = picture.gaps.get(at) == 1
        if unit.fortified and not pressed:
            yield Act(at)
        elif unit.type == "archer" and pressed and not unit.fortified and picture.doctrine.guards:
            dug_in = bodies | {at: skirmish.body(replace(unit, fortified=True))}
            if skirmish.value(dug_in, ()) > skirmish.value(bodies, ()) + WORTH_A_TURN:
                bodies = dug_in
                yield Act(at)
