"""The guided match's scenario: a small valley, and a rival who neither moves nor shoots."""

from typing import Final

from game.rulesets.kisarra.orders import Orders
from game.rulesets.kisarra.view import View

SEATS = 2
STARTING_STOCK_KG = 100.0
RIVAL_ZONE = "Rival field"
RIVAL_PLACES = ((150, 108), (164, 122))
DESIGN: Final = "patrol_buggy"

SETTINGS = {"turns": 15, "diplomacy": False, "rich_fields": False}

_RICH = {"amount": 160, "regeneration": 160}
_MODEST = {"amount": 50, "regeneration": 50}
_RIVAL_HARVESTER = {
    "kind": "harvester",
    "owner": 1,
    "order": {"kind": "standby"},
    "repairs_itself": False,
}
_RIVAL_UNITS = {
    f"rival-{number}": _RIVAL_HARVESTER | {"position": place}
    for number, place in enumerate(RIVAL_PLACES, 1)
}
STARTING_UNITS = {
    "digger-1": {"kind": "harvester", "owner": 0, "position": [58, 160]},
    "digger-2": {
        "kind": "harvester",
        "owner": 0,
        "position": [78, 166],
        "order": {"kind": "standby"},
    },
    "scout": {"kind": "scout_bike", "owner": 0, "position": [66, 134]},
}

POSITION = {
    "map": [
        "mmmssssmmmmm",
        "mmssssssssmm",
        "mssssmssssbm",
        "ssssmmssssss",
        "ssssssssssss",
        "ssssssssssss",
        "sssssssssssm",
        "sssbssssssmm",
        "sssssssmsssm",
        "msssssmmssss",
        "mmsssssssssm",
        "mmmmssssmmmm",
    ],
    "betirium": {
        "2,8": _RICH,
        "1,8": _MODEST,
        "2,9": _MODEST,
        "3,9": _MODEST,
        "7,5": _RICH,
        "8,6": _MODEST,
        "8,5": _MODEST,
    },
    "players": [
        {
            "base": [3, 7],
            "stock": STARTING_STOCK_KG,
            "found": [DESIGN],
            "completed": ["harvester", "scout_bike"],
            "project_turns": {DESIGN: 1},
            "zones": {RIVAL_ZONE: [[132, 90], [182, 90], [182, 140], [132, 140]]},
        },
        {"base": [10, 2]},
    ],
    "units": STARTING_UNITS | _RIVAL_UNITS,
}


def rival(view: View) -> Orders:
    """Gives up once it is hurt, which ends the match a turn after the learner's first frag."""
    units = view.own_units
    hurt = any(unit.health < unit.stats.max_health for unit in units.values())
    return Orders(surrender=hurt or not _RIVAL_UNITS.keys() <= units.keys())
