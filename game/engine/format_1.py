"""The migration from format version 1, in which Kisarra stored its units' activities in English.

Like a database's migration it imports no rules, and stays as it is when they change.
"""

import re
from typing import Any

import msgspec

_KINDS = {
    "": None,
    "Waiting for orders": "idle",
    "Following its route": "following_route",
    "At the end of its route": "route_ended",
    "Out of supplies": "out_of_supplies",
    "Refilling at the base": "refilling_at_base",
    "Refilling at the depot": "refilling_at_depot",
    "Waiting until the base can refill it": "waiting_for_base",
    "Waiting until the depot can refill it": "waiting_for_depot",
    "Short of supplies, with no way to a source": "no_road_to_source",
    "Driving to a cell to dig": "going_to_dig",
    "Digging": "digging",
    "Full: driving home": "taking_cargo_home",
    "Full": "full",
    "Unloading": "unloading",
    "Nothing to dig: going to see what has grown back": "going_to_see_regrowth",
    "No safe cell worth digging: driving home": "going_home_to_wait",
    "Waiting: it knows no safe cell worth digging": "nothing_to_dig",
    "Driving to its station": "going_to_station",
    "On station": "on_station",
    "Escaping": "escaping",
    "Cornered": "cornered",
    "Keeping out of a depot's sight": "skirting_depot",
    "Its station is in an enemy depot's sight": "station_exposed",
    "Leaving out a point in an enemy depot's sight": "skipping_point",
    "Attacking": "attacking",
    "Closing on an enemy": "chasing",
    "Cannot reach its target": "no_road_to_target",
    "Driving to its patrol zone": "going_to_zone",
    "No road leads into its patrol zone": "no_road_to_zone",
    "Searching its zone": "searching",
    "Driving to its watch point": "going_to_watch",
    "Watching its zone": "watching",
    "Holding its ground": "holding_ground",
    "Driving to its firing position": "going_to_fire",
    "Guarding: no enemy in range": "guarding",
    "Loading": "loading_shell",
    "Loaded: no enemy in its ring": "loaded",
    "Holding fire: friendly units are too close": "holding_fire",
    "Shelling the enemy": "shelling",
    "Suppressing": "suppressing",
    "Driving to its feeding point": "going_to_feed",
    "Feeding the units near it": "feeding",
    "It has no supplies to spare": "nothing_to_spare",
    "No road leads from its source to its feeding point": "no_road_to_feed",
    "Its feeding point is too far from its source for a full tank": "too_far_to_feed",
    "Driving to load supplies": "going_to_load",
    "Loading supplies": "loading_supplies",
    "Waiting for enough supplies to make the trip": "waiting_to_load",
    "Driving to unload supplies": "going_to_unload",
    "Unloading supplies": "unloading_supplies",
    "Nothing to unload here": "nothing_to_unload",
    "Driving to where it will deploy": "going_to_deploy",
    "Deploying": "deploying",
    "Ready to refill units": "ready_to_refill",
}
_GOING_TO_REFILL = re.compile(
    r"Going to refill: (\d+) supplies left, (base|depot) (\d+|inf) h away"
)
_MOST_HOURS = 10**15


def upgrade(text: bytes) -> bytes:
    """Goes by the JSON's shape, because stored data is also read and written back with no type."""
    if b'"activit' not in text:
        return text
    data = msgspec.json.decode(text)
    _reword(data)
    return msgspec.json.encode(data)


def _reword(data: Any) -> None:
    match data:
        case {"catalogue": _, "units": dict(units)}:
            for unit in units.values():
                if "activity" in unit:
                    unit["activity"] = _fact(unit["activity"])
        case {"tracks": list(tracks)}:
            for track in tracks:
                for entry in track.get("activities", ()):
                    entry[1] = _fact(entry[1])
        case list(rehearsed_turns):
            for report in rehearsed_turns:
                _reword(report)


def _fact(sentence: str) -> object:
    if sentence in _KINDS:
        return _KINDS[sentence]
    if found := _GOING_TO_REFILL.fullmatch(sentence):
        supplies, source, hours = found.groups()
        return ["going_to_refill", source, int(supplies), int(min(float(hours), _MOST_HOURS))]
    raise msgspec.DecodeError(f"no release wrote the activity {sentence[:80]!r}")
