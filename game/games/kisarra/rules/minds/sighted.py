"""The units that one side sees on one tick, and how far its own are from them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from scipy.spatial.distance import cdist

from game.games.kisarra.rules.arrays import Floats, Ints, Mask, Places, indexes_at
from game.games.kisarra.rules.designs import KINDS, TYPE_OF, Kind, Stats
from game.games.kisarra.rules.measures import EPSILON, Point, index_at
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.state import Unit
from game.games.kisarra.rules.zones import Zone, Zones

_FEW_ENEMIES, _FEW_ENEMIES_BY_ZONES = 30, 80


class Sighted:
    """A few enemies are measured one by one. With more, arrays answer for all units of a kind."""

    def __init__(
        self, zones: Mapping[str, Zone], catalogue: Mapping[Kind, Stats], size: int
    ) -> None:
        self._zones, self._size = Zones(zones), size
        self._standard_sight = {kind: catalogue[TYPE_OF[kind]].sight for kind in KINDS}
        self.enemies: Sequence[Seen] = ()
        self.enemy_depots: list[Point] = []
        self.enemy_rows: dict[str, int] = {}
        self._places = Places([])
        self._enemy_points: Floats | None = None
        self._masks = (np.zeros(0, bool),) * 3
        self._own_places: Ints | None = None
        self._enemy_places = np.zeros(0, np.int64)
        """In the turn's roster."""
        self._rows: dict[str, int] = {}
        """A unit's place among the side's units of its kind."""
        self._units_of: dict[Kind, Ints] = {}
        """By kind, their places among the side's units."""
        self._of_kinds: dict[frozenset[Kind], Mask] = {}
        self._are_few = True
        self._enemy_sight: list[float] = []
        self._enemy_cells: Ints | None = None
        self._gaps: dict[Kind, Floats] = {}
        self._nearest: dict[Kind, list[float]] = {}
        self._exposure: dict[Kind, list[float]] = {}
        self._in_zone: dict[str, dict[str, Seen]] = {}
        self._of_kinds_in_zone: dict[tuple[str, frozenset[Kind]], dict[str, Seen]] = {}

    def muster(self, units: Sequence[Unit]) -> None:
        places: defaultdict[Kind, list[int]] = defaultdict(list)
        for place, unit in enumerate(units):
            self._rows[unit.id] = len(places[unit.kind])
            places[unit.kind].append(place)
        self._units_of = {kind: np.array(each) for kind, each in places.items()}

    def meet(self, roster: Sequence[Seen], in_sight: Mask, own: Mask, hostile: Mask) -> None:
        """Takes the units in sight, whenever those change. The masks are by place in the roster."""
        self._masks, self._own_places = (in_sight, own, hostile), None
        self._enemy_places = (in_sight & hostile).nonzero()[0]
        self._enemy_points = None
        self.enemies = seen = [roster[place] for place in self._enemy_places.tolist()]
        self.enemy_rows = {enemy.id: row for row, enemy in enumerate(seen)}
        self.enemy_depots = [enemy.position for enemy in seen if enemy.kind == "depot"]
        self._are_few, self._enemy_sight = len(seen) <= _FEW_ENEMIES, []
        self._of_kinds.clear()

    def advance(self, places: Places) -> None:
        """Takes where the roster's units stand."""
        self._places = places
        if self.enemies:
            self._enemy_points, self._enemy_cells, self._gaps = None, None, {}
            self._nearest, self._exposure, self._in_zone, self._of_kinds_in_zone = {}, {}, {}, {}

    def _points_of_enemies(self) -> Floats:
        if self._enemy_points is None:
            self._enemy_points = self._places.array.take(self._enemy_places, 0)
        return self._enemy_points

    def enemy(self, id_: str | None) -> Seen | None:
        return self.enemies[self.enemy_rows[id_]] if id_ in self.enemy_rows else None

    def _cells_of_enemies(self) -> Ints:
        if self._enemy_cells is None:
            self._enemy_cells = indexes_at(self._points_of_enemies(), self._size)
        return self._enemy_cells

    def _enemies_of(self, kinds: frozenset[Kind]) -> Mask:
        if kinds not in self._of_kinds:
            self._of_kinds[kinds] = np.array([enemy.kind in kinds for enemy in self.enemies], bool)
        return self._of_kinds[kinds]

    def _km_to_enemies(self, unit: Unit) -> Floats:
        """For a side that sees any."""
        row: Floats = np.sqrt(self._squared_gaps(unit.kind)[self._rows[unit.id]])
        return row

    def _km_one_by_one(self, unit: Unit) -> list[float]:
        """As `_km_to_enemies`, to the last digit, so that near ties fall the same way."""
        (x, y), km = unit.position, []
        for enemy in self.enemies:
            dx, dy = enemy.position[0] - x, enemy.position[1] - y
            km.append(math.sqrt(dx * dx + dy * dy))
        return km

    def nearest_enemy(self, unit: Unit) -> Seen:
        """For a side that sees any."""
        if self._are_few:
            km = self._km_one_by_one(unit)
            return self.enemies[km.index(min(km))]
        return self.enemies[int(self._km_to_enemies(unit).argmin())]

    def nearest_on_the_way(
        self, unit: Unit, onward: Floats, km_left: float, choices: Sequence[frozenset[Kind]]
    ) -> Iterator[Seen]:
        """Those that the unit can drive to, and `onward` from, within `km_left`, nearest first.

        They are of the first choice of kinds that has any."""
        enemies = self.enemies
        if self._are_few:
            km_onward, size = onward.data, self._size
            in_time = [
                (km, row)
                for row, km in enumerate(self._km_one_by_one(unit))
                if km < km_left and km + km_onward[index_at(enemies[row].position, size)] < km_left
            ]
            for kinds in choices:
                if chosen := [each for each in in_time if enemies[each[1]].kind in kinds]:
                    return (enemies[row] for _, row in sorted(chosen))
        else:
            km = self._km_to_enemies(unit)
            near = km + onward.take(self._cells_of_enemies()) < km_left
            for kinds in choices:
                if len(rows := (near & self._enemies_of(kinds)).nonzero()[0]):
                    order = rows.take(km.take(rows).argsort(kind="stable"))
                    return map(enemies.__getitem__, order.data)
        return iter(())

    def km_to_nearest_enemy(self, unit: Unit) -> float:
        if not self.enemies:
            return math.inf
        if self._are_few:
            here, least_km = unit.position, math.inf
            for enemy in self.enemies:
                if (km := math.dist(here, enemy.position)) < least_km:
                    least_km = km
            return least_km
        if unit.kind not in self._nearest:
            squares = self._squared_gaps(unit.kind)
            self._nearest[unit.kind] = np.minimum.reduce(squares, axis=1).tolist()
        return math.sqrt(self._nearest[unit.kind][self._rows[unit.id]])

    def enemies_within(self, unit: Unit, km: float) -> list[Seen]:
        here, reach = unit.position, km + EPSILON
        if self._are_few:
            return [enemy for enemy in self.enemies if math.dist(here, enemy.position) <= reach]
        if self.km_to_nearest_enemy(unit) > reach:
            return []
        return self._enemies_where(self._km_to_enemies(unit) <= reach)

    def km_outside_enemy_sight(self, scout: Unit) -> float:
        """By the standard sight of each enemy's type, since its real design is not known."""
        if not self.enemies:
            return math.inf
        if self._are_few:
            here, sight, least_km = scout.position, self._standard_sight, math.inf
            for enemy in self.enemies:
                if (gap_km := math.dist(here, enemy.position) - sight[enemy.kind]) < least_km:
                    least_km = gap_km
            return least_km
        if not self._enemy_sight:
            self._enemy_sight = [self._standard_sight[enemy.kind] for enemy in self.enemies]
        if scout.kind not in self._exposure:
            km = np.sqrt(self._squared_gaps(scout.kind)) - np.fromiter(self._enemy_sight, float)
            self._exposure[scout.kind] = np.minimum.reduce(km, axis=1).tolist()
        return self._exposure[scout.kind][self._rows[scout.id]]

    def _enemies_where(self, chosen: Mask) -> list[Seen]:
        enemies = self.enemies
        return [enemies[n] for n in chosen.nonzero()[0].tolist()]

    def enemies_in(self, zone: str, kinds: frozenset[Kind] | None = None) -> dict[str, Seen]:
        if not self.enemies:
            return {}
        if zone not in self._in_zone:
            self._look_into(zone)
        inside = self._in_zone[zone]
        if kinds is None or not inside or len(kinds) == len(KINDS):
            return inside
        if (zone, kinds) not in self._of_kinds_in_zone:
            chosen = {id_: enemy for id_, enemy in inside.items() if enemy.kind in kinds}
            self._of_kinds_in_zone[zone, kinds] = chosen
        return self._of_kinds_in_zone[zone, kinds]

    def _look_into(self, zone: str) -> None:
        enemies, outline = self.enemies, self._zones.watch(zone)
        if len(enemies) * self._zones.watched <= _FEW_ENEMIES_BY_ZONES:
            left, top, right, bottom = outline.box
            inside = self._in_zone[zone] = {}
            for enemy in enemies:
                x, y = enemy.position
                if left <= x <= right and top <= y <= bottom and outline.holds(enemy.position):
                    inside[enemy.id] = enemy
        elif self._in_zone or self._zones.watched == 1:
            covered = self._enemies_where(outline.covers(self._points_of_enemies()))
            self._in_zone[zone] = {enemy.id: enemy for enemy in covered}
        else:
            for name, rows in self._zones.holding(self._points_of_enemies()):
                self._in_zone[name] = {(enemy := enemies[row]).id: enemy for row in rows}

    def friend_points(self) -> Floats:
        """Where its own units, and the seen units of players at peace, stand."""
        in_sight, own, hostile = self._masks
        at_peace = (in_sight & ~(own | hostile)).nonzero()[0]
        return self._places.array.take(np.append(self._places_of_own(), at_peace), 0)

    def _places_of_own(self) -> Ints:
        if self._own_places is None:
            in_sight, own, _ = self._masks
            self._own_places = (in_sight & own).nonzero()[0]
        return self._own_places

    def _squared_gaps(self, kind: Kind) -> Floats:
        """By unit of a kind, then enemy. Most kinds never ask."""
        if kind not in self._gaps:
            own = self._places.array.take(self._places_of_own().take(self._units_of[kind]), 0)
            self._gaps[kind] = cdist(own, self._points_of_enemies(), "sqeuclidean")
        return self._gaps[kind]
