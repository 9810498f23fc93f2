"""Arithmetic on groups of ships."""

from collections.abc import Iterable, Mapping
from math import ceil

from game.games.starfall.rules.figures import EPSILON, SHIPS, Designs, Ship, Ships


def hulls(hit_points: float) -> int:
    """The number of ships, a damaged one included."""
    return ceil(hit_points - EPSILON)


def pooled(groups: Iterable[Mapping[Ship, float]]) -> Ships:
    total = dict.fromkeys(SHIPS, 0.0)
    for group in groups:
        for ship, count in group.items():
            total[ship] += count
    return {ship: count for ship, count in total.items() if count > EPSILON}


def without(ships: Ships, taken: Mapping[Ship, float]) -> Ships:
    left = ((ship, count - taken.get(ship, 0.0)) for ship, count in ships.items())
    return {ship: count for ship, count in left if count > EPSILON}


def repaired(ships: Ships) -> Ships:
    return {ship: float(hulls(count)) for ship, count in ships.items()}


def worth(ships: Mapping[Ship, float], designs: Designs) -> float:
    """A combat side's size."""
    return sum((count * designs[ship].cost for ship, count in ships.items()), 0.0)
