"""How far a learner has come, read from the view and the draft alone.

Nothing records which lessons were shown, so no order of play can leave the guide behind.
"""

import numpy as np

from game.games.kisarra.board.drafted import DraftedUnit, drafted_units, drafted_zones
from game.games.kisarra.board.research_plan import this_turns_work
from game.games.kisarra.board.tutorial_scenario import (
    DESIGN,
    RIVAL_PLACES,
    STARTING_STOCK_KG,
    STARTING_UNITS,
)
from game.games.kisarra.rules.designs import HARVESTERS, SCOUTS, Kind, kinds_of
from game.games.kisarra.rules.opening import INCOME_KG
from game.games.kisarra.rules.orders import TARGET_KINDS, Orders, Patrol
from game.games.kisarra.rules.view import Me, View
from game.games.kisarra.rules.zones import Zone

_ROUNDING_KG = 0.5


class Progress:
    def __init__(self, view: View, me: Me, draft: Orders) -> None:
        self.view, self.me, self.draft = view, me, draft
        self.zones = drafted_zones(view, draft)
        self._units = drafted_units(view, draft).values()
        self.harvesters = self._of(HARVESTERS)
        self.scouts = self._of(SCOUTS)
        self.buggies = self._of(kinds_of(DESIGN))

    @property
    def harvested(self) -> bool:
        """What was spent on units is added back, since it has left the amount collected."""
        built = (own.unit for own in self._units if own.id not in STARTING_UNITS)
        spent = sum(unit.stats.cost for unit in built if not unit.prototype)
        given = STARTING_STOCK_KG + INCOME_KG * (self.view.turn - 1)
        return self.me.collected + spent > given + _ROUNDING_KG

    @property
    def designed(self) -> bool:
        return DESIGN in self.me.designs

    @property
    def designing(self) -> bool:
        return this_turns_work(self.view, self.me, self.draft) == DESIGN

    @property
    def fragged(self) -> bool:
        return self.me.frags > 0

    @property
    def found_rival(self) -> bool:
        return bool(self.view.contacts) or len(self.view.units) > len(self._units)

    @property
    def building_buggy(self) -> bool:
        return bool(self.draft.build.get(DESIGN))

    @property
    def can_afford_buggy(self) -> bool:
        return self.me.designs[DESIGN].cost <= self.me.stock

    @property
    def hunting(self) -> bool:
        return any(self._hunts(buggy) for buggy in self.buggies)

    def holds_rival(self, zone: str) -> bool:
        if zone not in self.zones:
            return False
        return bool(Zone(self.zones[zone], len(self.view.map)).covers(np.array(RIVAL_PLACES)).any())

    def _hunts(self, buggy: DraftedUnit) -> bool:
        order = buggy.order
        return (
            isinstance(order, Patrol)
            and self.holds_rival(order.zone)
            and "harvester" in TARGET_KINDS[order.targets]
        )

    def _of(self, kinds: frozenset[Kind]) -> list[DraftedUnit]:
        """A stranded unit can carry out no lesson."""
        return [own for own in self._units if own.unit.kind in kinds and not own.stranded]
