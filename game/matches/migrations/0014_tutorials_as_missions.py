"""A tutorial becomes an attempt at a mission with the same start, which its first frag wins."""

from typing import Any

from django.db import migrations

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
        "2,3": {"amount": 160, "regeneration": 160},
        "1,3": {"amount": 50, "regeneration": 50},
        "2,2": {"amount": 50, "regeneration": 50},
        "1,4": {"amount": 50, "regeneration": 50},
        "7,6": {"amount": 15, "regeneration": 15},
        "8,5": {"amount": 15, "regeneration": 15},
        "8,6": {"amount": 15, "regeneration": 15},
    },
    "players": [
        {
            "base": [3, 4],
            "stock": 100.0,
            "found": ["patrol_buggy"],
            "completed": ["harvester", "scout_bike"],
            "project_turns": {"patrol_buggy": 1},
            "zones": {"Rival field": [[120, 100], [180, 100], [180, 160], [120, 160]]},
        },
        {"base": [10, 9]},
    ],
    "units": {
        "digger-1": {"kind": "harvester", "owner": 0, "position": [56, 82]},
        "digger-2": {
            "kind": "harvester",
            "owner": 0,
            "position": [60, 108],
            "order": {"kind": "standby"},
        },
        "scout": {"kind": "scout_bike", "owner": 0, "position": [90, 86]},
        "rival-1": {
            "kind": "harvester",
            "owner": 1,
            "order": {"kind": "standby"},
            "repairs_itself": False,
            "position": [152, 134],
        },
        "rival-2": {
            "kind": "harvester",
            "owner": 1,
            "order": {"kind": "standby"},
            "repairs_itself": False,
            "position": [166, 120],
        },
    },
}
LESSON = {
    "title": "Tutorial",
    "briefing": "Harvest, design a Patrol Buggy, and send it on Patrol in the zone Rival field.",
    "rivals": ["idle"],
    "position": POSITION,
    "turns": 15,
    "goals": [{"kind": "collect", "figure": "frags", "text": "Damage a rival Harvester"}],
}


def to_missions(apps: Any, schema_editor: Any) -> None:
    tutorials = apps.get_model("matches", "Match").objects.filter(tutorial=True)
    for match in tutorials.iterator():
        is_won = match.seats.filter(number=0, rank=1).exists()
        played = match.step - 1
        marks = [{"state": "met" if is_won else "open"}]
        apps.get_model("matches", "Attempt").objects.create(
            match=match,
            mission=LESSON | {"settings": match.settings},
            progress={"first_turn": 1, "turn": match.step, "turns_used": played, "marks": marks},
            medal=int(is_won),
            turns=played,
        )
    tutorials.update(mission="kisarra/tutorial", practice=True)


class Migration(migrations.Migration):
    dependencies = [("matches", "0013_missions")]

    operations = [migrations.RunPython(to_missions)]
