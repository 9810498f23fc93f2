"""What one side knows on one tick. Every decision of its units is made from this alone."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, Places, flat
from game.games.kisarra.rules.bonuses import dig_share_per_hour
from game.games.kisarra.rules.designs import HARVESTERS, Kind, Stats
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, Point, centre, index_at
from game.games.kisarra.rules.minds.danger import Danger
from game.games.kisarra.rules.minds.navigation import Navigator
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.minds.sighted import Sighted
from game.games.kisarra.rules.minds.sources import Base, Depot, Source
from game.games.kisarra.rules.regrowth import Gauge
from game.games.kisarra.rules.roads import Roads
from game.games.kisarra.rules.settings import Settings
from game.games.kisarra.rules.state import Player, Unit
from game.games.kisarra.rules.zones import Zone

_REFRESH_TICKS = 5 * TICKS_PER_HOUR // 2


class Find(NamedTuple):
    """A cell that has just turned out richer than the map showed."""

    point: Point
    kg: float


class Side:
    def __init__(
        self,
        player: Player,
        units: list[Unit],
        settings: Settings,
        catalogue: dict[Kind, Stats],
        roads: Roads,
        mountains: set[int],
        last_seen: Ints,
        betirium: Floats,
        top_speeds: Mapping[Kind, float],
        rng: Random,
    ) -> None:
        self.size = roads.size
        self.player, self.catalogue, self.rng = player, catalogue, rng
        self.navigator, self.mountains = Navigator(roads, last_seen), mountains
        self.last_seen, self.betirium = last_seen, betirium
        self.known_kg, self.seen_at = flat(betirium), flat(last_seen)
        """The same two, for reading one cell."""
        self.gauge = Gauge(player.knowledge)
        self.zones = {name: Zone(corners, self.size) for name, corners in player.zones.items()}
        self.base = Base(centre(player.base), player, settings.supplies_per_betirium)
        self.danger = Danger(player, catalogue, self.size, top_speeds)
        self.cell_under = cache(partial(index_at, size=self.size))
        """For the points that units keep as their goals."""
        self.dig_rate = -math.log(1 - dig_share_per_hour(player.quantum))
        """Digging for h hours leaves a cell exp(-rate * h) of its Betirium."""
        self.dig_share = -math.expm1(-self.dig_rate / TICKS_PER_HOUR)
        """Of a cell's Betirium, in one tick."""
        self.now = 0
        self.latest_yield = 0.0
        """What the Harvester that chose a cell last expects of it, in kg per hour."""
        self.finds: list[Find] = []
        self.disappointments: set[int] = set()
        """The cells that have just turned out poorer than the map showed."""
        self.sighted = Sighted(self.zones, catalogue, self.size)
        self.searched_until: dict[tuple[str, Point], float] = {}
        """By zone and spot: the clock up to which no cell in reach of the spot can go stale."""
        self.muster(units)

    def muster(self, units: list[Unit]) -> None:
        """Takes the side's living units, oldest first."""
        self.units = units
        self.harvesters = [unit for unit in units if unit.kind in HARVESTERS]
        self.sighted.muster(units)
        self.depots = [Depot(u.position, u, u.id, u.serial) for u in units if u.kind == "depot"]
        self.sources: list[Source] = [self.base, *self.depots]

    def borrow_from(self, partners: Sequence["Side"]) -> None:
        """Its own sources come first, and so are used first."""
        self.sources = [self.base, *self.depots]
        for partner in partners:
            self.sources += [partner.base, *(replace(each, serial=0) for each in partner.depots)]

    def learn_terrain(self, cell: int, *, mountain: bool) -> list[str]:
        """A cell turns out to be a mountain or a hostile base. Gives the units that it stops."""
        if mountain:
            self.mountains.add(cell)
        return self.navigator.close(cell)

    def sight_units(self, roster: Sequence[Seen], in_sight: Mask, own: Mask, hostile: Mask) -> None:
        """Takes the units in sight, whenever those change."""
        self.sighted.meet(roster, in_sight, own, hostile)
        self.danger.meet(self.sighted.enemies)

    def observe(self, now: int, places: Places) -> None:
        self.now = now
        self.sighted.advance(places)
        self.danger.advance(now)
        if now % _REFRESH_TICKS == 0:
            self.navigator.refresh()
