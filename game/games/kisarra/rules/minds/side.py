"""What one side knows on one tick. Every decision of its units is made from this alone."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, points_array
from game.games.kisarra.rules.bonuses import dig_share_per_hour
from game.games.kisarra.rules.designs import HARVESTERS, KINDS, SCOUTS, TYPE_OF, Kind, Stats
from game.games.kisarra.rules.measures import EPSILON, TICKS_PER_HOUR, Point, centre, index_at
from game.games.kisarra.rules.minds.danger import Danger
from game.games.kisarra.rules.minds.navigation import Navigator
from game.games.kisarra.rules.minds.seen import Seen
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
        rng: Random,
    ) -> None:
        self.size = roads.size
        self.player, self.catalogue, self.rng = player, catalogue, rng
        self.navigator, self.mountains = Navigator(roads, last_seen), mountains
        self.last_seen, self.betirium = last_seen, betirium
        self.gauge = Gauge(player.knowledge)
        self.zones = {name: Zone(corners, self.size) for name, corners in player.zones.items()}
        self.base = Base(centre(player.base), player, settings.supplies_per_betirium)
        self.danger = Danger(player, catalogue, self.size)
        self.cell_under = cache(partial(index_at, size=self.size))
        """For the points that units keep as their goals."""
        self.dig_rate = -math.log(1 - dig_share_per_hour(player.quantum))
        """Digging for h hours leaves a cell exp(-rate * h) of its Betirium."""
        self.now = 0
        self.latest_yield = 0.0
        """What the Harvester that chose a cell last expects of it, in kg per hour."""
        self.finds: list[Find] = []
        self.disappointments: set[int] = set()
        """The cells that have just turned out poorer than the map showed."""
        self.enemies: Sequence[Seen] = ()
        self.enemy_depots: list[Point] = []
        self.enemy_rows: dict[str, int] = {}
        self.enemy_points: Floats = points_array([])
        self.enemy_cells: Ints = np.zeros(0, np.int64)
        self._of_kinds: dict[frozenset[Kind], Mask] = {}
        self._at_peace: Sequence[Seen] = ()
        self._own_points: Floats = points_array([])
        self._enemy_sight: Floats | None = None
        self._gaps: Floats | None = None
        self._nearest: list[float] = []
        self._exposure: dict[int, float] = {}
        self._in_zone: dict[tuple[str, frozenset[Kind] | None], dict[str, Seen]] = {}
        self.muster(units)

    def muster(self, units: list[Unit]) -> None:
        """Takes the side's living units, oldest first."""
        self.units = units
        self.harvesters = [unit for unit in units if unit.kind in HARVESTERS]
        self._rows = {unit.id: row for row, unit in enumerate(units)}
        self._scout_rows = [row for row, unit in enumerate(units) if unit.kind in SCOUTS]
        self.depots = [Depot(u.position, u, u.id, u.serial) for u in units if u.kind == "depot"]
        self.sources: list[Source] = [self.base, *self.depots]

    def borrow_from(self, partners: Sequence["Side"]) -> None:
        """Its own sources come first, and so are used first."""
        self.sources = [self.base, *self.depots]
        for partner in partners:
            self.sources += [partner.base, *(replace(each, serial=0) for each in partner.depots)]

    def learn_terrain(self, cell: int, *, mountain: bool) -> None:
        """A cell turns out to be a mountain or a hostile base."""
        self.navigator.roads.close(cell)
        if mountain:
            self.mountains.add(cell)

    def sight_units(self, enemies: Sequence[Seen], at_peace: Sequence[Seen]) -> None:
        """Takes the other players' units in sight, whenever those change."""
        self.enemies, self._at_peace, self._enemy_sight = enemies, at_peace, None
        self.enemy_rows = {enemy.id: row for row, enemy in enumerate(enemies)}
        self._of_kinds.clear()
        self.enemy_depots = [enemy.position for enemy in enemies if enemy.kind == "depot"]
        self.danger.meet(enemies)

    def observe(
        self, now: int, own_points: Floats, enemy_points: Floats, enemy_cells: Ints
    ) -> None:
        self.now, self._own_points, self.enemy_points = now, own_points, enemy_points
        self.enemy_cells = enemy_cells
        self._gaps, self._nearest, self._exposure = None, [], {}
        self._in_zone.clear()
        self.danger.advance(now, enemy_points)
        if now % _REFRESH_TICKS == 0:
            self.navigator.refresh()

    def enemy(self, id_: str | None) -> Seen | None:
        return self.enemies[self.enemy_rows[id_]] if id_ in self.enemy_rows else None

    def enemies_of(self, kinds: frozenset[Kind]) -> Mask:
        if kinds not in self._of_kinds:
            self._of_kinds[kinds] = np.array([enemy.kind in kinds for enemy in self.enemies], bool)
        return self._of_kinds[kinds]

    def km_to_enemies(self, unit: Unit) -> Floats:
        row: Floats = np.sqrt(self._squared_gaps()[self._rows[unit.id]])
        return row

    def km_to_nearest_enemy(self, unit: Unit) -> float:
        if not self.enemies:
            return math.inf
        self._nearest = self._nearest or np.minimum.reduce(self._squared_gaps(), axis=1).tolist()
        return math.sqrt(self._nearest[self._rows[unit.id]])

    def enemies_within(self, unit: Unit, km: float) -> list[Seen]:
        if self.km_to_nearest_enemy(unit) > km + EPSILON:
            return []
        return self.enemies_where(self.km_to_enemies(unit) <= km + EPSILON)

    def km_outside_enemy_sight(self, scout: Unit) -> float:
        """By the standard sight of each enemy's type, since its real design is not known."""
        if not self.enemies:
            return math.inf
        if not self._exposure:
            if self._enemy_sight is None:
                standard = [self.catalogue[TYPE_OF[enemy.kind]].sight for enemy in self.enemies]
                self._enemy_sight = np.array(standard)
            gaps = np.sqrt(self._squared_gaps().take(self._scout_rows, axis=0))
            km = np.minimum.reduce(gaps - self._enemy_sight, axis=1)
            self._exposure = dict(zip(self._scout_rows, km.tolist(), strict=True))
        return self._exposure[self._rows[scout.id]]

    def enemies_where(self, chosen: Mask) -> list[Seen]:
        enemies = self.enemies
        return [enemies[n] for n in chosen.nonzero()[0].tolist()]

    def enemies_in(self, zone: str, kinds: frozenset[Kind] | None = None) -> dict[str, Seen]:
        if not self.enemies:
            return {}
        if kinds is not None and len(kinds) == len(KINDS):
            kinds = None
        found = self._in_zone.get((zone, kinds))
        if found is None:
            if kinds is None:
                inside = self.enemies_where(self.zones[zone].covers(self.enemy_points))
            else:
                inside = [enemy for enemy in self.enemies_in(zone).values() if enemy.kind in kinds]
            found = self._in_zone[zone, kinds] = {enemy.id: enemy for enemy in inside}
        return found

    def friend_points(self) -> Floats:
        """Where its own units, and the seen units of players at peace, stand."""
        return np.vstack((self._own_points, points_array([u.position for u in self._at_peace])))

    def _squared_gaps(self) -> Floats:
        if self._gaps is None:
            self._gaps = cdist(self._own_points, self.enemy_points, "sqeuclidean")
        return self._gaps
