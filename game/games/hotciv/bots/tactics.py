"""Weighs the cells that one unit could end its turn on."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.games.hotciv.bots.picture import GAME_WORTH, Picture
from game.games.hotciv.rules.combat import (
    attack_of,
    defence_of,
    friends_beside,
    ground_factor,
    odds,
)
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.legality import bar_to_move
from game.games.hotciv.rules.pieces import Unit

CONTACT_STEPS = 3
POST_DRIVE = 30
"""The worth of a guard's step towards its city."""
RECRUIT_WEIGHT = 2
"""A city raises one recruit after another, and each has the first blow."""
WHIM = 0.5
"""The most that chance adds to a cell's merit, to choose among equals."""


class Choice(NamedTuple):
    merit: float
    to: Cell
    odds: float | None = None
    """Of the attack, if it is one. Walking into an empty city is a sure one."""


def best_choice(picture: Picture, unit: Unit, goal: Cell, guarding: bool, rng: Random) -> Choice:
    """Its `to` is the unit's own cell if staying is best."""
    drive = POST_DRIVE if guarding else picture.doctrine.drive
    distance = picture.steps(unit.at, goal)
    in_contact = picture.nearest(unit.at, picture.foes)[0] <= CONTACT_STEPS

    def standing_on(cell: Cell) -> float:
        progress = drive * (distance - picture.steps(cell, goal))
        return progress + (_footing(picture, replace(unit, at=cell)) if in_contact else 0)

    # Staying wins a tie, so a unit that has chosen to stay is not talked out of it by chance.
    choices = [Choice(standing_on(unit.at) + WHIM, unit.at)]
    for cell in picture.land.exits[unit.at]:
        if bar_to_move(picture, unit, cell):
            continue
        merit = standing_on(cell) + WHIM * rng.random()
        if foe := picture.foes.get(cell):
            chance = odds(picture, attack_of(picture, unit), foe.defence)
            loss = picture.thrift * picture.unit_worth(unit) + (POST_DRIVE if guarding else 0)
            if picture.needs_one_attack(unit.owner):
                merit = GAME_WORTH
            merit = chance * (picture.kill_worth(foe) + merit) - (1 - chance) * loss
            choices += [Choice(merit, cell, chance)] if chance else []
        elif cell in picture.prizes:
            choices.append(Choice(merit + picture.city_worth(cell), cell, 1))
        else:
            choices.append(Choice(merit, cell))
    return max(choices, key=lambda choice: choice.merit)


def _footing(picture: Picture, unit: Unit) -> float:
    """What standing there promises, less what it risks, until the bot's next turn."""
    doctrine = picture.doctrine
    support = friends_beside(picture, unit) + 2 * (ground_factor(picture, unit.at) - 1)
    merit = doctrine.cohesion * support if picture.settings.combat == "dice" else 0
    near = (picture.foes.get(at) or picture.recruits.get(at) for at in picture.land.exits[unit.at])
    beside = [foe for foe in near if foe]
    if not beside:
        return merit
    attack, defence = attack_of(picture, unit), defence_of(picture, unit)
    alive, harm, promise = 1.0, 0.0, 0.0
    for foe in beside:
        winning = odds(picture, attack, foe.defence)
        promise = max(promise, _gain(picture, unit, foe, winning))
        losing = 0 if foe.fortified else odds(picture, foe.attack, defence)
        gain = _gain(picture, foe, unit, losing)
        if foe.at not in picture.foes:
            harm += RECRUIT_WEIGHT * max(gain, 0)
        elif (gain := gain - losing * _revenge(picture, foe, unit)) > 0:
            # An enemy strikes once, however many targets it has.
            share = 1 / (1 + _other_targets(picture, foe, unit))
            harm += alive * gain * share
            alive *= 1 - losing * share
    return merit + doctrine.foresight * alive * promise - doctrine.caution * picture.thrift * harm


def _gain(picture: Picture, attacker: Unit, victim: Unit, chance: float) -> float:
    return chance * picture.kill_worth(victim) - (1 - chance) * picture.unit_worth(attacker)


def _revenge(picture: Picture, foe: Unit, victim: Unit) -> float:
    """What the victim's friends could win from a foe that has killed it and taken its cell."""
    if not picture.doctrine.revenge or picture.needs_one_attack(foe.owner):
        return 0
    intruder = replace(foe, at=victim.at)
    defence, escapes = defence_of(picture, intruder), 1.0
    for friend in picture.friends_around(victim.at, victim):
        if not friend.fortified:
            escapes *= 1 - odds(picture, friend.attack, defence)
    return picture.doctrine.revenge * (1 - escapes) * picture.kill_worth(foe)


def _other_targets(picture: Picture, foe: Unit, unit: Unit) -> int:
    return sum(other.at not in picture.cities for other in picture.friends_around(foe.at, unit))
