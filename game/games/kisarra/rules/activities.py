"""What a unit is doing, and why. These are stored, so a kind keeps its name.

Every unit's is compared on every tick, so one with no arguments is only its kind.
"""

from typing import Literal

from msgspec import Struct

from game.games.kisarra.rules.designs import Kind

ActivityKind = Literal[
    # Any unit
    "idle",
    "following_route",
    "route_ended",
    "out_of_supplies",
    "refilling_at_base",
    "refilling_at_depot",
    "waiting_for_base",
    "waiting_for_depot",
    "no_road_to_source",
    "exploring",
    "looking_again",
    "nothing_to_explore",
    "retreating",
    "being_repaired",
    "repaired",
    # Harvesters
    "going_to_dig",
    "digging",
    "taking_cargo_home",
    "full",
    "unloading",
    "going_to_see_regrowth",
    "going_home_to_wait",
    "nothing_to_dig",
    # Scout Bikes
    "going_to_station",
    "on_station",
    "escaping",
    "cornered",
    "skirting_enemy",
    "skirting_depot",
    "station_exposed",
    "skipping_point",
    # Armed units
    "attacking",
    "chasing",
    "no_road_to_target",
    "going_to_zone",
    "no_road_to_zone",
    "searching",
    "going_to_watch",
    "watching",
    "holding_ground",
    "going_to_fire",
    "guarding",
    "loading_shell",
    "loaded",
    "holding_fire",
    "shelling",
    "suppressing",
    # Trucks and depots
    "going_to_feed",
    "feeding",
    "nothing_to_spare",
    "no_road_to_feed",
    "too_far_to_feed",
    "going_to_load",
    "loading_supplies",
    "waiting_to_load",
    "going_to_unload",
    "unloading_supplies",
    "nothing_to_unload",
    "going_to_deploy",
    "deploying",
    "ready_to_refill",
]
SourceKind = Literal["base", "depot"]

MOST_HOURS = 10**15
"""A scenario may make a unit so slow that its trip's true length could not be stored."""


class GoingToRefill(Struct, frozen=True, gc=False, array_like=True, tag="going_to_refill"):
    source: SourceKind
    supplies: int
    hours: int
    serial: int = 0
    """A depot's."""


EnemyActivity = Literal[
    "attacking",
    "chasing",
    "no_road_to_target",
    "shelling",
    "escaping",
    "cornered",
    "skirting_enemy",
]
DepotActivity = Literal[
    "refilling_at_depot",
    "waiting_for_depot",
    "loading_supplies",
    "unloading_supplies",
    "retreating",
    "being_repaired",
]


class Against(Struct, frozen=True, gc=False, array_like=True, tag="against"):
    """An activity with the enemy that it is about, which the unit's side sees or has just seen."""

    doing: EnemyActivity
    kind: Kind
    unit: str


class AtDepot(Struct, frozen=True, gc=False, array_like=True, tag="at_depot"):
    doing: DepotActivity
    serial: int


Activity = ActivityKind | GoingToRefill | Against | AtDepot


def kind_of(activity: Activity) -> ActivityKind | Literal["going_to_refill"]:
    if isinstance(activity, GoingToRefill):
        return "going_to_refill"
    return activity if isinstance(activity, str) else activity.doing
