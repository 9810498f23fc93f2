"""What one side knows on one tick. Every decision of its units is made from this alone."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

import numpy as np
from scipy.spatial.distance import cdist

from game.rulesets.kisarra.arrays import Floats, Ints, Mask, points_array
from game.rulesets.kisarra.designs import Kind, Stats
from game.rulesets.kisarra.measures import EPSILON, TICKS_PER_HOUR, Point, centre
from game.rulesets.kisarra.minds.danger import Danger
from game.rulesets.kisarra.minds.navigation import Navigator
from game.rulesets.kisarra.minds.sources import Base, Depot, Source
from game.rulesets.kisarra.roads import Roads
from game.rulesets.kisarra.settings import Settings
from game.rulesets.kisarra.state import Player, Unit
from game.rulesets.kisarra.zones import Zone


class Seen(Protocol):
    """All that sight tells about another player's unit."""

    @property
    def id(self) -> str: ...
    @property
    def kind(self) -> Kind: ...
    @property
    def position(self) -> Point: ...
    @property
    def health(self) -> float: ...


class Side:
    def __init__(
        self,
        player: Player,
        units: list[Unit],
        settings: Settings,
        catalogue: dict[Kind, Stats],
        last_seen: Ints,
        betirium: Floats,
        rng: Random,
    ) -> None:
        self.size = round(len(last_seen) ** 0.5)
        self.player, self.settings, self.catalogue, self.rng = player, settings, catalogue, rng
        self.last_seen, self.betirium = last_seen, betirium
        self.navigator = Navigator(Roads(np.zeros(len(last_seen), bool), self.size))
        self.mountains: set[int] = set()
        self.zones = {name: Zone(corners, self.size) for name, corners in player.zones.items()}
        self.base = Base(centre(player.base), player, settings.supplies_per_betirium)
        self.danger = Danger(player, catalogue, self.size)
        self.now = 0
        self.richest_find_kg = 0.0
        """The most Betirium in a cell that has just turned out richer than the map showed."""
        self.disappointments: set[int] = set()
        """The cells that have just turned out poorer than the map showed."""
        self.enemies: Sequence[Seen] = ()
        self.at_peace: Sequence[Seen] = ()
        self.enemy_points: Floats = points_array([])
        self._own_points: Floats = points_array([])
        self._by_id: dict[str, Seen] = {}
        self._gaps: Floats | None = None
        self._nearest: list[float] = []
        self._in_zone: dict[tuple[str, frozenset[Kind] | None], dict[str, Seen]] = {}
        self.muster(units)

    def muster(self, units: list[Unit]) -> None:
        """Takes the side's living units, oldest first."""
        self.units = units
        self._rows = {unit.id: row for row, unit in enumerate(units)}
        depots = [Depot(unit.position, unit, unit.id) for unit in units if unit.kind == "depot"]
        self.sources: list[Source] = [self.base, *depots]

    def learn_terrain(self, cell: int, *, mountain: bool) -> None:
        """A cell turns out to be a mountain or a hostile base."""
        self.navigator.roads.close(cell)
        if mountain:
            self.mountains.add(cell)

    def observe(
        self,
        now: int,
        own_points: Floats,
        enemies: Sequence[Seen],
        enemy_points: Floats,
        at_peace: Sequence[Seen],
    ) -> None:
        self.now, self._own_points = now, own_points
        self.enemies, self.enemy_points, self.at_peace = enemies, enemy_points, at_peace
        self._by_id = {enemy.id: enemy for enemy in enemies}
        self._gaps = None
        self._in_zone.clear()
        self.danger.observe(now, [(enemy.kind, enemy.position) for enemy in enemies])
        if now % TICKS_PER_HOUR == 0:
            self.navigator.refresh()

    def enemy(self, id_: str | None) -> Seen | None:
        return self._by_id.get(id_) if id_ else None

    def km_to_enemies(self, unit: Unit) -> Floats:
        row: Floats = self._all_gaps()[self._rows[unit.id]]
        return row

    def enemies_within(self, unit: Unit, km: float) -> list[Seen]:
        if not self.enemies:
            return []
        self._all_gaps()
        if self._nearest[self._rows[unit.id]] > km + EPSILON:
            return []
        return self.enemies_where(self.km_to_enemies(unit) <= km + EPSILON)

    def enemies_where(self, chosen: Mask) -> list[Seen]:
        return [self.enemies[n] for n in chosen.nonzero()[0].tolist()]

    def enemies_in(self, zone: str, kinds: frozenset[Kind] | None = None) -> dict[str, Seen]:
        if not self.enemies:
            return {}
        if (zone, kinds) not in self._in_zone:
            if kinds is None:
                inside = self.enemies_where(self.zones[zone].covers(self.enemy_points))
            else:
                inside = [enemy for enemy in self.enemies_in(zone).values() if enemy.kind in kinds]
            self._in_zone[zone, kinds] = {enemy.id: enemy for enemy in inside}
        return self._in_zone[zone, kinds]

    def friend_points(self) -> Floats:
        """Where its own units, and the seen units of players at peace, stand."""
        return np.vstack((self._own_points, points_array([u.position for u in self.at_peace])))

    def _all_gaps(self) -> Floats:
        if self._gaps is None:
            self._gaps = cdist(self._own_points, self.enemy_points)
            self._nearest = self._gaps.min(axis=1).tolist()
        return self._gaps
