import re
from typing import Any

from django.db import migrations, models

from game.matches.migrations._sentences import Parsed, parser, rewrite, stored
from game.matches.models.facts import FactField

SITE_NOTE = parser(
    {
        "These settings fix the winner in advance.": "no_contest",
        "The match was cut short too early to count.": "cut_short",
        "Resigning pays nothing.": "resigned",
        "Surrendering pays nothing.": "surrendered",
        "A bot was playing your seat when the match ended.": "bot_played",
        "A run counts only for whoever played it from its start.": "joined_late",
        "A tie pays for the lowest place that it spans, here place <place>.": "tied",
        "You have had <matches> paid matches with the same person within <days> days, so this one pays at most <qubits>.": "paid_often",
        "Places pay at most <qubits> qubits a day, counted from midnight UTC.": "day_is_full",
        "A run pays for the turns past your best, which stood at <best>.": "past_best",
        "Guests have no rating.": "guest",
        "A rating needs an opponent with an account: bots and guests do not count.": "no_rival",
        "Only <matches> matches against the same person within <days> days are rated.": "rated_often",
    }
)
GAME_NOTES = {
    "kisarra": parser({"Surrender ended the match in its first quarter.": "early_surrender"}),
    "starfall": parser(
        {
            "Only a generated galaxy pays qubits.": "not_generated",
            "An alliance ended the game before turn <turn>.": "early_alliance",
            "The turn limit ended the game before turn <turn>.": "early_turn_limit",
        }
    ),
}
TRANSFER = parser(
    {
        "The guest logged in to an account.": "guest_logged_in",
        "Earned as a guest.": "earned_as_guest",
    }
)
DEED = parser(
    {"place <place> of <seats>": "placed", "survived to a new best of <turns>": "survived"}
)
GAMES = {
    "Kisarra": "kisarra",
    "Starfall": "starfall",
    "HotCiv": "hotciv",
    "Three Flanks": "flanks",
    "Shapes": "shapes",
}


def note(sentence: str) -> str:
    for game, parse in GAME_NOTES.items():
        if found := parse(sentence):
            return stored(("by_the_rules", {"game": game, "why": found[0], **found[1]}), sentence)
    return stored(SITE_NOTE(sentence), sentence)


def deed_and_note(entry: Any) -> tuple[Parsed | None, str]:
    if entry.reason == f"{entry.bonus.replace('_', ' ').capitalize()}, level {entry.level}":
        return ("bought", {"bonus": entry.bonus, "level": entry.level}), ""
    parts = re.fullmatch(r"([^:]+): ([^.]+)\.(?: (.+))?", entry.reason)
    if parts and parts[1] in GAMES and (deed := DEED(parts[2])):
        return (deed[0], {"game": GAMES[parts[1]], **deed[1]}), parts[3] or ""
    return TRANSFER(entry.reason), ""


def convert(apps: Any, schema_editor: Any) -> None:
    def change_entry(entry: Any) -> None:
        deed, rest = deed_and_note(entry)
        entry.fact, entry.note, entry.reason = stored(deed, entry.reason), note(rest), ""

    def change_reward(reward: Any) -> None:
        reward.note, reward.rating_note = note(reward.note), note(reward.rating_note)

    alias = schema_editor.connection.alias
    entries = apps.get_model("progression.Entry").objects.using(alias)
    rewrite(entries.exclude(kind="adjustment"), change_entry, ["fact", "note", "reason"])
    rewards = apps.get_model("progression.Reward").objects.using(alias)
    rewrite(rewards.exclude(note="", rating_note=""), change_reward, ["note", "rating_note"])


class Migration(migrations.Migration):
    dependencies = [("progression", "0001_initial")]

    operations = [
        migrations.AddField("entry", "fact", models.TextField(blank=True)),
        migrations.AddField("entry", "note", models.TextField(blank=True)),
        migrations.RunPython(convert),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    "entry", "reason", models.CharField(blank=True, max_length=200)
                ),
                migrations.AlterField("entry", "fact", FactField(blank=True)),
                migrations.AlterField("entry", "note", FactField(blank=True)),
                migrations.AlterField("reward", "note", FactField(blank=True)),
                migrations.AlterField("reward", "rating_note", FactField(blank=True)),
            ]
        ),
    ]
