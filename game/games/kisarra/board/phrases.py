"""Figures, orders and projects in a player's words."""

import math
from collections.abc import Collection
from typing import NamedTuple

from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.rules import orders
from game.games.kisarra.rules.designs import Stats
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.projects import NAMES, NEEDS, NEEDS_ONLY_ONE, Project

_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)

ROLES = {
    "harvester": "Digs Betirium and hauls it home.",
    "scout_bike": "Fast, fragile and far-sighted. Finds fields and rivals.",
    "patrol_buggy": "A quick raider that fights at arm's length.",
    "tank": "Slow and tough. Needs a clear line of fire.",
    "cannon": "Shoots over mountains at anything your side sees.",
    "artillery": "Lobs shells very far. They scatter, and hurt friend and foe.",
    "supply_truck": "Feeds units that are far from home.",
    "depot_carrier": "Unfolds into a depot, a refill point in the field.",
    "depot": "A refill point in the field, with a store that can run out.",
    "freight_truck": "Keeps a depot stocked.",
}


def spendable(stock_kg: float) -> int:
    """Rounded down, so that what looks affordable is."""
    return math.floor(stock_kg + EPSILON)


def order_in_words(order: orders.Order) -> str:
    label = str(COMMANDS[order.kind].label)
    match order:
        case orders.Harvest() | orders.Patrol() | orders.Overwatch():
            return f"{label}: {order.zone}"
        case orders.Move() if len(order.route) > 1:
            return f"{label} by {len(order.route)} points"
        case orders.Suppress():
            return f"{label} to the {_COMPASS[round(order.direction / 45) % 8]}"
        case _:
            return label


def needs_in_words(project: Project, completed: Collection[Project] = ()) -> str:
    missing = [NAMES[need] for need in NEEDS.get(project, ()) if need not in completed]
    return (" or " if project in NEEDS_ONLY_ONE else " and ").join(missing)


class Figure(NamedTuple):
    label: str
    text: str
    base: str
    """The catalogue's value, where the roll differs from it."""
    better: bool


def figures(stats: Stats, base: Stats) -> list[Figure]:
    """Those that matter for the kind of unit."""
    lines = [
        ("Health", "max_health", "{:g}"),
        ("Speed", "speed", "{:g} km/h"),
        ("Sight", "sight", "{:g} km"),
        ("Supplies", "supply_tank", "{:g}"),
        ("Cargo", "cargo_tank", "{:g} kg"),
        ("Range", "max_range", f"{stats.min_range:g}–{{:g}} km"),
        ("Damage", "damage", "{:g}"),
        ("Feeds", "feed_rate", "{:g} an hour"),
    ]
    return [
        Figure(label, form.format(mine), "" if mine == usual else f"{usual:g}", mine > usual)
        for label, name, form in lines
        for mine, usual in [(getattr(stats, name), getattr(base, name))]
        if mine
    ]
