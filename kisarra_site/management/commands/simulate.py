import os
from argparse import ArgumentTypeError
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial
from math import sqrt
from statistics import NormalDist
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from game.engine.errors import SetupError
from game.engine.ruleset import BOT_LEVELS
from game.games import ruleset_for
from game.headless import own_bots
from game.headless.simulation import Bot, Summary, simulate
from kisarra_site.management.headless import HeadlessCommand
from kisarra_site.management.parallel import in_order

CONFIDENCE = 0.95


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def levels(text: str) -> list[Bot]:
    names = text.replace(",", " ").split()
    for name in names or [text]:
        if name.lower() not in BOT_LEVELS and not own_bots.is_reference(name):
            raise ArgumentTypeError(
                f"{name!r} is not a level; choose from {', '.join(BOT_LEVELS)}, "
                "or name your own bot as module:function"
            )
    return [name.lower() if name.lower() in BOT_LEVELS else name for name in names]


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
            metavar="BOTS",
            help="a level or module:function for each seat, such as mybot:decide,easy, "
            "or one for all; default: normal",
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
        parser.add_argument(
            "--jobs", type=positive, metavar="N", help="games at a time; default: one for each core"
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON per game")

    def handle(self, *args: Any, game: str, seed: int, games: int, **options: Any) -> None:
        game = game.strip().lower()
        settings = dict(options["set"])
        seats = _seat_bots(game, options["bots"], options["players"], settings)
        processes = min(games, options["jobs"] or os.cpu_count() or 1)
        play = partial(simulate, game, seats, settings=settings)
        try:
            with closing(in_order(play, range(seed, seed + games), processes)) as summaries:
                wins = self._list(summaries, games, options["json"])
        except BrokenExecutor:
            raise CommandError("A process died in the middle of its game.") from None
        if not options["json"]:
            for seat, bot in enumerate(seats):
                self.stdout.write(f"Seat {seat} ({bot}) {_win_rate(wins[seat], games)}")

    def _list(self, summaries: Iterable[Summary], games: int, as_json: bool) -> Counter[int]:
        """Writes a line for each game, and counts each seat's outright wins."""
        wins: Counter[int] = Counter()
        try:
            self._show_progress(f"Played 0 of {games}")
            for played, summary in enumerate(summaries, 1):
                self._show_progress("")
                line = msgspec.json.encode(summary).decode() if as_json else _describe(summary)
                self.stdout.write(line)
                self.stdout.flush()
                self._show_progress(f"Played {played} of {games}")
                if summary.ranks.count(1) == 1:
                    wins[summary.ranks.index(1)] += 1
        finally:
            self._show_progress("")
        return wins

    def _show_progress(self, text: str) -> None:
        """The cursor stays at the start of the line, so whatever comes next takes its place."""
        if self.stderr.isatty():
            self.stderr.write(f"\r{text:30}\r", style_func=str, ending="")
            self.stderr.flush()


def _seat_bots(game: str, bots: list[Bot], players: int | None, settings: object) -> list[Bot]:
    ruleset = ruleset_for(game)
    players = players or (len(bots) if len(bots) > 1 else ruleset.usual_seats)
    ruleset.parse_settings(settings, players)
    if len(bots) not in (1, players):
        raise SetupError("--bots", f"names {len(bots)} levels for {players} players")
    for bot in bots:
        if bot not in BOT_LEVELS:
            own_bots.load(bot)
    return bots * (players // len(bots))


def _win_rate(wins: int, games: int) -> str:
    """Wilson's score interval, which holds for few games and for rates near 0 or 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (wins + z**2 / 2) / (games + z**2)
    reach = z * sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return (
        f"won {wins} of {games}. Win rate {wins / games:.0%}, with {CONFIDENCE:.0%} confidence "
        f"{max(0, middle - reach):.0%} to {middle + reach:.0%}."
    )


def _describe(summary: Summary) -> str:
    scores = " - ".join(str(round(score, 1)) for score in summary.scores)
    refused = f", {summary.refused} orders refused" if summary.refused else ""
    return f"Seed {summary.seed}: {scores} after {summary.steps} steps{refused}"
