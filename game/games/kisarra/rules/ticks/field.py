"""The true world while a turn runs."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

import numpy as np

from game.engine.randomness import fork
from game.engine.teams import partners_of, team_of
from game.games.kisarra.rules.arrays import mask_of
from game.games.kisarra.rules.condition import wants_repair
from game.games.kisarra.rules.designs import KINDS, SCOUTS, Stats, kinds_of
from game.games.kisarra.rules.events import Event
from game.games.kisarra.rules.measures import MOUNTAIN, clock, index_of
from game.games.kisarra.rules.minds.intents import Intent
from game.games.kisarra.rules.minds.lulls import Lull
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.roads import Roads
from game.games.kisarra.rules.state import NEVER, State, Unit
from game.games.kisarra.rules.ticks.ground import Ground
from game.games.kisarra.rules.ticks.journal import Journal

_AIMING = kinds_of("tank", "cannon")
_RESTLESS_TICKS = 4

AnIntent = TypeVar("AnIntent", bound=Intent)


class Tick:
    """The units' intents on one tick, and what the units turn out to do."""

    def __init__(self) -> None:
        self.wishes: defaultdict[type[Intent], list[tuple[Unit, Any]]] = defaultdict(list)
        self.moved: dict[str, Unit] = {}
        self.busy: dict[str, Unit] = {}
        """Turning, aiming or shooting. Such a unit does not repair, nor does one that moved."""
        self.working: dict[str, Unit] = {}
        """Using supplies, as those that moved or are busy do too."""

    def wanting(self, kind: type[AnIntent]) -> Sequence[tuple[Unit, AnIntent]]:
        """Oldest unit first."""
        return self.wishes.get(kind, ())


class Actor:
    """A living unit, with what is kept of its last decision."""

    __slots__ = (
        "lull",
        "memory",
        "restless_until",
        "settled_until",
        "side",
        "unit",
        "wish",
        "wish_kind",
    )
    wish: tuple[Unit, Intent]
    wish_kind: type[Intent]

    def __init__(self, unit: Unit, side: Side) -> None:
        self.unit, self.side = unit, side
        self.lull: Lull | None = None
        self.memory = unit.memory
        """A new order brings another, and so ends the lull."""
        self.restless_until = 0
        self.settled_until = -1
        """The lull's end, if it leaves no urge to ask."""


class Field:
    def __init__(self, state: State, rng: Random) -> None:
        self.state, self.size = state, len(state.map)
        self.dice, self.nature = fork(rng), fork(rng)
        self.tick = 0
        designs: dict[Stats, Stats] = {}
        for unit in state.units.values():
            # One copy of each design stays in the processor's cache, where thousands do not.
            unit.stats = designs.setdefault(unit.stats, unit.stats)
        self._top_speeds = dict.fromkeys(KINDS, 0.0)
        for unit in state.units.values():
            self._top_speeds[unit.kind] = max(self._top_speeds[unit.kind], unit.stats.speed)
        self.guns = [unit for unit in state.units.values() if unit.kind in _AIMING]
        self.scouts = [unit for unit in state.units.values() if unit.kind in SCOUTS]
        self.hurt = {id_: u for id_, u in state.units.items() if u.repairing or wants_repair(u)}
        """The only units that may need repair."""
        self.sated_until: dict[str, int] = {}
        """The clock before which a unit that is not hurt cannot come to need a Supply Truck."""
        self.ground = Ground(state)
        self.dug: list[tuple[int, int, float]] = []
        """On this tick: each digger's seat, cell and kg."""
        self.events: list[Event] = []
        self.journal = Journal(list(state.units.values()), len(state.players))
        self.last_seen = np.array([player.knowledge.last_seen for player in state.players])
        self.known_betirium = np.array([player.knowledge.betirium for player in state.players])
        self.mountains: set[int] = set(np.flatnonzero(mask_of(state.map, MOUNTAIN)).tolist())
        self.closed = [self._closed_to(seat) for seat in range(len(state.players))]
        """By seat: the cells that its units cannot enter, known to it or not."""
        self.sides = [self._side(seat, fork(rng)) for seat in range(len(state.players))]
        for seat in range(len(self.sides)):
            self._share_sources(seat)
        self.actors = {id_: Actor(u, self.sides[u.owner]) for id_, u in state.units.items()}
        """Oldest first."""

    @property
    def now(self) -> int:
        return clock(self.state.turn, self.tick)

    def at_war(self, seat: int, other: int) -> bool:
        return seat != other and other not in self.state.players[seat].peace

    def units_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.state.units.values() if unit.owner == seat]

    def muster(self, seat: int) -> None:
        """After one of the seat's units has died or deployed."""
        side, units = self.sides[seat], self.units_of(seat)
        for id_ in [unit.id for unit in side.units if unit.id not in self.state.units]:
            del self.actors[id_]
        depots = [depot.id for depot in side.depots]
        side.muster(units)
        for each in team_of(self.state.settings.teams, seat):
            self._share_sources(each)
            if depots != [depot.id for depot in side.depots]:
                for unit in self.sides[each].units:
                    self.rouse(unit.id)

    def rouse(self, id_: str) -> None:
        """Ends a unit's lull. What roused it tends to come again, so the next one is put off."""
        if actor := self.actors.get(id_):
            actor.lull, actor.settled_until = None, -1
            actor.restless_until = actor.side.now + _RESTLESS_TICKS

    def _share_sources(self, seat: int) -> None:
        if partners := partners_of(self.state.settings.teams, seat):
            self.sides[seat].borrow_from([self.sides[each] for each in partners])

    def reveal(self, seat: int, cell: int) -> None:
        if cell in self.closed[seat]:
            for id_ in self.sides[seat].learn_terrain(cell, mountain=cell in self.mountains):
                self.rouse(id_)

    def _closed_to(self, seat: int) -> set[int]:
        players = enumerate(self.state.players)
        bases = {index_of(p.base, self.size) for other, p in players if self.at_war(seat, other)}
        return self.mountains | (bases - {index_of(self.state.players[seat].base, self.size)})

    def _side(self, seat: int, rng: Random) -> Side:
        state = self.state
        closed = np.zeros(self.size**2, bool)
        closed[list(self.closed[seat])] = True
        roads = Roads(closed & (self.last_seen[seat] != NEVER), self.size)
        return Side(
            state.players[seat],
            self.units_of(seat),
            state.settings,
            state.catalogue,
            roads,
            roads.closed & self.mountains,
            self.last_seen[seat],
            self.known_betirium[seat],
            self._top_speeds,
            rng,
        )
