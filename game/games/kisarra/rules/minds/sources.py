"""Where a side's units get supplies: its base and its deployed depots, and its partners'."""

import math
from dataclasses import dataclass

from game.games.kisarra.rules.activities import Activity, AtDepot, DepotActivity, SourceKind
from game.games.kisarra.rules.measures import CELL_KM, EPSILON, Point
from game.games.kisarra.rules.state import Player, Unit

REFILL_RANGE_KM = 10.0
_HALF_CELL_KM = CELL_KM / 2
FARTHEST_REACH_KM = math.hypot(_HALF_CELL_KM, _HALF_CELL_KM)
"""From a base to a corner of its cell."""


@dataclass(frozen=True, eq=False)
class Base:
    position: Point
    player: Player
    supplies_per_kg: float
    id: str = "base"
    kind: SourceKind = "base"

    @property
    def supplies(self) -> float:
        return self.player.stock * self.supplies_per_kg

    def reaches(self, point: Point) -> bool:
        """Its whole cell, which holds the circle of the refill range."""
        (x, y), (base_x, base_y) = point, self.position
        return abs(x - base_x) <= _HALF_CELL_KM and abs(y - base_y) <= _HALF_CELL_KM

    def draw(self, supplies: float) -> None:
        kg = min(self.player.stock, supplies / self.supplies_per_kg)
        self.player.stock -= kg
        self.player.spent_on_supplies += kg


@dataclass(frozen=True, eq=False)
class Depot:
    position: Point
    unit: Unit
    id: str
    serial: int
    """0 for a partner's."""
    kind: SourceKind = "depot"

    @property
    def supplies(self) -> float:
        return self.unit.supplies

    def reaches(self, point: Point) -> bool:
        return math.dist(point, self.position) <= REFILL_RANGE_KM + EPSILON

    def draw(self, supplies: float) -> None:
        self.unit.supplies = max(0.0, self.unit.supplies - supplies)


Source = Base | Depot


def naming(source: Source, at_base: Activity, at_depot: DepotActivity) -> Activity:
    return AtDepot(at_depot, source.serial) if isinstance(source, Depot) else at_base
