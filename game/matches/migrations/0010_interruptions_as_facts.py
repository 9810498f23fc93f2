from typing import Any

from django.db import migrations

from game.matches.migrations._sentences import Parsed, counts_in, parser, rewrite, stored
from game.matches.models.facts import FactField

PARSE = parser(
    {
        "The last turn could not be checked.": "unchecked",
        "Another person has joined the match.": "person_joined",
        "<turns> quiet turns have passed.": "quiet",
        "A hostile fleet is heading for <star:text>.": "threat",
        "There was fighting at <star:text>.": "battle",
        "You have a new colony at <star:text>.": "colonized",
        "Your colony ship could not land at <star:text>.": "landing_blocked",
        "A colony ship is ready at <star:text>.": "colony_ship_built",
        "<branch:text> has reached level <level>.": "researched",
        "<ships:text> reached <star:text>.": "arrived",
        "You have met another empire.": "contact",
        "There is diplomatic news.": "diplomacy",
        "There is news from the galaxy.": "news",
    }
)
SHIPS = {
    ship.replace("_", " ") + ending: ship
    for ship in ("battleship", "destroyer", "cruiser", "transport", "colony_ship")
    for ending in ("", "s")
}


def parsed(sentence: str) -> Parsed | None:
    match found := PARSE(sentence):
        case "researched", {"branch": branch, "level": level}:
            return "researched", {"branch": branch.lower(), "level": level}
        case "arrived", {"ships": listing, "star": star}:
            ships = counts_in(listing, SHIPS)
            return ("arrived", {"star": star, **ships}) if ships else None
    return found


def convert(apps: Any, schema_editor: Any) -> None:
    def change(seat: Any) -> None:
        seat.interruption = stored(parsed(seat.interruption), seat.interruption)

    seats = apps.get_model("matches.Seat").objects.using(schema_editor.connection.alias)
    rewrite(seats.exclude(interruption=""), change, ["interruption"])


class Migration(migrations.Migration):
    dependencies = [("matches", "0009_last_active_at")]

    operations = [
        migrations.RunPython(convert),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.AlterField("seat", "interruption", FactField(blank=True))]
        ),
    ]
