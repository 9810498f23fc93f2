"""Plain ways of playing a seat. Only their battles are left to chance."""

from collections.abc import Iterator
from itertools import chain
from math import dist
from random import Random

from game.games.shapes.rules.dice import odds
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import NEIGHBOURS, distance
from game.games.shapes.rules.legality import bar, default_orders
from game.games.shapes.rules.orders import Action, March
from game.games.shapes.rules.pieces import Piece
from game.games.shapes.rules.state import View

_LEAST_ODDS = 0.6


def sentry(view: View, rng: Random) -> Action:
    """Stands still, and attacks only with the odds on its side."""
    return next(_attacks(Field(view)), None) or default_orders(view)


def besieger(view: View, rng: Random) -> Action:
    """Attacks as a sentry does, and otherwise walks its groups up to the nearest enemy home."""
    field = Field(view)
    return next(chain(_attacks(field), _advances(field)), None) or default_orders(view)


def _marches(field: Field, group: Piece) -> list[March]:
    marches = (March(group.at, to, group.troops) for to in NEIGHBOURS[group.at])
    return [march for march in marches if not bar(field, march)]


def _groups(field: Field) -> list[Piece]:
    return [each for each in field.pieces if each.owner == field.turn and each.kind == "troop"]


def _attacks(field: Field) -> Iterator[March]:
    for group in _groups(field):
        for march in _marches(field, group):
            foe = field.squares.get(march.to)
            is_foe = foe and foe.owner != field.turn and foe.kind != "trap"
            if foe and is_foe and odds(group.troops, foe.fighters) >= _LEAST_ODDS:
                yield march


def _advances(field: Field) -> Iterator[March]:
    homes = [each.at for each in field.pieces if each.kind == "home" and each.owner != field.turn]
    errands = (
        (distance(group.at, home), group.at, home) for group in _groups(field) for home in homes
    )
    for away, start, home in sorted(errands):
        marches = _marches(field, field.squares[start]) if away > 1 else []
        free = (march for march in marches if march.to not in field.squares)
        onward = [march for march in free if dist(march.to, home) < dist(start, home)]
        if onward:
            yield min(onward, key=lambda march: dist(march.to, home))


RIVALS = {"sentry": sentry, "besieger": besieger}
