"""Figures, orders and projects in a player's words."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy

from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.rules import orders
from game.games.kisarra.rules.designs import Stats
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.projects import NAMES, NEEDS, NEEDS_ONLY_ONE, Project
from game.games.kisarra.rules.report import Killer

_COMPASS = (
    gettext_lazy("east"),
    gettext_lazy("south-east"),
    gettext_lazy("south"),
    gettext_lazy("south-west"),
    gettext_lazy("west"),
    gettext_lazy("north-west"),
    gettext_lazy("north"),
    gettext_lazy("north-east"),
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


def compass_point(degrees: float) -> str:
    return str(_COMPASS[round(degrees / 45) % 8])


def killer_in_words(killer: Killer, seat: int | None, names: Sequence[str]) -> str:
    """`seat` is the reader's own."""
    if killer.kind is None or killer.owner is None:
        if not killer.shell:
            return gettext("shot from out of sight")
        if killer.direction is None:
            return gettext("shelled from out of sight")
        words = gettext("shelled from out of sight, %(direction)s")
        return words % {"direction": compass_point(killer.direction)}
    if killer.owner == seat:
        words = gettext("shelled by your own %(gun)s")
    elif killer.shell:
        words = gettext("shelled by %(player)s's %(gun)s")
    else:
        words = gettext("shot by %(player)s's %(gun)s")
    return words % {"player": names[killer.owner], "gun": NAMES[killer.kind]}


def order_in_words(order: orders.Order) -> str:
    label = str(COMMANDS[order.kind].label)
    match order:
        case orders.Harvest() | orders.Patrol() | orders.Overwatch():
            return f"{label}: {order.zone}"
        case orders.Move() if len(order.route) > 1:
            return f"{label} by {len(order.route)} points"
        case orders.Suppress():
            return f"{label} to the {compass_point(order.direction)}"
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
