"""The guided match's scenario: a small valley, and a rival who neither moves nor shoots."""

from typing import Final

from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.view import View

SEATS = 2
STARTING_STOCK_KG = 100.0
RIVAL_ZONE = "Rival field"
RIVAL_PLACES = ((152, 134), (166, 120))
DESIGN: Final = "patrol_buggy"

SETTINGS = {"turns": 15, "diplomacy": False, "rich_fields": False}

_RICH = {"amount": 160, "regeneration": 160}
_MODEST = {"amount": 50, "regeneration": 50}
# Too poor to lure the learner's Harvesters into the middle of the hunt.
_POOR = {"amount": 15, "regeneration": 15}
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
    "digger-1": {"kind": "harvester", "owner": 0, "position": [56, 82]},
    "digger-2": {
        "kind": "harvester",
        "owner": 0,
        "position": [60, 108],
        "order": {"kind": "standby"},
    },
    "scout": {"kind": "scout_bike", "owner": 0, "position": [90, 86]},
}

POSITION = {
    "map": [
        "mmmmssssmmmm",
        "mmsssssssssm",
        "msssssmmssss",
        "sssssssmsssm",
        "sssbssssssmm",
        "sssssssssssm",
        "ssssssssssss",
        "ssssssssssss",
        "ssssmmssssss",
        "mssssmssssbm",
        "mmssssssssmm",
        "mmmssssmmmmm",
    ],
    "betirium": {
        "2,3": _RICH,
        "1,3": _MODEST,
        "2,2": _MODEST,
        "1,4": _MODEST,
        "7,6": _POOR,
        "8,5": _POOR,
        "8,6": _POOR,
    },
    "players": [
        {
            "base": [3, 4],
            "stock": STARTING_STOCK_KG,
            "found": [DESIGN],
            "completed": ["harvester", "scout_bike"],
            "project_turns": {DESIGN: 1},
            "zones": {RIVAL_ZONE: [[120, 100], [180, 100], [180, 160], [120, 160]]},
        },
        {"base": [10, 9]},
    ],
    "units": STARTING_UNITS | _RIVAL_UNITS,
}


def rival(view: View) -> Orders:
    """Gives up once it is hurt, which ends the match a turn after the learner's first frag."""
    units = view.own_units
    hurt = any(unit.health < unit.stats.max_health for unit in units.values())
    return Orders(surrender=hurt or not _RIVAL_UNITS.keys() <= units.keys())
