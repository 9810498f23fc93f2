import re
from typing import Any

from django.db import migrations
from django.db.models import F

from game.matches.migrations._sentences import Parsed, counts_in, parser, rewrite, stored
from game.matches.models.facts import FactField

PERIOD = parser(
    {
        "Turn <turn>": "turn",
        "Turn <turn> of <turns>": "turn_of",
        "Turn <turn>: deploy": "deploying",
        "Round <round>": "round",
        "Round <round> of <rounds>": "round_of",
        "Claiming zones": "claiming",
    }
)
HEADLINES = {
    "kisarra": parser(
        {
            "{player} has surrendered.": "surrendered",
            "The frag factor has begun to fall, and will be ×<last:float> on the last turn.": "frag_factor_falls",
            "<turns> turns remain.": "turns_left",
            "The last turn has begun.": "last_turn",
        }
    ),
    "starfall": parser(
        {
            "The frontier is filling up: <count> of <stars> stars now have a colony.": "expansion",
            "The last free star is taken. Whoever wants more must take it by force.": "all_colonized",
            "Someone has flown to <star:text>, the ancient star, for the first time.": "ancient_visited",
            "The watch over <star:text> has taken losses, and is down to <count> guardian.": "guardian_killed",
            "The watch over <star:text> has taken losses, and is down to <count> guardians.": "guardian_killed",
            "The last guardian is destroyed, and <star:text> lies open.": "guardians_defeated",
            "Settlers have landed at <star:text> and begun to read its secrets.": "ancient_colonized",
            "The last colony of {player} has fallen.": "defeat",
        }
    ),
    "hotciv": parser(
        {
            "{player} took <city:text>.": "took",
            "{player} founded <city:text>.": "founded",
            "{player} is one won attack from victory.": "one_attack_left",
            "Conquest no longer wins: <attacks> won attacks do.": "attacks_win",
        }
    ),
    "flanks": parser(
        {
            "{player} took the town <region:text>.": "took_town",
            "{player} took the headquarters <region:text>.": "took_headquarters",
            "{player} was cut off in <region:text>, and lost <troops:text>.": "cut_off",
        }
    ),
    "shapes": parser(
        {
            "{player} lost their home base.": "conquered",
            "{player} made a base at <square:text>.": "founded",
            "{player} captured the <fort:text> at <square:text>.": "captured",
            "The last round has begun, and the scores will decide.": "last_round",
        }
    ),
}
ARMS = {arm: arm for arm in ("infantry", "helicopters", "armor")} | {"helicopter": "helicopters"}
FORTS = {"base": "base", "advanced base": "advanced", "artillery": "artillery"}
STEMS = "Ash Bel Cor Dun Esk Fen Gal Hal Ith Kel Lor Mar Nor Orm Pel Ros"
ENDINGS = "ton ford wick by mere ham gate holt dale mark ley stow burn fell moor dor"
CITIES = {
    STEMS.split()[(2 * row + 3 * column + 11) % 16]
    + ENDINGS.split()[(row + 2 * column + 14) % 16]: {"row": row, "column": column}
    for row in range(16)
    for column in range(16)
}


def ids_for(name: str, words: Any) -> dict[str, Any] | None:
    match name:
        case "city":
            return CITIES.get(words)
        case "troops":
            return counts_in(words, ARMS)
        case "fort":
            return {"fort": FORTS[words]} if words in FORTS else None
        case "square":
            found = re.fullmatch("([A-Z])([1-9][0-9]*)", words)
            return found and {"row": int(found[2]) - 1, "column": ord(found[1]) - ord("A")}
        case "star" if words == "the ancient star":
            return {}
    return {name: words}


def headline(game: str, sentence: str) -> Parsed | None:
    found = HEADLINES[game](sentence) if game in HEADLINES else None
    if found is None:
        return None
    arguments: dict[str, Any] = {}
    for name, words in found[1].items():
        if (ids := ids_for(name, words)) is None:
            return None
        arguments |= ids
    return found[0], arguments


def convert(apps: Any, schema_editor: Any) -> None:
    def change(item: Any) -> None:
        item.period = stored(PERIOD(item.period), item.period)
        item.fact = stored(headline(item.game, item.fact), item.fact)

    items = apps.get_model("news.Item").objects.using(schema_editor.connection.alias)
    rewrite(items.annotate(game=F("match__game")), change, ["period", "fact"])


class Migration(migrations.Migration):
    dependencies = [("news", "0001_initial")]

    operations = [
        migrations.RenameField("item", "moment", "period"),
        migrations.RenameField("item", "text", "fact"),
        migrations.RunPython(convert),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("item", "period", FactField()),
                migrations.AlterField("item", "fact", FactField()),
            ]
        ),
    ]
