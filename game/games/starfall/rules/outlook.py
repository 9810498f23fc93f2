"""What colonies will build over the coming turns, if orders and levels stay as they are."""

from typing import NamedTuple

from msgspec.structs import replace

from game.games.starfall.rules.economy import forecast_empire
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import Project

HORIZON = 40


class Delivery(NamedTuple):
    turns: int
    """1 is the end of this turn."""
    project: Project
    amount: float


def schedules(empire: Empire, horizon: int = HORIZON) -> dict[str, list[Delivery]]:
    """By colony. They are played together because they share the supplies."""
    deliveries: dict[str, list[Delivery]] = {star: [] for star in empire.colonies}
    ahead = Empire(
        empire.seat,
        replace(empire.player),
        empire.abilities,
        empire.sky,
        empire.stars,
        empire.guarded,
        dict(empire.colonies),
        {},
        empire.teams,
    )
    for turns in range(1, horizon + 1):
        forecast = forecast_empire(ahead)
        ahead.player.supplies = forecast.supplies_left.value
        for star, colony in forecast.colonies.items():
            ahead.colonies[star] = colony.after
            deliveries[star] += [Delivery(turns, *item) for item in colony.works.built.items()]
    return deliveries
