"""A bot's reading of its view: who is where, and what things are worth, in production."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from game.games.hotciv.bots.doctrine import Doctrine
from game.games.hotciv.rules.economy import gather_and_grow, muster_cell, pays_for_unit, yield_of
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import Cell, Land
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.settings import BLUE, RED
from game.games.hotciv.rules.state import Public
from game.games.hotciv.rules.victory import ROUND_LIMIT, cities_of, goal_of

UNREACHABLE = 999
FRONT_STEPS = 2
"""A unit any farther from the enemy can neither fight next nor support one that does."""
GAME_WORTH = 400
CITY_WORTH = 60
LAST_UNIT_WORTH = 50
"""On top of its cost, since its side's cities lie open without it."""
IDLE_SETTLER_WORTH = 5
PATIENCE_ROUNDS = 45
"""It is twice as eager by this round, so that two careful bots come to blows."""
SAPPERS_ESCORT = 7
"""With fewer fighters, its settlers stay behind."""
PRODUCTION_PER_CITY = 9
"""In a round, once it has grown."""
DASH_ROUNDS = 2
"""Settlers that are ordered so late found their cities before the enemy can answer."""
OUTGROWN_BY, OUTGROWN_EAGERNESS = 2, 5
"""An enemy with more room, and over so many extra cities and settlers, is struck at once."""
SPRINT_ROUNDS = 40
"""So near the limit, any settler of such an enemy is taken for the first of many."""
SAFE_LEAD, LEAD_PER_ROUND, ROOM_PER_ROUND = 8, 0.4, 3
"""What a retreat costs of a lead in cities, at once and by the round, and of a lead in room."""
LEADERS_EAGERNESS = 1.5
"""The most, for a bot that would win if the rounds ran out."""


class Picture(Field):
    def __init__(self, game: Public, doctrine: Doctrine, room: tuple[int, ...] = ()) -> None:
        super().__init__(game)
        self.game, self.doctrine, self.seat = game, doctrine, game.turn
        self.goal = goal_of(game)
        self.army = [unit for unit in game.units if unit.owner == self.seat]
        self.settlers = [unit for unit in self.army if unit.type == "settler"]
        self.foes = {unit.at: unit for unit in game.units if unit.owner != self.seat}
        self.raiders = [at for at, foe in self.foes.items() if foe.type != "settler"]
        self.homes = [city for city in game.cities if city.owner == self.seat]
        self.prizes = [city.at for city in game.cities if city.owner != self.seat]
        self.eagerness = 1 + (game.round / PATIENCE_ROUNDS) ** 3
        self.room = room or _room(self.land, _held(game, RED), _held(game, BLUE))
        """By seat, the cells that are nearer to its cities and fighters than to the other's."""
        self.rounds_left = ROUND_LIMIT - game.round
        builds = game.settings.unit_actions
        ending = self.rounds_left <= DASH_ROUNDS
        self.last_race = ending and len(self.homes) <= self.most_cities(1 - self.seat)
        """Every city may count now. With a sure lead, a settler sent out is only a target."""
        self.dashes = doctrine.plays_the_clock and builds and self.last_race
        races = doctrine.more_cities is not None and builds and self.goal == "attacks"
        self.is_hemmed_in = races and self.most_cities(self.seat) <= self.most_cities(1 - self.seat)
        """The enemy could have as many cities at the limit, however few it has now."""
        lead = len(self.homes) - len(self.prizes)
        settlers = len(self.foes) - len(self.raiders)
        sprints = settlers > 0 and self.rounds_left <= SPRINT_ROUNDS
        sprawls = settlers - lead > OUTGROWN_BY and not self.sappers_wanted
        self.is_outgrown = self.is_hemmed_in and (sprints or sprawls)
        """The enemy spends on cities and has the room, so it is weak now and wins by waiting."""
        waits = self.goal == "attacks" and not self.is_outgrown
        self.ahead_at_the_limit = waits and lead > 0
        self.has_the_land = races and not self.is_hemmed_in and self.sappers_wanted > 0
        more_room = self.room[self.seat] - self.room[1 - self.seat]
        spare = min(more_room / ROOM_PER_ROUND, (lead - SAFE_LEAD) / LEAD_PER_ROUND)
        self.can_yield = races and self.ahead_at_the_limit and spare >= self.rounds_left
        """It is so far ahead that it can give ground until the limit, and need never fight."""
        level = waits and lead == 0 and doctrine.plays_the_clock and builds
        self.can_wait = self.ahead_at_the_limit or level or (waits and self.sappers_wanted > 0)
        if self.is_outgrown:
            self.eagerness = max(self.eagerness, OUTGROWN_EAGERNESS)
        if self.can_wait:
            self.eagerness = min(self.eagerness, LEADERS_EAGERNESS)

    def foresee(self, game: Public, doctrine: Doctrine) -> "Picture":
        """Keeps the room as it is, or a step's gain of ground would outweigh any fight."""
        return Picture(game, doctrine, self.room)

    @cached_property
    def sappers_wanted(self) -> int:
        fighters = len(self.army) - len(self.settlers)
        pays = self.settings.unit_actions and self.settings.combat == "dice"
        needed = not self.last_race and (self.doctrine.always_saps or self.seat == RED)
        return self.doctrine.sappers if pays and needed and fighters >= SAPPERS_ESCORT else 0

    @cached_property
    def sappers(self) -> list[Unit]:
        """The settlers that wait at the front. None does while many more must get past."""
        if not self.sappers_wanted or len(self.settlers) > 2 * self.sappers_wanted:
            return []
        enemy = [*self.foes, *self.prizes]
        foremost = sorted(self.settlers, key=lambda unit: self.nearest(unit.at, enemy)[0])
        return foremost[: self.sappers_wanted]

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

    @cached_property
    def front(self) -> set[Cell]:
        return {at for at, gap in self.gaps.items() if gap <= FRONT_STEPS}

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

    def most_cities(self, seat: int) -> int:
        """At the limit, by the seat's room and its means."""
        cities = [city for city in self.game.cities if city.owner == seat]
        settlers = sum(unit.owner == seat and unit.type == "settler" for unit in self.game.units)
        purse = sum(city.treasury for city in cities)
        purse += self.rounds_left * PRODUCTION_PER_CITY * len(cities)
        recruits = min(purse // self.figures["settler"].cost, (self.rounds_left - 1) * len(cities))
        return min(self.room[seat], len(cities) + settlers + recruits)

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


def _held(game: Public, seat: int) -> frozenset[Cell]:
    fighters = (unit.at for unit in game.units if unit.owner == seat and unit.type != "settler")
    return frozenset([*fighters, *(city.at for city in game.cities if city.owner == seat)])


@lru_cache(maxsize=16)
def _room(land: Land, *held: frozenset[Cell]) -> tuple[int, ...]:
    edges, seen, room = [set(each) for each in held], set[Cell](), [0] * len(held)
    while any(edges):
        seen.update(*edges)
        room = [cells + len(edge) for cells, edge in zip(room, edges, strict=True)]
        edges = [{cell for at in edge for cell in land.exits[at]} - seen for edge in edges]
    return tuple(room)
