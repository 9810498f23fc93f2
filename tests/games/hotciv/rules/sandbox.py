"""Plays HotCiv by hand, from a variant's start or from a drawing."""

from random import Random

import pytest

from game.engine.errors import IllegalOrdersError
from game.games.hotciv.ruleset import RULESET

RED, BLUE = 0, 1
_KINDS = {"a": "archer", "l": "legion", "s": "settler"}


def drawn(picture):
    """Words are cells: terrain, then A, L, S for a unit and C for a city. Blue's are lower case."""
    position = {"map": [], "units": [], "cities": []}
    for row, line in enumerate(picture.strip().splitlines()):
        position["map"].append("".join(word[0] for word in line.split()))
        for column, word in enumerate(line.split()):
            for letter in word[1:]:
                piece = {"at": [row, column], "owner": RED if letter.isupper() else BLUE}
                if letter in "Cc":
                    position["cities"].append(piece)
                else:
                    position["units"].append(piece | {"type": _KINDS[letter.lower()]})
    return position


class Game:
    def __init__(self, variant, picture=None, *, position=None, city=None, **options):
        """`city` holds further keys for each drawn city."""
        self.settings = RULESET.parse_settings({"variant": variant, **options}, 2)
        given = (drawn(picture) if picture else {}) | (position or {})
        if city:
            given["cities"] = [each | city for each in given["cities"]]
        self.rng = Random(1)
        self.state = RULESET.from_position(self.settings, 2, given, self.rng)
        self.report = None

    @property
    def view(self):
        return RULESET.view(self.state, self.state.turn)

    @property
    def winner(self):
        outcome = RULESET.outcome(self.state)
        return outcome and {(1, 2): RED, (2, 1): BLUE, (1, 1): "tie"}[tuple(outcome.ranks)]

    def play(self, order):
        action = RULESET.parse_orders(self.view, order)
        resolution = RULESET.resolve(self.state, {self.state.turn: action}, self.rng)
        self.state, self.report = resolution.state, resolution.reports[None]
        return self

    def refusal(self, order):
        with pytest.raises(IllegalOrdersError) as refused:
            self.play(order)
        return str(refused.value)

    def end(self):
        return self.play({"action": "end"})

    def rounds(self, count):
        for _ in range(2 * count):
            self.end()
        return self

    def march(self, *cells):
        """One move a round. It is still the marcher's turn afterwards."""
        self.play(move(*cells[:2]))
        return self.rounds(1).march(*cells[1:]) if cells[2:] else self

    def unit(self, at):
        return next((unit for unit in self.view.units if unit.at == at), None)

    def city(self, at):
        return next((city for city in self.view.cities if city.at == at), None)

    def army(self, seat):
        return {unit.at: unit.type for unit in self.view.units if unit.owner == seat}


def move(start, to):
    return {"action": "move", "from": start, "to": to}


def act(at):
    return {"action": "act", "at": at}


def produce(at, unit):
    return {"action": "produce", "at": at, "unit": unit}


def focus(at, good):
    return {"action": "focus", "at": at, "focus": good}
