"""A bot's reading of its view: who is where, and what things are worth, in production."""

from collections.abc import Iterable

from game.rulesets.hotciv.bots.doctrine import Doctrine
from game.rulesets.hotciv.field import Field
from game.rulesets.hotciv.land import Cell
from game.rulesets.hotciv.pieces import Unit
from game.rulesets.hotciv.victory import ATTACKS_TO_WIN, cities_of, goal_of
from game.rulesets.hotciv.view import View

UNREACHABLE = 999
GAME_WORTH = 400
CITY_WORTH = 50
ATTACK_WORTHS = (25, 35, 90)
"""Of the next won attack, by how many a seat has."""
IDLE_SETTLER_WORTH = 5
IMPATIENCE_ROUNDS = 40
"""Losses weigh half as much by this round, so that two careful bots come to blows."""


class Picture(Field):
    def __init__(self, view: View, doctrine: Doctrine) -> None:
        super().__init__(view)
        self.view, self.doctrine, self.seat = view, doctrine, view.turn
        self.goal = goal_of(view)
        self.army = [unit for unit in view.units if unit.owner == self.seat]
        self.foes = {unit.at: unit for unit in view.units if unit.owner != self.seat}
        self.raiders = [at for at, foe in self.foes.items() if foe.type != "settler"]
        self.homes = [city for city in view.cities if city.owner == self.seat]
        self.prizes = [city.at for city in view.cities if city.owner != self.seat]
        outnumbering = max(1, (len(self.army) + 1) / (len(self.foes) + 2))
        self.thrift = 1 / (outnumbering * (1 + (view.round / IMPATIENCE_ROUNDS) ** 2))
        """How much the bot minds its own losses, from 1 down."""

    def steps(self, start: Cell, goal: Cell) -> int:
        return self.land.steps_to(goal).get(start, UNREACHABLE)

    def nearest(self, at: Cell, cells: Iterable[Cell]) -> tuple[int, Cell]:
        steps = self.land.steps_to(at)
        return min(
            ((steps[cell], cell) for cell in cells if cell in steps), default=(UNREACHABLE, at)
        )

    def unit_worth(self, unit: Unit) -> float:
        if unit.type == "settler" and not self.settings.unit_actions:
            return IDLE_SETTLER_WORTH
        return self.figures[unit.type].cost

    def city_worth(self, at: Cell) -> float:
        if at not in self.cities:
            return 0
        last = cities_of(self.view, self.cities[at].owner) == 1
        if last and self.goal == "conquest":
            return GAME_WORTH
        return CITY_WORTH * (2 if last else 1)

    def kill_worth(self, victim: Unit) -> float:
        """To the seat that attacks it and wins."""
        won = min(self.view.attacks[1 - victim.owner], ATTACKS_TO_WIN - 1)
        point = ATTACK_WORTHS[won] if self.goal == "attacks" else 0
        return point + self.unit_worth(victim) + self.city_worth(victim.at)
