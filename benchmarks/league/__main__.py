"""Measures a game's bots. Seats are swapped, and a tie is no win. Exits 1 on a missed target."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import pairwise

from benchmarks.league import trials
from benchmarks.league.matches import Runner, play
from benchmarks.league.plans import book_for
from game.engine.errors import SetupError
from game.engine.ruleset import BOT_LEVELS
from game.games import ruleset_for
from kisarra_site.management.commands.simulate import positive, setting

HELD_OUT_SEED = 900_000
"""Tune on lower seeds, so that the default measurement stays honest."""


def pair(text: str) -> list[str]:
    names = text.split(",")
    if len(names) != 2 or not set(names) <= set(BOT_LEVELS):
        raise ArgumentTypeError(f"{text!r} is not two levels, such as hard,normal")
    return names


def make_parser() -> ArgumentParser:
    shared = ArgumentParser(add_help=False)
    shared.add_argument("game")
    shared.add_argument("--games", type=positive, default=40, help="for each matchup; default: 40")
    shared.add_argument("--seed", type=int, default=HELD_OUT_SEED, help="the first seed")
    shared.add_argument("--set", type=setting, action="append", default=[], metavar="KEY=VALUE")
    shared.add_argument("--jobs", type=positive, help="default: one for each core")
    shared.add_argument("--verbose", action="store_true", help="list the games that were not won")
    level = ArgumentParser(add_help=False)
    level.add_argument("--level", choices=BOT_LEVELS, default="hard")
    plans = ArgumentParser(add_help=False)
    plans.add_argument("--plans", type=lambda text: text.split(","), help="default: all")

    parser = ArgumentParser(prog="python -m benchmarks.league", description=__doc__)
    add = parser.add_subparsers(dest="command", required=True).add_parser
    add("plans", parents=[shared, level, plans], help="a level against every plan and kept find")
    search = add("search", parents=[shared, level, plans], help="optimise plans against a level")
    search.add_argument("--generations", type=positive, default=6)
    search.add_argument("--games-each", type=positive, default=2, help="for each set of values")
    search.add_argument("--keep", action="store_true", help="add each find to the league")
    levels = add("levels", parents=[shared], help="each level against the one below")
    levels.add_argument("--pair", type=pair, action="append", metavar="HIGHER,LOWER")
    four = add("four", parents=[shared, level], help="a level against three of another")
    four.add_argument("--others", choices=BOT_LEVELS, default="normal")
    seats = add("seats", parents=[shared, level], help="each seat's share between equals")
    seats.add_argument("--players", type=positive, default=2)
    return parser


@contextmanager
def runner(jobs: int | None) -> Iterator[Runner]:
    """One job stays in this process, where a profiler can see it."""
    if jobs == 1:
        yield lambda fixtures: list(map(play, fixtures))
    else:
        with ProcessPoolExecutor(jobs) as pool:
            yield lambda fixtures: list(pool.map(play, fixtures))


def measure(given: Namespace, run: Runner) -> list[bool]:
    ruleset_for(given.game)
    book = book_for(given.game)
    settings = {**book.settings, **dict(given.set)}
    trial = trials.Trial(given.game, settings, given.games, given.seed, run, given.verbose)
    if given.command == "levels":
        pairs = given.pair or [(higher, lower) for lower, higher in pairwise(BOT_LEVELS)]
        return [trials.between_levels(trial, *each) for each in pairs]
    if given.command == "four":
        return [trials.among_four(trial, given.level, given.others)]
    if given.command == "seats":
        return [trials.between_equals(trial, given.level, given.players)]
    names = [plan.name for plan in book.plans]
    if not set(given.plans or ()) <= set(names):
        raise SetupError("--plans", f"choose from {', '.join(names)}")
    plans = [book.plan(name) for name in given.plans or names]
    if given.command == "plans":
        return [trials.against_plans(trial, given.level, plans)]
    # Only this command needs the `bench` extra.
    from benchmarks.league.search import search

    effort = given.generations, given.games_each
    return [search(trial, given.level, plan, *effort, given.keep) for plan in plans]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = make_parser()
    given = parser.parse_args(arguments)
    try:
        with runner(given.jobs) as run:
            return 0 if all(measure(given, run)) else 1
    except SetupError as error:
        parser.error(str(error))


if __name__ == "__main__":
    sys.exit(main())
