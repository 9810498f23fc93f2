"""A colony's turn. It reads only start-of-turn figures, so the forecast is what happens."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.sentences import gettext_noop
from game.games.starfall.rules.abilities import Abilities
from game.games.starfall.rules.breakdown import Figure, Term, figure
from game.games.starfall.rules.construction import Works
from game.games.starfall.rules.figures import (
    GROWTH_RATE,
    INDUSTRY_PER_FACTORY,
    LEAST_GROWTH,
    RESEARCHERS_PER_FACTORY,
    SUPPLIES_PER_FACTORY,
    TRAIT_CAPACITY,
    TRAIT_GROWTH,
    TRAIT_INDUSTRY,
    TRAIT_RESEARCH,
    TRAIT_SUPPLIES,
    TROOPS_PER_FACTORY,
    Trait,
    title_of,
)
from game.games.starfall.rules.state import Colony, Star


class Limits(Struct, frozen=True):
    population: Figure
    factories: Figure
    troops: Figure


class ColonyForecast(Struct, frozen=True, kw_only=True):
    limits: Limits
    growth: Figure
    troop_growth: Figure
    supplies: Figure
    stimulus: float
    """The supplies that the colony receives."""
    industry: Figure
    works: Works
    passive_research: Figure
    active_research: Figure
    after: Colony
    """The colony at the end of the turn, unless it is attacked."""

    @property
    def research(self) -> float:
        return self.passive_research.value + self.active_research.value


def _trait(star: Star, factors: dict[Trait, float]) -> Term:
    return Term("×", title_of(star.trait), factors.get(star.trait, 1.0))


def limits_of(star: Star, abilities: Abilities) -> Limits:
    void = abilities.void_ecology
    return Limits(
        figure(gettext_noop("Star size"), star.size, _trait(star, TRAIT_CAPACITY), void),
        figure(gettext_noop("Star size"), star.size, void, abilities.starlifting),
        figure(gettext_noop("Star size"), star.size, void),
    )


def staffed_factories(colony: Colony, abilities: Abilities) -> float:
    return min(colony.population * abilities.starlifting.amount, colony.factories)


def industry_of(colony: Colony, star: Star, abilities: Abilities, *boosts: Term) -> Figure:
    return figure(
        gettext_noop("Population"),
        colony.population,
        Term(
            "+",
            gettext_noop("Staffed factories"),
            INDUSTRY_PER_FACTORY * staffed_factories(colony, abilities),
        ),
        _trait(star, TRAIT_INDUSTRY),
        *abilities.industry,
        *boosts,
    )


def supplies_made(colony: Colony, star: Star, abilities: Abilities) -> Figure:
    return figure(
        gettext_noop("Staffed factories"),
        staffed_factories(colony, abilities),
        Term("×", gettext_noop("Supplies for each"), SUPPLIES_PER_FACTORY),
        _trait(star, TRAIT_SUPPLIES),
    )


def stimulus_wanted(colony: Colony, abilities: Abilities) -> Figure:
    """The supplies that the colony asks for while it is stimulated."""
    return figure(gettext_noop("Population"), colony.population, abilities.stimulus)


def _growth(colony: Colony, star: Star, limit: float, abilities: Abilities) -> Figure:
    return figure(
        gettext_noop("Population"),
        colony.population,
        Term("×", gettext_noop("Growth rate"), GROWTH_RATE),
        Term(
            "×",
            gettext_noop("Share of the limit still free"),
            max(0.0, 1 - colony.population / limit),
        ),
        Term(
            "at least", gettext_noop("Least growth"), LEAST_GROWTH * abilities.void_ecology.amount
        ),
        _trait(star, TRAIT_GROWTH),
        abilities.invention_term("natalism_policy"),
        Term("at most", gettext_noop("Room left"), max(0.0, limit - colony.population)),
    )


def _troop_growth(colony: Colony, limit: float, abilities: Abilities) -> Figure:
    return figure(
        gettext_noop("Factories"),
        colony.factories,
        Term("×", gettext_noop("Troops for each"), TROOPS_PER_FACTORY),
        abilities.invention_term("militarization"),
        Term("at most", gettext_noop("Room left"), max(0.0, limit - colony.troops)),
    )


def forecast_colony(
    colony: Colony, star: Star, abilities: Abilities, stimulus: float = 0.0
) -> ColonyForecast:
    limits = limits_of(star, abilities)
    growth = _growth(colony, star, limits.population.value, abilities)
    troop_growth = _troop_growth(colony, limits.troops.value, abilities)
    stimulation = Term("×", gettext_noop("Stimulation"), 1 + stimulus / colony.population)
    industry = industry_of(colony, star, abilities, stimulation)
    after = replace(
        colony,
        population=colony.population + growth.value,
        troops=colony.troops + troop_growth.value,
        queue=list(colony.queue),
    )
    works = Works(after, industry.value, limits.factories.value, abilities)
    return ColonyForecast(
        limits=limits,
        growth=growth,
        troop_growth=troop_growth,
        supplies=supplies_made(colony, star, abilities),
        stimulus=stimulus,
        industry=industry,
        works=works,
        passive_research=figure(
            gettext_noop("Population"),
            colony.population,
            Term("+", title_of(star.trait), TRAIT_RESEARCH.get(star.trait, 0.0)),
            *abilities.research,
        ),
        active_research=figure(
            gettext_noop("Population"),
            colony.population,
            Term(
                "at most",
                gettext_noop("Room in factories"),
                RESEARCHERS_PER_FACTORY * colony.factories,
            ),
            *abilities.research,
            stimulation,
            Term("×", gettext_noop("Share of industry unspent"), works.unspent / industry.value),
        ),
        after=after,
    )
