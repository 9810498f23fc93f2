"""What research, inventions and quantum levels let an owner do."""

from collections.abc import Mapping
from functools import cached_property
from math import log

from game.engine.sentences import gettext_noop
from game.games.starfall.rules.breakdown import Figure, Term, figure
from game.games.starfall.rules.figures import (
    BRANCHES,
    GUARDIAN_LEVEL,
    LEVEL_FACTOR,
    MOST_EXTRA_RANGE,
    RANGE,
    RANGE_PER_CHEMISTRY,
    SPEED_PER_PHYSICS,
    STIMULUS_PER_MATHEMATICS,
    WARSHIPS,
    Branch,
    Designs,
    Faction,
    Ship,
    Tech,
    title_of,
)
from game.games.starfall.rules.inventions import Invention, value_of
from game.quantum import Bonus, QuantumLevels
from game.quantum import title_of as bonus_title

QUANTUM_FACTOR = 1.1
QUANTUM_BRANCH_FACTOR = 1.01
"""For each quantum level and each level of the branch that it deepens."""
VOID_ECOLOGY_WEIGHT = 0.5
STARGATE_SPEED_PER_LEVEL = 0.1
LARGEST_FACTOR = 1e12
"""No single bonus grows past this, so that no level can overflow a number."""

_ARMOUR: dict[Ship, Invention] = {"battleship": "particle_screen", "cruiser": "thrust_vectoring"}


def capped_power(base: float, exponent: float) -> float:
    return LARGEST_FACTOR if exponent * log(base) > log(LARGEST_FACTOR) else float(base**exponent)


class Abilities:
    def __init__(
        self,
        designs: Designs,
        tech: Tech,
        inventions: Mapping[Invention, int],
        quantum: QuantumLevels,
    ) -> None:
        self.designs = designs
        self.tech = dict(tech)
        self.inventions = dict(inventions)
        self.quantum = quantum

    def invention(self, name: Invention) -> float:
        return value_of(name, self.inventions.get(name, 0))

    def invention_term(self, name: Invention) -> Term:
        return Term("×", title_of(name), self.invention(name))

    def _branch(self, branch: Branch) -> Term:
        return Term("×", title_of(branch), capped_power(LEVEL_FACTOR, self.tech[branch]))

    def _bonus(self, bonus: Bonus, weight: float = 1.0) -> Term:
        level = self.quantum.get(bonus, 0)
        return Term("×", bonus_title(bonus), capped_power(QUANTUM_FACTOR, weight * level))

    def _deepened(self, branch: Branch, bonus: Bonus) -> tuple[Term, Term]:
        exponent = self.quantum.get(bonus, 0) * self.tech[branch]
        deeper = Term("×", bonus_title(bonus), capped_power(QUANTUM_BRANCH_FACTOR, exponent))
        return self._branch(branch), deeper

    @cached_property
    def industry(self) -> tuple[Term, ...]:
        return self._deepened("chemistry", "nanotechnology")

    @cached_property
    def research(self) -> tuple[Term, ...]:
        return self._branch("sociology"), self._bonus("quantum_computing")

    @cached_property
    def void_ecology(self) -> Term:
        return self._bonus("void_ecology", VOID_ECOLOGY_WEIGHT)

    @cached_property
    def starlifting(self) -> Term:
        return self._bonus("starlifting")

    @cached_property
    def stimulus(self) -> Term:
        return Term(
            "×",
            gettext_noop("Mathematics"),
            1 + STIMULUS_PER_MATHEMATICS * self.tech["mathematics"],
        )

    @cached_property
    def range(self) -> Figure:
        extra = min(RANGE_PER_CHEMISTRY * self.tech["chemistry"], MOST_EXTRA_RANGE)
        return figure(
            gettext_noop("Base range"), RANGE, Term("+", gettext_noop("Chemistry"), extra)
        )

    @cached_property
    def gate_range(self) -> Figure:
        """Between two of the owner's colonies."""
        return figure(gettext_noop("Range"), self.range.value, self._bonus("stargate"))

    @cached_property
    def lane_speed(self) -> Figure:
        """The factor on speed between two of the owner's colonies."""
        physics = SPEED_PER_PHYSICS * self.tech["physics"]
        stargate = physics * STARGATE_SPEED_PER_LEVEL * self.quantum.get("stargate", 0)
        return figure(
            gettext_noop("Base value"),
            1.0,
            Term("+", gettext_noop("Physics"), physics),
            Term("+", gettext_noop("Stargate"), stargate),
        )

    def attack(self, ship: Ship) -> Figure:
        """The factor on the damage that the type deals to ships."""
        terms = [*self._deepened("physics", "probe_weapons")]
        if ship == "destroyer":
            terms.append(self.invention_term("improved_slugs"))
        elif ship not in WARSHIPS:
            terms.append(self.invention_term("mobile_suits"))
        return figure(gettext_noop("Base value"), 1.0, *terms)

    def defence(self, ship: Ship) -> Figure:
        """What the damage that the type takes is divided by."""
        armour = [self.invention_term(_ARMOUR[ship])] if ship in _ARMOUR else []
        return figure(
            gettext_noop("Base value"),
            1.0,
            *self._deepened("mathematics", "probe_defenses"),
            *armour,
        )

    def bombing(self, ship: Ship) -> Figure:
        """The damage that one attack point deals to an unshielded colony."""
        bombs = [self.invention_term("kinetic_bombs")] if ship == "destroyer" else []
        weapons = self._deepened("physics", "probe_weapons")
        return figure(title_of(ship), self.designs[ship].bombardment, *weapons, *bombs)

    @cached_property
    def shielding(self) -> Figure:
        """What the damage that a colony takes is divided by."""
        defences = self._deepened("mathematics", "probe_defenses")
        shield = self._bonus("planetary_shield")
        return figure(gettext_noop("Base value"), 1.0, self._branch("chemistry"), *defences, shield)

    @cached_property
    def ground_strength(self) -> Figure:
        """Of one transport, or one point of troops."""
        return figure(gettext_noop("Base value"), 1.0, self._branch("sociology"))


def faction_tech(faction: Faction, probe_tech: Tech) -> Tech:
    if faction == "probes":
        return probe_tech
    return dict.fromkeys(BRANCHES, GUARDIAN_LEVEL if faction == "guardians" else 0)
