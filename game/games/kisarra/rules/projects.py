"""The research tree, and the names of its projects and units."""

from collections.abc import Collection, Mapping
from typing import Literal, get_args

from game.engine.sentences import gettext_noop
from game.games.kisarra.rules.bonuses import useful_level
from game.games.kisarra.rules.designs import KINDS, Kind
from game.quantum import QuantumLevels

Project = Literal[
    "harvester",
    "scout_bike",
    "patrol_buggy",
    "tank",
    "cannon",
    "artillery",
    "supply_truck",
    "depot_carrier",
    "freight_truck",
    "engines",
    "optics",
    "armor",
    "ballistics",
    "extra_capacity_harvester",
    "far_sight_scout_bike",
    "high_speed_patrol_buggy",
    "heavy_tank",
    "long_range_cannon",
    "long_range_artillery",
]
PROJECTS: tuple[Project, ...] = get_args(Project)
BASIC, ADVANCED = PROJECTS[:9], PROJECTS[9:]
Tree = Literal["standard", "open"]

DESIGN_OF: Mapping[Project, Kind] = {p: kind for p in PROJECTS for kind in KINDS if kind == p}
"""The projects missing here are technologies, which only unlock others."""

NEEDS: Mapping[Project, tuple[Project, ...]] = {
    "depot_carrier": ("supply_truck",),
    "freight_truck": ("depot_carrier",),
    "engines": ("harvester", "patrol_buggy"),
    "optics": ("scout_bike",),
    "armor": ("tank",),
    "ballistics": ("artillery", "cannon"),
    "extra_capacity_harvester": ("harvester", "engines"),
    "far_sight_scout_bike": ("scout_bike", "optics"),
    "high_speed_patrol_buggy": ("patrol_buggy", "engines"),
    "heavy_tank": ("tank", "armor"),
    "long_range_cannon": ("cannon", "ballistics"),
    "long_range_artillery": ("artillery", "ballistics"),
}
NEEDS_ONLY_ONE: frozenset[Project] = frozenset({"engines", "ballistics"})
REVEALS: Mapping[Project, Project] = {
    "supply_truck": "depot_carrier",
    "depot_carrier": "freight_truck",
}

QUICK_ADVANCED_PROJECTS = 2
QUICK_BRAINSTORMS = 4

NAMES: Mapping[str, str] = {
    "harvester": gettext_noop("Harvester"),
    "scout_bike": gettext_noop("Scout Bike"),
    "patrol_buggy": gettext_noop("Patrol Buggy"),
    "tank": gettext_noop("Tank"),
    "cannon": gettext_noop("Cannon"),
    "artillery": gettext_noop("Artillery"),
    "supply_truck": gettext_noop("Supply Truck"),
    "depot_carrier": gettext_noop("Depot Carrier"),
    "depot": gettext_noop("Depot"),
    "freight_truck": gettext_noop("Freight Truck"),
    "engines": gettext_noop("Engine Technology"),
    "optics": gettext_noop("Optics Technology"),
    "armor": gettext_noop("Armor Technology"),
    "ballistics": gettext_noop("Ballistics"),
    "extra_capacity_harvester": gettext_noop("Extra-Capacity Harvester"),
    "far_sight_scout_bike": gettext_noop("Far-Sight Scout Bike"),
    "high_speed_patrol_buggy": gettext_noop("High-Speed Patrol Buggy"),
    "heavy_tank": gettext_noop("Heavy Tank"),
    "long_range_cannon": gettext_noop("Long-Range Cannon"),
    "long_range_artillery": gettext_noop("Long-Range Artillery"),
}


def is_unlocked(project: Project, completed: Collection[Project], tree: Tree) -> bool:
    if tree == "open" or project not in NEEDS:
        return True
    enough = any if project in NEEDS_ONLY_ONE else all
    return enough(need in completed for need in NEEDS[project])


def unfound(found: Collection[Project], completed: Collection[Project]) -> list[Project]:
    return [project for project in PROJECTS if project not in found and project not in completed]


def findable(
    found: Collection[Project], completed: Collection[Project], tree: Tree
) -> list[Project]:
    """Those that a brainstorm picks from, each as likely as the next."""
    left = unfound(found, completed)
    return [project for project in left if is_unlocked(project, completed, tree)] or left


def brainstorm_turns(brainstorms_done: int, levels: QuantumLevels) -> int:
    quick = QUICK_BRAINSTORMS + useful_level(levels, "quantum_computing")
    return 1 if brainstorms_done < quick else 2
