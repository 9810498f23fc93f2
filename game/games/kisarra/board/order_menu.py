"""The orders as a player meets them: their names, help, options and what to pick on the map."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from game.games.kisarra.rules import orders
from game.games.kisarra.rules.designs import TYPE_OF, Kind
from game.games.kisarra.rules.orders import MAX_ROUTE_POINTS, ORDERS_OF_TYPE, Order


@dataclass(frozen=True)
class Pick:
    """One thing to point out on the map, with the map tool that takes it."""

    field: str
    tool: Literal["point", "destination", "route", "zone", "direction"]
    prompt: str
    skip: str = ""
    """The label of a button that leaves the field out."""


@dataclass(frozen=True)
class Command:
    order: type[Order]
    label: str | Promise
    help: str | Promise
    picks: tuple[Pick, ...] = ()

    @property
    def kind(self) -> str:
        return str(self.order.__struct_config__.tag)

    def suits(self, kind: Kind) -> bool:
        return self.order in orders_of(kind)


@dataclass(frozen=True)
class Option:
    label: str | Promise
    help: str | Promise
    choices: Mapping[str, str | Promise] | None = None
    """None for a switch."""

    @property
    def is_switch(self) -> bool:
        return self.choices is None


def orders_of(kind: Kind) -> tuple[type[Order], ...]:
    return ORDERS_OF_TYPE[TYPE_OF[kind]]


def _below(percent: int) -> Promise:
    return format_lazy(gettext_lazy("Below {share} health"), share=f"{percent}%")


_FIRING_POSITION = Pick("point", "point", "Pick the firing position.", skip="Stay here")

COMMANDS: Mapping[str, Command] = {
    "auto_harvest": Command(
        orders.AutoHarvest, "Auto-Harvest", "Dig wherever pays best, and haul it home."
    ),
    "harvest": Command(
        orders.Harvest,
        "Harvest",
        "Dig only inside a zone, whatever the danger.",
        (Pick("zone", "zone", "Mark the zone to dig."),),
    ),
    "patrol": Command(
        orders.Patrol,
        "Patrol",
        "Comb a zone and attack what turns up there.",
        (Pick("zone", "zone", "Mark the zone to patrol."),),
    ),
    "overwatch": Command(
        orders.Overwatch,
        "Overwatch",
        "Wait at a post, and go for any enemy that enters a zone.",
        (
            Pick("point", "point", "Pick the post to wait at."),
            Pick("zone", "zone", "Mark the zone to watch."),
        ),
    ),
    "guard": Command(
        orders.Guard,
        "Guard",
        "Take up a position and fire on enemies in range.",
        (_FIRING_POSITION,),
    ),
    "suppress": Command(
        orders.Suppress,
        "Suppress",
        "Keep shelling one direction, with or without a target.",
        (_FIRING_POSITION, Pick("toward", "direction", "Pick the direction to shell.")),
    ),
    "station": Command(
        orders.Station,
        "Station",
        "Keep a lookout from one spot: shorter sight, but no supplies burnt.",
        (Pick("point", "point", "Pick the lookout spot."),),
    ),
    "feed": Command(
        orders.Feed,
        "Feed",
        "Park and supply the units around, fetching more when low.",
        (Pick("point", "point", "Pick where to park."),),
    ),
    "deploy": Command(
        orders.Deploy,
        "Deploy",
        "Drive to a spot and become a depot for good.",
        (Pick("point", "point", "Pick the depot's site."),),
    ),
    "shuttle": Command(
        orders.Shuttle,
        "Shuttle",
        "Ferry supplies from a base or depot to a depot, again and again.",
        (
            Pick("load_at", "point", "Pick where to load: your base or a depot."),
            Pick("unload_at", "point", "Pick the depot to unload at."),
        ),
    ),
    "move": Command(
        orders.Move,
        "Move",
        "Drive to a point without shooting.",
        (Pick("route", "destination", "Pick the destination."),),
    ),
    "route": Command(
        orders.Move,
        "Route",
        f"Move by way of up to {MAX_ROUTE_POINTS} points.",
        (Pick("route", "route", f"Pick up to {MAX_ROUTE_POINTS} points, in order."),),
    ),
    "explore": Command(
        orders.Explore,
        gettext_lazy("Explore"),
        gettext_lazy("Uncover the map without shooting, and come back to refill in time."),
    ),
    "standby": Command(orders.Standby, "Standby", "Drop the present order and stay put."),
}

OPTIONS: Mapping[str, Option] = {
    "caution": Option(
        "Caution",
        "How much danger keeps it away from a cell.",
        {"fearless": "Fearless", "normal": "Normal", "paranoid": "Paranoid"},
    ),
    "refill": Option("Refill on low supplies", "When off, it digs until its tank runs dry."),
    "targets": Option(
        "Targets",
        "The only enemies that it attacks.",
        {
            "any": "Any enemy",
            "artillery": "Artillery",
            "combat": "Combat units",
            "harvesters": "Harvesters",
            "logistics": "Logistics",
        },
    ),
    "friendly_fire": Option(
        "Friendly fire", "Accept likely harm to your own units for a better shot."
    ),
    "source": Option("Source", "Where it fetches more supplies.", {"base": "Base"}),
}

SETTINGS: Mapping[str, Option] = {
    "receive_supply": Option("Receive Supply", "Supply Trucks may feed it."),
    "repairs_itself": Option("Repairs Itself", "It spends supplies on repairs when at rest."),
    "retreat_below": Option(
        gettext_lazy("Retreat for repair"),
        gettext_lazy("It drives to your base or a depot, is repaired, and goes back to its order."),
        {
            "0": gettext_lazy("Never"),
            "0.3": _below(30),
            "0.5": _below(50),
            "0.7": _below(70),
        },
    ),
}
