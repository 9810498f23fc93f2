"""A bot's reading of its view: who is where, and what things are worth, in production."""

from collections.abc import Iterable
from functools import cached_property

from game.games.hotciv.bots.doctrine import Doctrine
from game.games.hotciv.rules.economy import gather_and_grow, muster_cell, pays_for_unit
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.settings import BLUE
from game.games.hotciv.rules.victory import ATTACKS_TO_WIN, cities_of, goal_of
from game.games.hotciv.rules.view import SeenUnit, View, seen

UNREACHABLE = 999
GAME_WORTH = 400
CITY_WORTH = 50
IDLE_SETTLER_WORTH = 5
PATIENCE_ROUNDS = 40
"""Losses weigh half as much by this round, so that two careful bots come to blows."""


class Picture(Field):
    def __init__(self, view: View, doctrine: Doctrine) -> None:
        super().__init__(view)
        self.view, self.doctrine, self.seat = view, doctrine, view.turn
        self.goal = goal_of(view)
        self.army = [unit for unit in view.units if unit.owner == self.seat]
        self._ours = {unit.at: unit for unit in self.army}
        self.foes = {unit.at: unit for unit in view.units if unit.owner != self.seat}
        self.raiders = [at for at, foe in self.foes.items() if foe.type != "settler"]
        self.homes = [city for city in view.cities if city.owner == self.seat]
        self.prizes = [city.at for city in view.cities if city.owner != self.seat]
        outnumbering = max(1, (len(self.army) + 1) / (len(self.foes) + 2))
        self.thrift = 1 / (outnumbering * (1 + (view.round / PATIENCE_ROUNDS) ** 2))
        """How much the bot minds its own losses, from 1 down."""

    @cached_property
    def recruits(self) -> dict[Cell, SeenUnit]:
        """Red's next units. They appear after Blue's turn, and strike before Blue can react."""
        recruits = {}
        for at in self.prizes if self.seat == BLUE and self.doctrine.foresight else ():
            city = gather_and_grow(self, self.cities[at])
            if pays_for_unit(self, city) and (cell := muster_cell(self, city)):
                recruits[cell] = seen(self, Unit(0, cell, city.owner, city.producing))
        return recruits

    def steps(self, start: Cell, goal: Cell) -> int:
        return self.land.steps_to(goal).get(start, UNREACHABLE)

    def nearest(self, at: Cell, cells: Iterable[Cell]) -> tuple[int, Cell]:
        steps = self.land.steps_to(at)
        return min(
            ((steps[cell], cell) for cell in cells if cell in steps), default=(UNREACHABLE, at)
        )

    def friends_around(self, at: Cell, unit: Unit) -> list[SeenUnit]:
        near = (self._ours[cell] for cell in self.land.exits[at] if cell in self._ours)
        return [friend for friend in near if friend.id != unit.id]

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

    def needs_one_attack(self, seat: int) -> bool:
        return self.goal == "attacks" and self.view.attacks[seat] == ATTACKS_TO_WIN - 1

    def kill_worth(self, victim: Unit) -> float:
        """To the seat that attacks it and wins."""
        point = self.doctrine.attack_worth if self.goal == "attacks" else 0
        return point + self.unit_worth(victim) + self.city_worth(victim.at)
