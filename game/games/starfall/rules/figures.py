"""The names and fixed figures of stars, ships, colonies and research."""

from typing import Literal, get_args

from msgspec import Struct

from game.engine.ruleset import Seat
from game.engine.sentences import gettext_noop

EPSILON = 1e-9
"""Coming this close to a cost, a range or a radius is reaching it."""

StarType = Literal["normal", "giant", "dwarf", "nebula", "debris"]
Trait = Literal["normal", "ancient", "rich", "gems", "pleasant", "ruins"]
Ship = Literal["battleship", "destroyer", "cruiser", "transport", "colony_ship"]
Project = Literal["factory", Ship]
Branch = Literal["chemistry", "mathematics", "physics", "sociology"]
Policy = Literal["exploit", "normal", "expand"]
Focus = Literal["construction", "research"]
Relation = Literal["war", "peace", "alliance"]
Faction = Literal["guardians", "neutral", "probes"]
Owner = Seat | Faction
Ships = dict[Ship, float]
"""Hit points by type, with no zeros: 2.3 is three ships, one of them damaged."""
Tech = dict[Branch, int]

TRAITS: tuple[Trait, ...] = get_args(Trait)
SHIPS: tuple[Ship, ...] = get_args(Ship)
"""In the order in which they fire."""
WARSHIPS: tuple[Ship, ...] = ("battleship", "destroyer", "cruiser")
BRANCHES: tuple[Branch, ...] = get_args(Branch)
POLICIES: tuple[Policy, ...] = get_args(Policy)
FOCUSES: tuple[Focus, ...] = get_args(Focus)
RELATIONS: tuple[Relation, ...] = get_args(Relation)
"""In order of precedence."""
FACTIONS: tuple[Faction, ...] = get_args(Faction)


class Design(Struct, frozen=True):
    cost: float
    damage: dict[Ship, float]
    """For each attack point, by target, in the order in which targets are chosen."""
    bombardment: float = 0.0


Designs = dict[Ship, Design]

_USUAL_DAMAGE: dict[Ship, float] = {
    "battleship": 0.5,
    "destroyer": 0.5,
    "cruiser": 0.5,
    "transport": 1.0,
    "colony_ship": 1.0,
}
DESIGNS: Designs = {
    "battleship": Design(
        80.0,
        {"cruiser": 2.0, "destroyer": 1.0, "battleship": 0.5, "transport": 2.0, "colony_ship": 2.0},
        bombardment=1.0,
    ),
    "destroyer": Design(40.0, _USUAL_DAMAGE, bombardment=0.1),
    "cruiser": Design(
        40.0,
        {
            "destroyer": 0.5,
            "cruiser": 0.5,
            "battleship": 0.25,
            "transport": 1.0,
            "colony_ship": 1.0,
        },
        bombardment=0.1,
    ),
    "transport": Design(100.0, _USUAL_DAMAGE),
    "colony_ship": Design(250.0, _USUAL_DAMAGE),
}
"""Transports and colony ships deal their damage only with Mobile suits."""

RANGE = 2.0
RANGE_PER_CHEMISTRY, MOST_EXTRA_RANGE = 0.1, 1.0
SPEED = 0.4
SPEED_PER_PHYSICS = 0.2
"""Between two colonies of the fleet's owner."""
DEPARTURE_SPEED: dict[StarType, float] = {
    "normal": 1.0,
    "giant": 2 / 3,
    "dwarf": 1.5,
    "nebula": 2 / 3,
    "debris": 2 / 3,
}
UNHINDERED: dict[StarType, Ship] = {"nebula": "battleship", "debris": "cruiser"}
COLONY_VISION, FLEET_VISION = 2.0, 1.0

TRAIT_RESEARCH: dict[Trait, float] = {"ancient": 50.0, "ruins": 10.0}
TRAIT_INDUSTRY: dict[Trait, float] = {"rich": 2.0}
TRAIT_SUPPLIES: dict[Trait, float] = {"gems": 2.5}
TRAIT_GROWTH: dict[Trait, float] = {"pleasant": 2.0}
TRAIT_CAPACITY: dict[Trait, float] = {"pleasant": 1.5}

GROWTH_RATE, LEAST_GROWTH = 0.1, 0.1
TROOPS_PER_FACTORY = 0.1
INDUSTRY_PER_FACTORY = 2.0
SUPPLIES_PER_FACTORY = 0.2
RESEARCHERS_PER_FACTORY = 3.0
STIMULUS_PER_MATHEMATICS = 0.2
FACTORY_COST, FACTORY_COST_STEP = 30.0, 10.0
FUND_SHARE = 0.1
COLONISTS = 1.0
TROOPS_PER_TRANSPORT = 0.2
LEAST_POPULATION, LEAST_TROOPS = 1.0, 1.0
"""Building a ship never takes a colony below these."""

LEVEL_FACTOR = 1.2
LEVEL_COSTS = (50.0, 75.0, 130.0, 200.0, 300.0, 500.0, 700.0, 1000.0)
LEVEL_COST_GROWTH = 1.5

HOME_SIZE, ANCIENT_SIZE = 10.0, 12.0
GUARDIAN_BATTLESHIPS, GUARDIAN_LEVEL = 8.0, 5
FIRST_WAVE_TURN = 100


def level_cost(level: int) -> float:
    """The research points that raise a branch from the level below to this one."""
    listed = min(level, len(LEVEL_COSTS))
    return LEVEL_COSTS[listed - 1] * LEVEL_COST_GROWTH ** (level - listed)


_TITLES = {
    "normal": gettext_noop("Normal"),
    "giant": gettext_noop("Giant"),
    "dwarf": gettext_noop("Dwarf"),
    "nebula": gettext_noop("Nebula"),
    "debris": gettext_noop("Debris"),
    "ancient": gettext_noop("Ancient"),
    "rich": gettext_noop("Rich"),
    "gems": gettext_noop("Gems"),
    "pleasant": gettext_noop("Pleasant"),
    "ruins": gettext_noop("Ruins"),
    "battleship": gettext_noop("Battleship"),
    "destroyer": gettext_noop("Destroyer"),
    "cruiser": gettext_noop("Cruiser"),
    "transport": gettext_noop("Transport"),
    "colony_ship": gettext_noop("Colony ship"),
    "factory": gettext_noop("Factory"),
    "chemistry": gettext_noop("Chemistry"),
    "mathematics": gettext_noop("Mathematics"),
    "physics": gettext_noop("Physics"),
    "sociology": gettext_noop("Sociology"),
    "exploit": gettext_noop("Exploit"),
    "expand": gettext_noop("Expand"),
    "construction": gettext_noop("Construction"),
    "research": gettext_noop("Research"),
    "war": gettext_noop("War"),
    "peace": gettext_noop("Peace"),
    "alliance": gettext_noop("Alliance"),
    "natalism_policy": gettext_noop("Natalism policy"),
    "cryogenesis": gettext_noop("Cryogenesis"),
    "zoning": gettext_noop("Zoning"),
    "militarization": gettext_noop("Militarization"),
    "particle_screen": gettext_noop("Particle screen"),
    "thrust_vectoring": gettext_noop("Thrust vectoring"),
    "improved_slugs": gettext_noop("Improved slugs"),
    "kinetic_bombs": gettext_noop("Kinetic bombs"),
    "dropships": gettext_noop("Dropships"),
    "mobile_suits": gettext_noop("Mobile suits"),
}


def title_of(name: str) -> str:
    """In English, for a board to translate."""
    return _TITLES[name]
