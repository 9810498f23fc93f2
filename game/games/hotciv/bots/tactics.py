"""Finds where a bot's units should stand, and which attack it should make."""

from collections.abc import Iterator
from random import Random

from game.games.hotciv.bots.goals import Goals
from game.games.hotciv.bots.picture import FRONT_STEPS, Picture
from game.games.hotciv.bots.skirmish import Body, Skirmish
from game.games.hotciv.rules.combat import ground_factor
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.orders import Move
from game.games.hotciv.rules.pieces import Unit

POST_DRIVE = 0.05
"""The worth of a guard's step towards its city, and a settler's towards its site."""
SAPPERS_DRIVE = 0.025
"""The worth of a settler's place at the front, which is more than that of any cover behind it."""
FIRM_RELUCTANCE = 0.06
"""More than a guard's step, so that not even a guard offers a fight that waiting makes needless."""
WHIM = 0.0005
"""The most that chance adds to a cell's merit, to choose among equals."""
MOST_AT_THE_FRONT = 12
"""The units whose moves are judged by the fighting that follows. The rest keep out of it."""
BLOWS_WEIGHED = 3
MOST_ZEAL = 20
CROWDING_STEPS = 1.2
"""The cost of standing on a city or in a new settler's way, with no enemy near."""


class Formation:
    """Where each unit that can still move is to go, by the cell that it stands on."""

    def __init__(self, skirmish: Skirmish, goals: Goals, rng: Random) -> None:
        picture = skirmish.picture
        self.picture, self.skirmish, self.goals, self.rng = picture, skirmish, goals, rng
        self.bodies = {unit.at: skirmish.body(unit) for unit in picture.army}
        self.movers = [unit for unit in picture.army if unit.moves and not _rests(picture, unit)]
        self.movers.sort(key=lambda unit: (self._gap(unit.at), goals.steps(unit, unit.at)))
        self.places = {unit.at: unit.at for unit in self.movers}
        front = [unit for unit in self.movers if self._gap(unit.at) <= FRONT_STEPS]
        self.front = front[:MOST_AT_THE_FRONT]
        self._musters = {city.at for city in picture.homes if city.focus == "production"}
        for unit in picture.army:
            if unit.type == "settler" and unit.at in picture.cities:
                self._musters.update(picture.land.exits[unit.at])
        self.is_quiet = all(self._gap(at) > FRONT_STEPS + 1 for at in self.bodies)

    @property
    def ready(self) -> list[Cell]:
        """The units that could still attack."""
        return [at for at, to in self.places.items() if at == to and self._gap(at) == 1]

    @property
    def line(self) -> frozenset[tuple[Cell, Body, bool]]:
        """All that could take part in the next fight, and whether each has yet to move."""
        ready = self.ready
        return frozenset((at, body, at in ready) for at, body in self._in_reach().items())

    def fighting_value(self) -> float:
        return self.skirmish.value(self._in_reach(), self.ready)

    def standing_value(self) -> float:
        return sum(self._footing(unit, self.places[unit.at]) for unit in self.movers)

    def improve(self) -> "Formation":
        """Each unit in turn takes its best cell, the foremost first."""
        for unit in self.movers:
            self._reconsider(unit)
        return self

    def shift(self, towards: int) -> "Formation":
        """The front moves up to the enemy for 1, and back for -1, whatever may come of it."""
        near = [unit for unit in self.movers if unit.at in self.picture.gaps]
        for unit in self.front if towards > 0 else reversed(near):
            self._put(
                unit, max(self._options(unit), key=lambda at: self._shifted(unit, at, towards))
            )
        return self

    def moves(self) -> list[Move]:
        """In an order that the rules allow. Units that would have to swap stay."""
        taken, moves = set(self.picture.units), []
        waiting = {at: to for at, to in self.places.items() if at != to}
        while at := next((at for at, to in waiting.items() if to not in taken), None):
            moves.append(Move(at, waiting.pop(at)))
            taken ^= {at, moves[-1].to}
        return moves

    def keep_only(self, moves: list[Move]) -> None:
        self.places = {at: at for at in self.places} | {move.start: move.to for move in moves}
        self.bodies = {
            self.places.get(unit.at, unit.at): self.skirmish.body(unit)
            for unit in self.picture.army
        }

    def best_attack(self) -> Move | None:
        ready, bodies, skirmish = self.ready, self.bodies, self.skirmish
        if not (blows := skirmish.blows(bodies, ready)[:BLOWS_WEIGHED]):
            return None
        value, best = max((skirmish.value(bodies, ready, blow), blow) for blow in blows)
        zeal = self.picture.doctrine.drive * min(self.picture.eagerness, MOST_ZEAL) * best.odds
        return Move(best.start, best.to) if value + zeal > skirmish.value(bodies, ()) else None

    def _in_reach(self) -> dict[Cell, Body]:
        return {at: body for at, body in self.bodies.items() if at in self.picture.front}

    def _reconsider(self, unit: Unit) -> None:
        fights, merits, calm = unit in self.front, {}, None
        for at in list(self._options(unit)):
            merits[at] = self._footing(unit, at) + WHIM * (at == unit.at or self.rng.random())
            if not fights:
                merits[at] -= self._gap(at) == 1 and at != unit.at
                continue
            self._put(unit, at)
            if self._takes_part(at):
                merits[at] += self.fighting_value()
            else:
                calm = self.fighting_value() if calm is None else calm
                merits[at] += calm
        self._put(unit, max(merits, key=merits.__getitem__))

    def _takes_part(self, at: Cell) -> bool:
        """Whether a unit there is beside an enemy, or beside a friend or a city that is."""
        if self._gap(at) != FRONT_STEPS:
            return self._gap(at) == 1
        around = (cell for cell in self.picture.land.exits[at] if self._gap(cell) == 1)
        return any(cell in self.bodies or cell in self.picture.cities for cell in around)

    def _options(self, unit: Unit) -> Iterator[Cell]:
        own = self.places[unit.at]
        for at in (unit.at, *self.picture.land.exits[unit.at]):
            if at == own or (at not in self.bodies and self._gap(at)):
                yield at

    def _put(self, unit: Unit, at: Cell) -> None:
        body = self.bodies.pop(self.places[unit.at])
        self.bodies[at], self.places[unit.at] = body, at

    def _shifted(self, unit: Unit, at: Cell, towards: int) -> tuple[int, bool, float]:
        attacks = at == unit.at and self._gap(at) == 1
        return -towards * self._gap(at), attacks, self._footing(unit, at)

    def _footing(self, unit: Unit, at: Cell) -> float:
        picture, doctrine = self.picture, self.picture.doctrine
        eager = doctrine.drive * min(picture.eagerness, MOST_ZEAL)
        merit = -self.goals.steps(unit, at) * (POST_DRIVE if unit.id in self.goals.posts else eager)
        if unit in picture.sappers and self._gap(at) == FRONT_STEPS:
            merit += SAPPERS_DRIVE
        if at in self._musters and at not in picture.gaps and unit.id not in self.goals.posts:
            merit -= CROWDING_STEPS * eager
        if picture.can_wait and self._gap(at) == 1:
            merit -= self._reluctance(unit)
        if doctrine.cohesion and unit.at in picture.gaps and picture.settings.combat == "dice":
            own = self.places[unit.at]
            friends = sum(cell in self.bodies and cell != own for cell in picture.land.exits[at])
            merit += doctrine.cohesion * (friends + 3 * (ground_factor(picture, at) - 1))
        return merit

    def _reluctance(self, unit: Unit) -> float:
        """Against standing beside the enemy. At a front of forts, no one city is worth a fight."""
        picture, has_post = self.picture, unit.id in self.goals.posts
        outnumbered = len(picture.raiders) > len(picture.army)
        firm = outnumbered or picture.can_yield or (has_post and picture.sappers_wanted > 0)
        return FIRM_RELUCTANCE * firm + picture.doctrine.reluctance * (not has_post)

    def _gap(self, at: Cell) -> int:
        return self.picture.gaps.get(at, 4)


def formations(skirmish: Skirmish, goals: Goals, rng: Random) -> list[Formation]:
    """The best found from each start."""
    picture, found = skirmish.picture, [Formation(skirmish, goals, rng).improve()]
    if found[0].front and picture.doctrine.assaults:
        found.append(Formation(skirmish, goals, rng).shift(1).improve())
    if found[0].ready and (picture.sappers_wanted or picture.can_yield):
        found.append(Formation(skirmish, goals, rng).shift(-1).improve())
    return found


def best_of(found: list[Formation]) -> Formation:
    if len(found) == 1:
        return found[0]
    return max(found, key=lambda each: each.fighting_value() + each.standing_value())


def _rests(picture: Picture, unit: Unit) -> bool:
    every = picture.doctrine.rest_every
    return every is not None and (unit.id + picture.game.round) % every == 1
