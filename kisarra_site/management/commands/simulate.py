import os
from argparse import ArgumentTypeError
from collections import Counter
from collections.abc import Iterable, Sequence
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
        parser.add_argument(
            "--rotate",
            action="store_true",
            help="play each seed with the bots in every seat, and sum up by bot",
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON per game")

    def handle(self, *args: Any, game: str, seed: int, games: int, **options: Any) -> None:
        game = game.strip().lower()
        settings = dict(options["set"])
        seats = _seat_bots(game, options["bots"], options["players"], settings)
        seatings = _rotations(seats) if options["rotate"] else [seats]
        total = games * len(seatings)
        processes = min(total, options["jobs"] or os.cpu_count() or 1)
        play = partial(_play, game, seatings, seed, settings)
        try:
            with closing(in_order(play, range(total), processes)) as played:
                winners = self._list(played, total, options["json"], options["rotate"])
        except BrokenExecutor:
            raise CommandError("A process died in the middle of its game.") from None
        if options["json"]:
            return
        if options["rotate"]:
            wins = Counter(bot for _, bot in winners)
            for bot in dict.fromkeys(seats):
                self.stdout.write(f"{bot} {_win_rate(wins[bot], total)}")
        else:
            for seat, bot in enumerate(seats):
                self.stdout.write(
                    f"Seat {seat} ({bot}) {_win_rate(winners.count((seat, bot)), total)}"
                )

    def _list(
        self,
        played: Iterable[tuple[list[Bot], Summary]],
        total: int,
        as_json: bool,
        name_bots: bool,
    ) -> list[tuple[int, Bot]]:
        """Writes a line for each game, and gives the seat and the bot of each outright win."""
        winners = []
        try:
            self._show_progress(f"Played 0 of {total}")
            for number, (bots, summary) in enumerate(played, 1):
                self._show_progress("")
                self.stdout.write(
                    (_as_json if as_json else _describe)(summary, bots if name_bots else [])
                )
                self.stdout.flush()
                self._show_progress(f"Played {number} of {total}")
                if summary.ranks.count(1) == 1:
                    seat = summary.ranks.index(1)
                    winners.append((seat, bots[seat]))
        finally:
            self._show_progress("")
        return winners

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


def _rotations(bots: list[Bot]) -> list[list[Bot]]:
    """One that repeats an earlier one would only play the same game again."""
    turned = (tuple(bots[first:] + bots[:first]) for first in range(len(bots)))
    return [list(seating) for seating in dict.fromkeys(turned)]


def _play(
    game: str, seatings: Sequence[list[Bot]], seed: int, settings: dict[str, object], number: int
) -> tuple[list[Bot], Summary]:
    later, seating = divmod(number, len(seatings))
    return seatings[seating], simulate(game, seatings[seating], seed + later, settings)


def _win_rate(wins: int, games: int) -> str:
    """Wilson's score interval, which holds for few games and for rates near 0 or 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (wins + z**2 / 2) / (games + z**2)
    reach = z * sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return (
        f"won {wins} of {games}. Win rate {wins / games:.0%}, with {CONFIDENCE:.0%} confidence "
        f"{max(0, middle - reach):.0%} to {middle + reach:.0%}."
    )


def _as_json(summary: Summary, bots: list[Bot]) -> str:
    fields = msgspec.structs.asdict(summary) | ({"bots": bots} if bots else {})
    return msgspec.json.encode(fields).decode()


def _describe(summary: Summary, bots: list[Bot]) -> str:
    seating = f" ({', '.join(bots)})" if bots else ""
    scores = " - ".join(str(round(score, 1)) for score in summary.scores)
    refused = f", {summary.refused} orders refused" if summary.refused else ""
    return f"Seed {summary.seed}{seating}: {scores} after {summary.steps} steps{refused}"
