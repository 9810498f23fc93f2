"""Strengths and odds."""

from functools import cache

from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import FOREST, HILLS, Cell
from game.games.hotciv.rules.pieces import Unit

DIE = range(1, 7)
CITY_FACTOR = 3
TERRAIN_FACTORS = {FOREST: 2, HILLS: 2}
FORTIFIED_FACTOR = 2


def friends_beside(field: Field, unit: Unit) -> int:
    friends = 0
    for cell in field.land.exits[unit.at]:
        other = field.units.get(cell)
        # A unit that is being tried out on another cell is not its own friend.
        if other and other.owner == unit.owner and other.id != unit.id:
            friends += 1
    return friends


def ground_factor(field: Field, at: Cell) -> int:
    return CITY_FACTOR if at in field.cities else TERRAIN_FACTORS.get(field.land.terrain[at], 1)


def base_defence(field: Field, unit: Unit) -> int:
    return field.figures[unit.type].defence * (FORTIFIED_FACTOR if unit.fortified else 1)


def attack_of(field: Field, unit: Unit) -> int:
    return _strength(field, unit, field.figures[unit.type].attack)


def defence_of(field: Field, unit: Unit) -> int:
    return _strength(field, unit, base_defence(field, unit))


def _strength(field: Field, unit: Unit, base: int) -> int:
    if field.settings.combat == "attacker":
        return base
    return (base + friends_beside(field, unit)) * ground_factor(field, unit.at)


def attacker_wins(attack: int, defence: int, rolls: tuple[int, int] | None) -> bool:
    """With no dice, the attacker always does."""
    return rolls is None or attack * rolls[0] > defence * rolls[1]


@cache
def dice_odds(attack: int, defence: int) -> float:
    wins = sum(attacker_wins(attack, defence, (ours, theirs)) for ours in DIE for theirs in DIE)
    return wins / len(DIE) ** 2


def odds(field: Field, attack: int, defence: int) -> float:
    return 1.0 if field.settings.combat == "attacker" else dice_odds(attack, defence)


def chance_of(field: Field, attacker: Unit, defender: Unit) -> float:
    return odds(field, attack_of(field, attacker), defence_of(field, defender))
