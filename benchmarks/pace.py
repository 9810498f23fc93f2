"""Measures the pace of Kisarra between two `hard` bots: `python -m benchmarks.pace [GAMES]`.

Exits 1 unless the median first shot falls on turn 5 to 10.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from game.engine.randomness import start_rng
from game.games.kisarra.rules.events import Shot
from game.games.kisarra.rules.state import NEVER
from game.games.kisarra.ruleset import RULESET
from game.headless.simulation import play_out

EARLIEST_SHOT, LATEST_SHOT = 5, 10
EXPLORED_SHARE = 0.8


class Pace(NamedTuple):
    """In turns. What never happens counts as the last turn."""

    first_shot: int
    explored: list[int]
    """By seat."""


def play(seed: int) -> Pace:
    start = RULESET.start(RULESET.parse_settings({}, 2), 2, start_rng(seed))
    first_shot, explored = 0, dict[int, int]()
    for step in play_out(RULESET, start, ["hard", "hard"], seed):
        if not first_shot and any(isinstance(event, Shot) for event in step.resolution.events):
            first_shot = step.number
        for seat, player in enumerate(step.resolution.state.players):
            seen = player.knowledge.last_seen
            if 1 - seen.count(NEVER) / len(seen) >= EXPLORED_SHARE:
                explored.setdefault(seat, step.number)
        if first_shot and len(explored) == 2:
            break
    last = start.settings.turns
    return Pace(first_shot or last, [explored.get(seat, last) for seat in range(2)])


def main(games: int) -> int:
    with ProcessPoolExecutor() as pool:
        paces = list(pool.map(play, range(1, games + 1)))
    shots = [pace.first_shot for pace in paces]
    timely = sum(EARLIEST_SHOT <= turn <= LATEST_SHOT for turn in shots)
    explored = statistics.median(turn for pace in paces for turn in pace.explored)
    print(
        f"First shot: turn {statistics.median(shots):g}, and turn {EARLIEST_SHOT} to {LATEST_SHOT} "
        f"in {timely} of {games} games. {EXPLORED_SHARE:.0%} explored: turn {explored:g}."
    )
    return int(not EARLIEST_SHOT <= statistics.median(shots) <= LATEST_SHOT)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 20))
