"""Plays two bots of any game against each other: `python -m benchmarks.tournament GAME A,B:N ...`.

Different levels play each seed twice, with seats swapped. Exits 1 if the first wins under 75% of
the games, if a seat wins over 62% between equals, or if an order is refused. A tie is no win.
"""

import statistics
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.engine.ruleset import BotLevel
from game.headless.simulation import simulate
from kisarra_site.management.commands.simulate import levels, setting

LEAST_WIN_SHARE, MOST_SEAT_SHARE = 0.75, 0.62


def play(
    pool: ProcessPoolExecutor, game: str, pair: str, seed: int, settings: dict[str, object]
) -> bool:
    names, _, count = pair.partition(":")
    (first, second), games = levels(names), int(count or 40)
    equals = first == second
    swaps = [0 if equals else number % 2 for number in range(games)]
    seeds = [seed + (number if equals else number // 2) for number in range(games)]
    seatings: list[list[BotLevel]] = [
        [second, first] if swap else [first, second] for swap in swaps
    ]
    results = list(pool.map(partial(simulate, game, settings=settings), seatings, seeds))
    ranks = [
        (each.ranks[swap], each.ranks[1 - swap]) for each, swap in zip(results, swaps, strict=True)
    ]
    wins, losses = sum(a < b for a, b in ranks), sum(a > b for a, b in ranks)
    refused = sum(each.refused for each in results)
    met = not refused and (
        max(wins, losses) <= MOST_SEAT_SHARE * games if equals else wins >= LEAST_WIN_SHARE * games
    )
    print(
        f"{first} v {second}: {wins}-{losses}, {games - wins - losses} tied, {refused} refused, "
        f"median {statistics.median(each.steps for each in results):g} steps"
        f"{'' if met else '  MISSED'}",
        flush=True,
    )
    return met


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("pairs", nargs="*", default=["normal,easy:40", "hard,normal:40"])
    parser.add_argument("--set", type=setting, action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        met = [play(pool, given.game, pair, given.seed, dict(given.set)) for pair in given.pairs]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
