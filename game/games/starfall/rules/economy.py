"""An empire's turn: its supplies shared out, and every colony's output."""

from math import ceil

from msgspec import Struct

from game.engine.sentences import gettext_noop
from game.games.starfall.rules.breakdown import Figure, Term, figure
from game.games.starfall.rules.colonies import (
    ColonyForecast,
    forecast_colony,
    stimulus_wanted,
    supplies_made,
)
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import EPSILON, Branch, level_cost


class EmpireForecast(Struct, frozen=True, kw_only=True):
    colonies: dict[str, ColonyForecast]
    supplies_made: float
    supplies_wanted: float
    share: float
    """Of what it asks for, the part that each stimulated colony receives."""
    supplies_left: Figure
    research: Figure


def forecast_empire(empire: Empire) -> EmpireForecast:
    abilities, stars, stored = empire.abilities, empire.stars, empire.player.supplies
    made, wanted = 0.0, dict.fromkeys(empire.colonies, 0.0)
    for id_, colony in empire.colonies.items():
        made += supplies_made(colony, stars[id_], abilities).value
        if colony.stimulate:
            wanted[id_] = stimulus_wanted(colony, abilities).value
    asked = sum(wanted.values(), 0.0)
    given = min(asked, stored + made)
    share = given / asked if asked else 1.0
    colonies = {
        id_: forecast_colony(colony, stars[id_], abilities, wanted[id_] * share)
        for id_, colony in empire.colonies.items()
    }
    passive = sum((each.passive_research.value for each in colonies.values()), 0.0)
    active = sum((each.active_research.value for each in colonies.values()), 0.0)
    return EmpireForecast(
        colonies=colonies,
        supplies_made=made,
        supplies_wanted=asked,
        share=share,
        supplies_left=figure(
            gettext_noop("In store"),
            stored,
            Term("+", gettext_noop("Made"), made),
            Term("+", gettext_noop("Stimulation"), -given),
        ),
        research=figure(
            gettext_noop("Passive research"),
            passive,
            Term("+", gettext_noop("Active research"), active),
        ),
    )


def turns_to_level(empire: Empire, branch: Branch, points: float) -> int | None:
    """At this many research points a turn. None if there are none."""
    player = empire.player
    missing = level_cost(player.tech[branch] + 1) - player.progress[branch]
    return max(1, ceil((missing - EPSILON) / points)) if points > 0 else None
