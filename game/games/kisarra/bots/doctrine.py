"""What sets the levels apart. None gets a bonus or sees more than its view."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from game.engine.ruleset import BotLevel
from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.orders import Caution
from game.games.kisarra.rules.projects import Project
from game.games.kisarra.rules.view import Me


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """What a bot assumes when it weighs a fight. The defaults lean to caution."""

    enemy_roll: float = 0.65
    """How far toward its best a rival's range is taken to have rolled."""
    unseen_help: float = 1.1
    """On the enemy's damage, for the guns that are near a fight and have not been seen."""
    hours: float = 13.0
    km_apart_under_shells: float = 20.0
    minds_the_fog: bool = False
    """It feels its way into unseen ground, allows for hidden Artillery, and counts on spotters."""
    tries_more_replies: bool = False
    """The enemy may also come part of the way, or give ground."""
    harvester_weight: float = 0.0
    """The kg mined that make up for a kg of Harvester shot. At none, it goes by rules of thumb."""
    gun_advance_km: float = 60.0
    """How far beyond its range a gun still threatens a Harvester."""
    road_berth_km: float = -5.0
    """How far beyond a gun's reach a Harvester's road must keep."""
    bombards: bool = False
    """It also tries its Artillery at the edge of its range, and against the enemy's."""
    plays_to_win: bool = False
    """In a duel it judges by the chance of a win, and not by the score."""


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
    reads_the_enemy: bool = False
    """It weighs fights and risks, counters what it meets, runs supplies and plays the score."""
    plans_ahead: bool = False
    """It foresees Rich Fields and pickets them, and chooses research and arms for their range."""
    judgement: Judgement = Judgement()
    guard_kg: float = 0.0
    """Until it has Cannons, the army that it wants for each Harvester past the first few."""
    army_kg_per_spotter: int = 250
    raiders: int = 0
    """The Patrol Buggies that it buys when it sees prey with no guard."""
    rehearsals: int = 0
    """How many of its best moves it plays out with the real rules before a fight."""


_HARD = Doctrine(
    harvesters=8,
    scouts=3,
    caution="paranoid",
    army_mix={"patrol_buggy": 0.03, "tank": 0.12, "cannon": 0.55, "artillery": 0.3},
    army_kg=6000,
    projects=(
        "harvester",
        "scout_bike",
        "cannon",
        "artillery",
        "supply_truck",
        "tank",
        "patrol_buggy",
        "far_sight_scout_bike",
        "long_range_cannon",
        "long_range_artillery",
        "extra_capacity_harvester",
        "optics",
        "ballistics",
        "engines",
        "depot_carrier",
        "freight_truck",
        "heavy_tank",
        "high_speed_patrol_buggy",
        "armor",
    ),
    keeps_formation=True,
    reads_the_enemy=True,
    guard_kg=35,
    raiders=2,
)

DOCTRINES: Mapping[BotLevel, Doctrine] = {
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
        harvesters=5,
        scouts=2,
        caution="normal",
        army_mix={"patrol_buggy": 0.3, "tank": 0.45, "cannon": 0.25},
        army_kg=400,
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
    "hard": _HARD,
    "expert": replace(
        _HARD,
        army_mix={"patrol_buggy": 0.02, "tank": 0.02, "cannon": 0.56, "artillery": 0.4},
        plans_ahead=True,
        judgement=Judgement(
            enemy_roll=0.4,
            unseen_help=1.0,
            hours=10.0,
            km_apart_under_shells=28.0,
            minds_the_fog=True,
            tries_more_replies=True,
            harvester_weight=1.8,
            gun_advance_km=120.0,
            road_berth_km=15.0,
            bombards=True,
            plays_to_win=True,
        ),
        guard_kg=30,
        army_kg_per_spotter=120,
        raiders=1,
        rehearsals=2,
    ),
}


def with_opening(doctrine: Doctrine, me: Me) -> Doctrine:
    """Bots remember nothing, so the draw is seeded by secrets that last the whole match."""
    if not doctrine.reads_the_enemy:
        return doctrine
    rng = Random(repr((me.base, sorted(me.project_turns.items()))))
    return replace(
        doctrine,
        harvesters=doctrine.harvesters + rng.randint(0, 1),
        guard_kg=doctrine.guard_kg * rng.uniform(0.6, 1.5),
        raiders=doctrine.raiders + rng.randint(-1, 1),
        army_mix={
            type_: part * rng.uniform(0.75, 1.25) for type_, part in doctrine.army_mix.items()
        },
    )
