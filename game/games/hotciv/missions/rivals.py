"""Plain ways of playing Blue. They use no chance, so a mission is the same each time."""

from collections.abc import Iterator
from random import Random

from game.games.hotciv.rules.combat import chance_of
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.legality import bar_to_move
from game.games.hotciv.rules.orders import Action, End, Move
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.view import View

_SENTRY_ODDS = 0.6


def sentry(view: View, rng: Random) -> Action:
    """Stands still, and attacks only with the odds on its side."""
    return _best_attack(view, Field(view), _SENTRY_ODDS) or End()


def horde(view: View, rng: Random) -> Action:
    """Attacks at any odds, and otherwise marches on the nearest enemy city."""
    field = Field(view)
    return _best_attack(view, field, 0) or next(_advances(view, field), End())


def _ready(view: View) -> list[Unit]:
    return [unit for unit in view.units if unit.owner == view.seat and unit.moves]


def _open_to(field: Field, unit: Unit) -> list[Cell]:
    return [to for to in field.land.exits[unit.at] if not bar_to_move(field, unit, to)]


def _best_attack(view: View, field: Field, least_odds: float) -> Move | None:
    attacks = [
        (chance_of(field, unit, field.units[to]), unit.at, to)
        for unit in _ready(view)
        for to in _open_to(field, unit)
        if to in field.units
    ]
    if not attacks or max(attacks)[0] < least_odds:
        return None
    return Move(*max(attacks)[1:])


def _advances(view: View, field: Field) -> Iterator[Move]:
    """The foremost first, so that those behind find room."""
    ways = [field.land.steps_to(city.at) for city in view.cities if city.owner != view.seat]

    def steps_left(at: Cell) -> int:
        return min((way[at] for way in ways if at in way), default=0)

    for unit in sorted(_ready(view), key=lambda unit: steps_left(unit.at)):
        onward = [to for to in _open_to(field, unit) if steps_left(to) < steps_left(unit.at)]
        if onward:
            yield Move(unit.at, min(onward, key=lambda to: abs(to[0] - unit.at[0])))


RIVALS = {"sentry": sentry, "horde": horde}
