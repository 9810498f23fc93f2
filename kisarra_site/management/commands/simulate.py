from argparse import ArgumentTypeError
from typing import Any

import msgspec
from django.core.management import CommandParser

from game.engine.errors import SetupError
from game.engine.ruleset import LEVELS, Level
from game.rulesets import ruleset_for
from game.simulation import Summary, simulate
from kisarra_site.management.headless import HeadlessCommand


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def levels(text: str) -> list[Level]:
    known = {str(level): level for level in LEVELS}
    names = text.lower().replace(",", " ").split()
    for name in names or [text]:
        if name not in known:
            raise ArgumentTypeError(f"{name!r} is not a level; choose from {', '.join(LEVELS)}")
    return [known[name] for name in names]


def setting(text: str) -> tuple[str, object]:
    """The value is JSON if it reads as JSON, and a word otherwise."""
    key, equals, value = (part.strip().lower() for part in text.partition("="))
    if not (key and equals):
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    try:
        return key, msgspec.json.decode(value)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return key, value


class Command(HeadlessCommand):
    help = "Plays matches between bots, with no database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME")
        parser.add_argument(
            "--players", type=positive, metavar="N", help="default: one for each of --bots, or 2"
        )
        parser.add_argument(
            "--bots",
            type=levels,
            default=["normal"],
            metavar="LEVELS",
            help="a level per seat, such as hard,easy, or one for all; default: normal",
        )
        parser.add_argument("--seed", type=int, default=1, metavar="S", help="game i uses S+i")
        parser.add_argument("--games", type=positive, default=1, metavar="N")
        parser.add_argument(
            "--set",
            type=setting,
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="a setting of the game, such as turns=20; may be repeated",
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON per game")

    def handle(self, *args: Any, game: str, seed: int, games: int, **options: Any) -> None:
        game = game.strip().lower()
        settings = dict(options["set"])
        seats = _seat_levels(game, options["bots"], options["players"], settings)
        wins = [0] * len(seats)
        for number in range(games):
            summary = simulate(game, seats, seed + number, settings)
            line = msgspec.json.encode(summary).decode() if options["json"] else _describe(summary)
            self.stdout.write(line)
            self.stdout.flush()
            if summary.ranks.count(1) == 1:
                wins[summary.ranks.index(1)] += 1
        if not options["json"]:
            for seat, level in enumerate(seats):
                self.stdout.write(f"Seat {seat} ({level}) won {wins[seat]} of {games}.")


def _seat_levels(
    game: str, bots: list[Level], players: int | None, settings: object
) -> list[Level]:
    ruleset = ruleset_for(game)
    players = players or (len(bots) if len(bots) > 1 else ruleset.usual_seats)
    ruleset.parse_settings(settings, players)
    if len(bots) not in (1, players):
        raise SetupError("--bots", f"names {len(bots)} levels for {players} players")
    return bots * (players // len(bots))


def _describe(summary: Summary) -> str:
    scores = " - ".join(str(round(score, 1)) for score in summary.scores)
    refused = f", {summary.refused} orders refused" if summary.refused else ""
    return f"Seed {summary.seed}: {scores} after {summary.steps} steps{refused}"
