"""A unit's activity as a sentence: in English for programs, and translated by the board."""

from collections.abc import Callable, Mapping

from game.engine.sentences import gettext_noop
from game.games.kisarra.rules.activities import (
    Activity,
    ActivityKind,
    Against,
    AtDepot,
    DepotActivity,
    EnemyActivity,
    GoingToRefill,
    SourceKind,
)
from game.games.kisarra.rules.projects import NAMES

_SENTENCES: Mapping[ActivityKind, str] = {
    "idle": gettext_noop("Waiting for orders"),
    "following_route": gettext_noop("Following its route"),
    "route_ended": gettext_noop("At the end of its route"),
    "out_of_supplies": gettext_noop("Out of supplies"),
    "refilling_at_base": gettext_noop("Refilling at the base"),
    "refilling_at_depot": gettext_noop("Refilling at the depot"),
    "waiting_for_base": gettext_noop("Waiting until the base can refill it"),
    "waiting_for_depot": gettext_noop("Waiting until the depot can refill it"),
    "no_road_to_source": gettext_noop("Short of supplies, with no way to a source"),
    "exploring": gettext_noop("Exploring ground that its side has never seen"),
    "looking_again": gettext_noop("Driving to the ground unseen for longest"),
    "nothing_to_explore": gettext_noop("Waiting: all the ground that it can reach is in sight"),
    "retreating": gettext_noop("Retreating to the base for repair"),
    "being_repaired": gettext_noop("Being repaired at the base"),
    "repaired": gettext_noop("Repaired: going back to its order"),
    "going_to_dig": gettext_noop("Driving to a cell to dig"),
    "digging": gettext_noop("Digging"),
    "taking_cargo_home": gettext_noop("Full: driving home"),
    "full": gettext_noop("Full"),
    "unloading": gettext_noop("Unloading"),
    "going_to_see_regrowth": gettext_noop("Nothing to dig: going to see what has grown back"),
    "going_home_to_wait": gettext_noop("No safe cell worth digging: driving home"),
    "nothing_to_dig": gettext_noop("Waiting: it knows no safe cell worth digging"),
    "going_to_station": gettext_noop("Driving to its station"),
    "on_station": gettext_noop("On station"),
    "escaping": gettext_noop("Escaping"),
    "cornered": gettext_noop("Cornered"),
    "skirting_enemy": gettext_noop("Keeping out of an enemy's sight"),
    "skirting_depot": gettext_noop("Keeping out of a depot's sight"),
    "station_exposed": gettext_noop("Its station is in an enemy depot's sight"),
    "skipping_point": gettext_noop("Leaving out a point in an enemy depot's sight"),
    "attacking": gettext_noop("Attacking"),
    "chasing": gettext_noop("Closing on an enemy"),
    "no_road_to_target": gettext_noop("Cannot reach its target"),
    "going_to_zone": gettext_noop("Driving to its patrol zone"),
    "no_road_to_zone": gettext_noop("No road leads into its patrol zone"),
    "searching": gettext_noop("Searching its zone"),
    "going_to_watch": gettext_noop("Driving to its watch point"),
    "watching": gettext_noop("Watching its zone"),
    "holding_ground": gettext_noop("Holding its ground"),
    "going_to_fire": gettext_noop("Driving to its firing position"),
    "guarding": gettext_noop("Guarding: no enemy in range"),
    "loading_shell": gettext_noop("Loading"),
    "loaded": gettext_noop("Loaded: no enemy in its ring"),
    "holding_fire": gettext_noop("Holding fire: friendly units are too close"),
    "shelling": gettext_noop("Shelling the enemy"),
    "suppressing": gettext_noop("Suppressing"),
    "going_to_feed": gettext_noop("Driving to its feeding point"),
    "feeding": gettext_noop("Feeding the units near it"),
    "nothing_to_spare": gettext_noop("It has no supplies to spare"),
    "no_road_to_feed": gettext_noop("No road leads from its source to its feeding point"),
    "too_far_to_feed": gettext_noop("Its feeding point is too far from its source for a full tank"),
    "going_to_load": gettext_noop("Driving to load supplies"),
    "loading_supplies": gettext_noop("Loading supplies"),
    "waiting_to_load": gettext_noop("Waiting for enough supplies to make the trip"),
    "going_to_unload": gettext_noop("Driving to unload supplies"),
    "unloading_supplies": gettext_noop("Unloading supplies"),
    "nothing_to_unload": gettext_noop("Nothing to unload here"),
    "going_to_deploy": gettext_noop("Driving to where it will deploy"),
    "deploying": gettext_noop("Deploying"),
    "ready_to_refill": gettext_noop("Ready to refill units"),
}
_GOING_TO_REFILL: Mapping[SourceKind, str] = {
    "base": gettext_noop("Going to refill: %(supplies)d supplies left, base %(hours)d h away"),
    "depot": gettext_noop("Going to refill: %(supplies)d supplies left, depot %(hours)d h away"),
}
_GOING_TO_DEPOT = gettext_noop(
    "Going to refill: %(supplies)d supplies left, Depot %(serial)d is %(hours)d h away"
)
_AGAINST: Mapping[EnemyActivity, str] = {
    "attacking": gettext_noop("Attacking an enemy %(enemy)s"),
    "chasing": gettext_noop("Closing on an enemy %(enemy)s"),
    "no_road_to_target": gettext_noop("Cannot reach its target, an enemy %(enemy)s"),
    "shelling": gettext_noop("Shelling an enemy %(enemy)s"),
    "escaping": gettext_noop("Escaping from an enemy %(enemy)s"),
    "cornered": gettext_noop("Cornered by an enemy %(enemy)s"),
    "skirting_enemy": gettext_noop("Keeping out of sight of an enemy %(enemy)s"),
}
_AT_PARTNERS_DEPOT: Mapping[DepotActivity, str] = {
    "refilling_at_depot": gettext_noop("Refilling at a partner's depot"),
    "waiting_for_depot": gettext_noop("Waiting until a partner's depot can refill it"),
    "loading_supplies": gettext_noop("Loading supplies at a partner's depot"),
    "unloading_supplies": gettext_noop("Unloading supplies into a partner's depot"),
    "retreating": gettext_noop("Retreating to a partner's depot for repair"),
    "being_repaired": gettext_noop("Being repaired at a partner's depot"),
}
_AT_DEPOT: Mapping[DepotActivity, str] = {
    "refilling_at_depot": gettext_noop("Refilling at Depot %(serial)d"),
    "waiting_for_depot": gettext_noop("Waiting until Depot %(serial)d can refill it"),
    "loading_supplies": gettext_noop("Loading supplies at Depot %(serial)d"),
    "unloading_supplies": gettext_noop("Unloading supplies into Depot %(serial)d"),
    "retreating": gettext_noop("Retreating to Depot %(serial)d for repair"),
    "being_repaired": gettext_noop("Being repaired at Depot %(serial)d"),
}


def sentence_for(activity: Activity | None, translate: Callable[[str], str] = str) -> str:
    if isinstance(activity, GoingToRefill):
        figures = {"supplies": activity.supplies, "hours": activity.hours}
        sentence = _GOING_TO_DEPOT if activity.serial else _GOING_TO_REFILL[activity.source]
        return translate(sentence) % {**figures, "serial": activity.serial}
    if isinstance(activity, Against):
        return translate(_AGAINST[activity.doing]) % {"enemy": translate(NAMES[activity.kind])}
    if isinstance(activity, AtDepot):
        sentences = _AT_DEPOT if activity.serial else _AT_PARTNERS_DEPOT
        return translate(sentences[activity.doing]) % {"serial": activity.serial}
    return translate(_SENTENCES[activity]) if activity else ""
