"""What a colony builds with a turn's industry."""

from math import floor

from game.engine.sentences import gettext_noop
from game.games.starfall.rules.abilities import Abilities
from game.games.starfall.rules.breakdown import Figure, Term, figure
from game.games.starfall.rules.figures import (
    EPSILON,
    FACTORY_COST,
    FACTORY_COST_STEP,
    FUND_SHARE,
    LEAST_POPULATION,
    LEAST_TROOPS,
    RESEARCHERS_PER_FACTORY,
    TROOPS_PER_TRANSPORT,
    WARSHIPS,
    Project,
    Ship,
)
from game.games.starfall.rules.state import Colony

MOST_PROJECTS = 1000
"""In a turn, of factories and of ships; whole rounds of a queue of warships count as one.

Only absurd quantum levels reach it, and it keeps their turns short."""


def factory_cost(factories: float, abilities: Abilities) -> Figure:
    return figure(
        gettext_noop("Base cost"),
        FACTORY_COST,
        Term("+", gettext_noop("Factories built"), FACTORY_COST_STEP * factories),
        abilities.invention_term("zoning"),
    )


def postponed(colony: Colony, ship: Ship, abilities: Abilities) -> bool:
    """Whether building the ship would leave too few people or troops."""
    if ship == "colony_ship":
        return colony.population - abilities.invention("cryogenesis") < LEAST_POPULATION - EPSILON
    return ship == "transport" and colony.troops - TROOPS_PER_TRANSPORT < LEAST_TROOPS - EPSILON


class Works:
    """Spends the industry on a colony that has already grown, and changes that colony."""

    def __init__(
        self, colony: Colony, industry: float, factory_limit: float, abilities: Abilities
    ) -> None:
        self._colony, self._limit, self._abilities = colony, factory_limit, abilities
        self.built: dict[Project, float] = {}
        self.under_way: Project | None = None
        """What the stockpile is being saved for."""
        self.funded = 0.0
        """The industry put into the factory fund."""
        self.unspent = industry
        self._build_factories()
        if self.under_way is None and colony.focus == "construction":
            self._build_ships()
        if self.under_way is not None:
            colony.stockpile += self.unspent
            self.unspent = 0.0

    def _has_room(self) -> bool:
        return self._colony.factories < self._limit - EPSILON

    def _factory_due(self) -> bool:
        colony = self._colony
        if colony.policy == "exploit" or not self._has_room():
            return False
        if colony.focus == "research":
            usable = colony.population / RESEARCHERS_PER_FACTORY
        else:
            usable = colony.population * self._abilities.starlifting.amount
        return colony.policy == "expand" or colony.factories < usable - EPSILON

    def _build_factories(self) -> None:
        colony = self._colony
        if colony.policy == "exploit" or not self._has_room():
            return
        if not self._factory_due():
            self.funded = FUND_SHARE * self.unspent
            colony.factory_fund += self.funded
            self.unspent -= self.funded
        for _ in range(MOST_PROJECTS):
            cost = factory_cost(colony.factories, self._abilities).value
            from_fund = min(cost, colony.factory_fund)
            if self._factory_due():
                if not self._pay(cost - from_fund):
                    self.under_way = "factory"
                    return
            elif not self._has_room() or from_fund < cost - EPSILON:
                return
            colony.factory_fund -= from_fund
            added = min(1.0, self._limit - colony.factories)
            colony.factories += added
            self._count("factory", added)

    def _build_ships(self) -> None:
        colony, abilities = self._colony, self._abilities
        for _ in range(MOST_PROJECTS):
            ready = [ship for ship in colony.queue if not postponed(colony, ship, abilities)]
            if not ready:
                return
            if len(ready) == len(colony.queue) and all(ship in WARSHIPS for ship in ready):
                self._build_whole_rounds()
            ship = self.under_way = ready[0]
            if not self._pay(abilities.designs[ship].cost):
                return
            self.under_way = None
            self._count(ship, 1.0)
            colony.queue.remove(ship)
            if ship == "colony_ship":
                colony.population -= abilities.invention("cryogenesis")
            elif ship == "transport":
                colony.troops -= TROOPS_PER_TRANSPORT
            if ship in WARSHIPS or (ship == "transport" and colony.repeat_transports):
                colony.queue.append(ship)

    def _build_whole_rounds(self) -> None:
        queue = self._colony.queue
        cost = sum(self._abilities.designs[ship].cost for ship in queue)
        means = self._colony.stockpile + self.unspent
        if rounds := floor(means / cost):
            self._pay(min(rounds * cost, means))
            for ship in queue:
                self._count(ship, float(rounds))

    def _pay(self, cost: float) -> bool:
        colony = self._colony
        if colony.stockpile + self.unspent < cost - EPSILON:
            return False
        from_stockpile = min(cost, colony.stockpile)
        colony.stockpile -= from_stockpile
        self.unspent = max(0.0, self.unspent - (cost - from_stockpile))
        return True

    def _count(self, project: Project, count: float) -> None:
        self.built[project] = self.built.get(project, 0.0) + count
