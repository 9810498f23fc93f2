"""Figures, orders and projects in a player's words."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext

from game.boards.bearings import clockwise_from_north
from game.boards.wording import listed, number
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.rules import orders
from game.games.kisarra.rules.designs import Stats
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.projects import NEEDS, NEEDS_ONLY_ONE, Project
from game.games.kisarra.rules.report import Killer

ROLES = {
    "harvester": gettext_lazy("Digs Betirium and hauls it home."),
    "scout_bike": gettext_lazy("Fast, fragile and far-sighted. Finds fields and rivals."),
    "patrol_buggy": gettext_lazy("A quick raider that fights at arm's length."),
    "tank": gettext_lazy("Slow and tough. Needs a clear line of fire."),
    "cannon": gettext_lazy("Shoots over mountains at anything your side sees."),
    "artillery": gettext_lazy("Lobs shells very far. They scatter, and hurt friend and foe."),
    "supply_truck": gettext_lazy("Feeds units that are far from home."),
    "depot_carrier": gettext_lazy("Unfolds into a depot, a refill point in the field."),
    "depot": gettext_lazy("A refill point in the field, with a store that can run out."),
    "freight_truck": gettext_lazy("Keeps a depot stocked."),
}


def spendable(stock_kg: float) -> int:
    """Rounded down, so that what looks affordable is."""
    return math.floor(stock_kg + EPSILON)


def compass_point(degrees: float) -> str:
    """Degrees count from the east."""
    return clockwise_from_north(round(degrees / 45) + 2)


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
    return words % {"player": names[killer.owner], "gun": name_of(killer.kind)}


def order_in_words(order: orders.Order) -> str:
    label = str(COMMANDS[order.kind].label)
    match order:
        case orders.Harvest() | orders.Patrol() | orders.Overwatch():
            return f"{label}: {order.zone}"
        case orders.Move() if len(order.route) > 1:
            points = len(order.route)
            return ngettext("Move by %(count)d point", "Move by %(count)d points", points) % {
                "count": points
            }
        case orders.Suppress():
            # Translators: An order to Artillery. The direction is a point of the compass.
            return gettext("Suppress to the %(direction)s") % {
                "direction": compass_point(order.direction)
            }
        case _:
            return label


def needs_in_words(project: Project, completed: Collection[Project] = ()) -> str:
    missing = [name_of(need) for need in NEEDS.get(project, ()) if need not in completed]
    if project in NEEDS_ONLY_ONE and len(missing) > 1:
        return gettext("%(one)s or %(other)s") % {"one": missing[0], "other": missing[1]}
    return listed(missing, if_none="")


class Figure(NamedTuple):
    label: str
    text: str
    base: str
    """The catalogue's value, where the roll differs from it."""
    better: bool


def figures(stats: Stats, base: Stats) -> list[Figure]:
    """Those that matter for the kind of unit."""
    lines = [
        (gettext("Health"), "max_health", "%(value)s"),
        (gettext("Speed"), "speed", gettext("%(value)s km/h")),
        (gettext("Sight"), "sight", gettext("%(value)s km")),
        (gettext("Supplies"), "supply_tank", "%(value)s"),
        (gettext("Cargo"), "cargo_tank", gettext("%(value)s kg")),
        (pgettext("of a weapon", "Range"), "max_range", gettext("%(least)s–%(value)s km")),
        (gettext("Damage"), "damage", "%(value)s"),
        (
            pgettext("a truck hands out supplies", "Feeds"),
            "feed_rate",
            gettext("%(value)s an hour"),
        ),
    ]
    least = number(stats.min_range, None)
    return [
        Figure(
            label,
            form % {"least": least, "value": number(mine, None)},
            "" if mine == usual else number(usual, None),
            mine > usual,
        )
        for label, name, form in lines
        for mine, usual in [(getattr(stats, name), getattr(base, name))]
        if mine
    ]
