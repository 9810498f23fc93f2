"""Picks a turn's next action.

A turn ends because a move is spent, an archer's stance changes once, and cities settle.
"""

from random import Random

from game.engine.ruleset import BotLevel
from game.games.hotciv.bots.doctrine import DOCTRINES
from game.games.hotciv.bots.goals import goal_for, guard_posts, is_colonist
from game.games.hotciv.bots.governor import city_order
from game.games.hotciv.bots.picture import Picture
from game.games.hotciv.bots.tactics import best_choice
from game.games.hotciv.rules.events import Fortified
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.legality import bar_to_acting
from game.games.hotciv.rules.orders import Act, Action, End, Move
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.view import View

SURE_ODDS = 0.85


def bot(view: View, level: BotLevel, rng: Random) -> Action:
    picture = Picture(view, DOCTRINES[level])
    posts = guard_posts(picture)
    return (
        _found_city(picture)
        or _move(picture, posts, rng)
        or _change_stance(picture, posts)
        or city_order(picture)
        or End()
    )


def _found_city(picture: Picture) -> Act | None:
    for unit in picture.army:
        if (
            is_colonist(picture, unit)
            and not bar_to_acting(picture, unit)
            and goal_for(picture, unit) == unit.at
        ):
            return Act(unit.at)
    return None


def _move(picture: Picture, posts: dict[int, Cell], rng: Random) -> Move | None:
    """Sure attacks go first. Doubtful ones wait until friends have moved up to help."""
    ready = [unit for unit in picture.army if unit.moves and not _rests(picture, unit)]
    ready.sort(key=lambda unit: picture.nearest(unit.at, picture.foes)[0])
    attack, attack_odds = None, 0.0
    for unit in ready:
        goal = posts.get(unit.id) or goal_for(picture, unit)
        choice = best_choice(picture, unit, goal, unit.id in posts, rng)
        if choice.to == unit.at:
            continue
        if choice.odds is None or choice.odds >= SURE_ODDS:
            return Move(unit.at, choice.to)
        if choice.odds > attack_odds:
            attack, attack_odds = Move(unit.at, choice.to), choice.odds
    return attack


def _rests(picture: Picture, unit: Unit) -> bool:
    every = picture.doctrine.rest_every
    return every is not None and (unit.id + picture.view.round) % every == 1


def _change_stance(picture: Picture, posts: dict[int, Cell]) -> Act | None:
    """An archer digs in while an enemy could strike it, or while it holds its post."""
    if not (picture.settings.unit_actions and picture.settings.combat == "dice"):
        return None
    changed = {deed.at for deed in picture.view.deeds[picture.seat] if isinstance(deed, Fortified)}
    for unit in picture.army:
        if unit.type == "archer" and unit.at not in changed:
            pressed = posts.get(unit.id) == unit.at or any(
                cell in picture.foes and picture.foes[cell].type == "legion"
                for cell in picture.land.exits[unit.at]
            )
            if unit.fortified != (pressed and picture.doctrine.guards):
                return Act(unit.at)
    return None
