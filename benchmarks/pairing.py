"""Times the pairing of 256 entrants: `python -m benchmarks.pairing`.

Exits 1 if any round takes more CPU than a Kisarra turn of 300 units.
"""

import sys
from functools import partial
from random import Random
from typing import get_args

from benchmarks.turns import BATTLES, measure, timed
from game.clubs.formats import schedule
from game.clubs.formats.games import Entrant, Format, Game

ENTRANTS = [Entrant(seed, seed) for seed in range(256)]
MOST_ROUNDS = 20


def slowest_round(format_: Format) -> float:
    rng, games, slowest = Random(1), list[Game](), 0.0
    for number in range(1, min(schedule.rounds_for(format_, ENTRANTS, 20), MOST_ROUNDS) + 1):
        seconds, pairs = timed(partial(schedule.pairs_for, format_, ENTRANTS, games, number))
        slowest = max(slowest, seconds)
        games += [Game(number, *pair, rng.choice(("first", "second", "draw"))) for pair in pairs]
    return slowest


def main() -> int:
    turn_s = measure(BATTLES["large"], 1)[0]
    print(f"a turn of 300 units: {turn_s:.3f} s")
    times = {format_: slowest_round(format_) for format_ in get_args(Format)}
    for format_, seconds in times.items():
        print(f"the slowest round of a {format_}: {seconds:.3f} s")
    return int(max(times.values()) > turn_s)


if __name__ == "__main__":
    sys.exit(main())
