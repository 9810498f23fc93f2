"""A bot's reading of its view: who is where, and what things are worth, in production."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from game.games.hotciv.bots.doctrine import Doctrine
from game.games.hotciv.rules.economy import gather_and_grow, muster_cell, pays_for_unit, yield_of
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import Cell, Land
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.settings import BLUE
from game.games.hotciv.rules.state import Public
from game.games.hotciv.rules.victory import ROUND_LIMIT, cities_of, goal_of

UNREACHABLE = 999
GAME_WORTH = 400
CITY_WORTH = 60
LAST_UNIT_WORTH = 50
"""On top of its cost, since its side's cities lie open without it."""
IDLE_SETTLER_WORTH = 5
PATIENCE_ROUNDS = 45
"""It is twice as eager by this round, so that two careful bots come to blows."""
DASH_ROUNDS = 2
"""Settlers that are ordered so late found their cities before the enemy can answer."""
OUTGROWN_BY, OUTGROWN_EAGERNESS = 2, 5
"""An enemy with more room, and over so many extra cities and settlers, is struck at once."""
LEADERS_EAGERNESS = 1.5
"""The most, for a bot that would win if the rounds ran out."""


class Picture(Field):
    def __init__(self, game: Public, doctrine: Doctrine) -> None:
        super().__init__(game)
        self.game, self.doctrine, self.seat = game, doctrine, game.turn
        self.goal = goal_of(game)
        self.army = [unit for unit in game.units if unit.owner == self.seat]
        self.foes = {unit.at: unit for unit in game.units if unit.owner != self.seat}
        self.raiders = [at for at, foe in self.foes.items() if foe.type != "settler"]
        self.homes = [city for city in game.cities if city.owner == self.seat]
        self.prizes = [city.at for city in game.cities if city.owner != self.seat]
        self.eagerness = 1 + (game.round / PATIENCE_ROUNDS) ** 3
        self.ahead_at_the_limit = len(self.homes) > len(self.prizes) and self.goal == "attacks"
        level = len(self.homes) == len(self.prizes) and self.goal == "attacks"
        self.rounds_left = ROUND_LIMIT - game.round
        builds = game.settings.unit_actions
        self.dashes = doctrine.plays_the_clock and builds and self.rounds_left <= DASH_ROUNDS
        self.can_wait = self.ahead_at_the_limit or (level and doctrine.plays_the_clock and builds)
        settlers = len(self.foes) - len(self.raiders)
        growing = len(self.prizes) + settlers > len(self.homes) + OUTGROWN_BY
        races = growing and doctrine.more_cities is not None and self.goal == "attacks"
        homes = tuple(city.at for city in self.homes)
        self.is_outgrown = races and not _has_more_room(self.land, homes, tuple(self.prizes))
        """The enemy spends on cities and has the room, so it is weak now and wins by waiting."""
        if self.is_outgrown:
            self.can_wait, self.eagerness = False, max(self.eagerness, OUTGROWN_EAGERNESS)
        if self.can_wait:
            self.eagerness = min(self.eagerness, LEADERS_EAGERNESS)

    @cached_property
    def recruits(self) -> list[Unit]:
        """Red's next units. They appear after Blue's turn, and strike before Blue can react."""
        cities = [gather_and_grow(self, self.cities[at]) for at in self.prizes if self.seat == BLUE]
        return [
            Unit(0, cell, city.owner, city.producing)
            for city in cities
            if pays_for_unit(self, city) and (cell := muster_cell(self, city))
        ]

    @cached_property
    def gaps(self) -> dict[Cell, int]:
        """The steps to the nearest foe or enemy city, for the cells within three."""
        edge = {*self.foes, *self.prizes}
        gaps = dict.fromkeys(edge, 0)
        for steps in (1, 2, 3):
            edge = {cell for at in edge for cell in self.land.exits[at]} - gaps.keys()
            gaps |= dict.fromkeys(edge, steps)
        return gaps

    def steps(self, start: Cell, goal: Cell) -> int:
        return self.land.steps_to(goal).get(start, UNREACHABLE)

    def nearest(self, at: Cell, cells: Iterable[Cell]) -> tuple[int, Cell]:
        steps = self.land.steps_to(at)
        return min(
            ((steps[cell], cell) for cell in cells if cell in steps), default=(UNREACHABLE, at)
        )

    def might(self, units: Iterable[Unit]) -> int:
        return sum(self.figures[unit.type].cost for unit in units if unit.type != "settler")

    def production(self, seat: int) -> int:
        owned = (city for city in self.game.cities if city.owner == seat)
        return sum(yield_of(self, city).production for city in owned)

    def unit_worth(self, unit: Unit) -> float:
        if unit.type == "settler" and not self.settings.unit_actions:
            return IDLE_SETTLER_WORTH
        fellows = len(self.army if unit.owner == self.seat else self.foes)
        return self.figures[unit.type].cost + LAST_UNIT_WORTH / max(1, fellows) ** 2

    def city_worth(self, at: Cell) -> float:
        last = cities_of(self.game, self.cities[at].owner) == 1
        if last and self.goal == "conquest":
            return GAME_WORTH
        return CITY_WORTH * (2 if last else 1)


@lru_cache(maxsize=16)
def _has_more_room(land: Land, ours: tuple[Cell, ...], theirs: tuple[Cell, ...]) -> bool:
    """Whether more cells are nearer to the first cities than to the second."""
    edges, seen, lead = [set(ours), set(theirs)], {*ours, *theirs}, len(ours) - len(theirs)
    while any(edges):
        edges = [{cell for at in edge for cell in land.exits[at]} - seen for edge in edges]
        seen.update(*edges)
        lead += len(edges[0]) - len(edges[1])
    return lead > 0
