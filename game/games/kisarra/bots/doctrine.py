"""What sets the three levels apart. None gets a bonus or sees more than its view."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.ruleset import BotLevel
from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.orders import Caution
from game.games.kisarra.rules.projects import Project


@dataclass(frozen=True, kw_only=True)
class Doctrine:
    harvesters: int
    scouts: int
    caution: Caution
    army_mix: Mapping[Kind, float]
    """The share of the army's cost that each type should have."""
    army_kg: float
    """The most that the army may be worth at one time."""
    projects: tuple[Project, ...]
    """All that it researches, the most wanted first."""
    truce_share: float = 0.0
    """The part of the match for which it stays on its own ground."""
    raids: bool = True
    keeps_formation: bool = False
    weighs_odds: bool = False
    counters: bool = False
    runs_supplies: bool = False
    balances_score: bool = False


DOCTRINES: dict[BotLevel, Doctrine] = {
    "easy": Doctrine(
        harvesters=3,
        scouts=1,
        caution="fearless",
        army_mix={"patrol_buggy": 0.8, "tank": 0.2},
        army_kg=150,
        truce_share=0.3,
        raids=False,
        projects=("harvester", "scout_bike", "patrol_buggy", "tank"),
    ),
    "normal": Doctrine(
        harvesters=4,
        scouts=2,
        caution="normal",
        army_mix={"patrol_buggy": 0.3, "tank": 0.45, "cannon": 0.25},
        army_kg=270,
        truce_share=0.15,
        projects=(
            "harvester",
            "scout_bike",
            "patrol_buggy",
            "tank",
            "cannon",
            "engines",
            "high_speed_patrol_buggy",
            "armor",
            "heavy_tank",
        ),
        keeps_formation=True,
    ),
    "hard": Doctrine(
        harvesters=6,
        scouts=2,
        caution="paranoid",
        army_mix={"patrol_buggy": 0.3, "tank": 0.25, "cannon": 0.3, "artillery": 0.15},
        army_kg=1600,
        projects=(
            "harvester",
            "scout_bike",
            "patrol_buggy",
            "cannon",
            "tank",
            "supply_truck",
            "artillery",
            "long_range_cannon",
            "ballistics",
            "depot_carrier",
            "extra_capacity_harvester",
            "high_speed_patrol_buggy",
            "long_range_artillery",
            "heavy_tank",
            "far_sight_scout_bike",
            "freight_truck",
            "engines",
            "armor",
            "optics",
        ),
        keeps_formation=True,
        weighs_odds=True,
        counters=True,
        runs_supplies=True,
        balances_score=True,
    ),
}
DOCTRINES["expert"] = DOCTRINES["hard"]
