"""The orders as a player meets them: their names, help, options and what to pick on the map."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from django.core.serializers.json import DjangoJSONEncoder
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy, pgettext_lazy

from game.boards.wording import LazyText
from game.games.kisarra.rules import orders
from game.games.kisarra.rules.designs import TYPE_OF, Kind
from game.games.kisarra.rules.orders import MAX_ROUTE_POINTS, ORDERS_OF_TYPE, Order


@dataclass(frozen=True)
class Pick:
    """One thing to point out on the map, with the map tool that takes it."""

    field: str
    tool: Literal["point", "destination", "route", "zone", "direction"]
    prompt: LazyText
    skip: LazyText = ""
    """The label of a button that leaves the field out."""


@dataclass(frozen=True)
class Command:
    order: type[Order]
    label: LazyText
    help: LazyText
    picks: tuple[Pick, ...] = ()

    @property
    def kind(self) -> str:
        return str(self.order.__struct_config__.tag)

    def suits(self, kind: Kind) -> bool:
        return self.order in orders_of(kind)


@dataclass(frozen=True)
class Option:
    label: LazyText
    help: LazyText
    choices: Mapping[str, LazyText] | None = None
    """None for a switch."""

    @property
    def is_switch(self) -> bool:
        return self.choices is None


def as_json(picks: Iterable[Pick]) -> str:
    return json.dumps([vars(pick) for pick in picks], cls=DjangoJSONEncoder)


def orders_of(kind: Kind) -> tuple[type[Order], ...]:
    return ORDERS_OF_TYPE[TYPE_OF[kind]]


def _below(percent: int) -> LazyText:
    return format_lazy(gettext_lazy("Below {share} health"), share=f"{percent}%")


_FIRING_POSITION = Pick(
    "point", "point", gettext_lazy("Pick the firing position."), skip=gettext_lazy("Stay here")
)

COMMANDS: Mapping[str, Command] = {
    "auto_harvest": Command(
        orders.AutoHarvest,
        pgettext_lazy("order to a unit", "Auto-Harvest"),
        gettext_lazy("Dig wherever pays best, and haul it home."),
    ),
    "harvest": Command(
        orders.Harvest,
        pgettext_lazy("order to a unit", "Harvest"),
        gettext_lazy("Dig only inside a zone, whatever the danger."),
        (Pick("zone", "zone", gettext_lazy("Mark the zone to dig.")),),
    ),
    "patrol": Command(
        orders.Patrol,
        pgettext_lazy("order to a unit", "Patrol"),
        gettext_lazy("Comb a zone and attack what turns up there."),
        (Pick("zone", "zone", gettext_lazy("Mark the zone to patrol.")),),
    ),
    "overwatch": Command(
        orders.Overwatch,
        pgettext_lazy("order to a unit", "Overwatch"),
        gettext_lazy("Wait at a post, and go for any enemy that enters a zone."),
        (
            Pick("point", "point", gettext_lazy("Pick the post to wait at.")),
            Pick("zone", "zone", gettext_lazy("Mark the zone to watch.")),
        ),
    ),
    "guard": Command(
        orders.Guard,
        pgettext_lazy("order to a unit", "Guard"),
        gettext_lazy("Take up a position and fire on enemies in range."),
        (_FIRING_POSITION,),
    ),
    "suppress": Command(
        orders.Suppress,
        pgettext_lazy("order to a unit", "Suppress"),
        gettext_lazy("Keep shelling one direction, with or without a target."),
        (
            _FIRING_POSITION,
            Pick("toward", "direction", gettext_lazy("Pick the direction to shell.")),
        ),
    ),
    "station": Command(
        orders.Station,
        pgettext_lazy("order to a unit", "Station"),
        gettext_lazy("Keep a lookout from one spot: shorter sight, but no supplies burnt."),
        (Pick("point", "point", gettext_lazy("Pick the lookout spot.")),),
    ),
    "feed": Command(
        orders.Feed,
        pgettext_lazy("order to a unit", "Feed"),
        gettext_lazy("Park and supply the units around, fetching more when low."),
        (Pick("point", "point", gettext_lazy("Pick where to park.")),),
    ),
    "deploy": Command(
        orders.Deploy,
        pgettext_lazy("order to a unit", "Deploy"),
        gettext_lazy("Drive to a spot and become a depot for good."),
        (Pick("point", "point", gettext_lazy("Pick the depot's site.")),),
    ),
    "shuttle": Command(
        orders.Shuttle,
        pgettext_lazy("order to a unit", "Shuttle"),
        gettext_lazy("Ferry supplies from a base or depot to a depot, again and again."),
        (
            Pick("load_at", "point", gettext_lazy("Pick where to load: your base or a depot.")),
            Pick("unload_at", "point", gettext_lazy("Pick the depot to unload at.")),
        ),
    ),
    "move": Command(
        orders.Move,
        pgettext_lazy("order to a unit", "Move"),
        gettext_lazy("Drive to a point without shooting."),
        (Pick("route", "destination", gettext_lazy("Pick the destination.")),),
    ),
    "route": Command(
        orders.Move,
        pgettext_lazy("order to a unit", "Route"),
        format_lazy(gettext_lazy("Move by way of up to {most} points."), most=MAX_ROUTE_POINTS),
        (
            Pick(
                "route",
                "route",
                format_lazy(
                    gettext_lazy("Pick up to {most} points, in order."), most=MAX_ROUTE_POINTS
                ),
            ),
        ),
    ),
    "explore": Command(
        orders.Explore,
        pgettext_lazy("order to a unit", "Explore"),
        gettext_lazy("Uncover the map without shooting, and come back to refill in time."),
    ),
    "standby": Command(
        orders.Standby,
        pgettext_lazy("order to a unit", "Standby"),
        gettext_lazy("Drop the present order and stay put."),
    ),
}

OPTIONS: Mapping[str, Option] = {
    "caution": Option(
        gettext_lazy("Caution"),
        gettext_lazy("How much danger keeps it away from a cell."),
        {
            "fearless": pgettext_lazy("caution", "Fearless"),
            "normal": pgettext_lazy("caution", "Normal"),
            "paranoid": pgettext_lazy("caution", "Paranoid"),
        },
    ),
    "refill": Option(
        gettext_lazy("Refill on low supplies"),
        gettext_lazy("When off, it digs until its tank runs dry."),
    ),
    "targets": Option(
        gettext_lazy("Targets"),
        gettext_lazy("The only enemies that it attacks."),
        {
            "any": gettext_lazy("Any enemy"),
            "artillery": gettext_lazy("Artillery"),
            "combat": gettext_lazy("Combat units"),
            "harvesters": gettext_lazy("Harvesters"),
            "logistics": gettext_lazy("Logistics"),
        },
    ),
    "friendly_fire": Option(
        gettext_lazy("Friendly fire"),
        gettext_lazy("Accept likely harm to your own units for a better shot."),
    ),
    "source": Option(
        pgettext_lazy("of supplies", "Source"),
        gettext_lazy("Where it fetches more supplies."),
        {"base": gettext_lazy("Base")},
    ),
}

SETTINGS: Mapping[str, Option] = {
    "receive_supply": Option(
        gettext_lazy("Receive Supply"), gettext_lazy("Supply Trucks may feed it.")
    ),
    "repairs_itself": Option(
        gettext_lazy("Repairs Itself"), gettext_lazy("It spends supplies on repairs when at rest.")
    ),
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
