"""Plays Kisarra's bots against each other: `python -m benchmarks.bots [PAIR[:GAMES] ...]`.

Exits 1 if a level wins under 75% against the one below, if a seat wins over 62% between equals,
if an order is refused, or if `hard` never puts some kind of unit to work.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import cast

from game.engine.randomness import start_rng
from game.engine.ruleset import BotLevel
from game.games.kisarra.rules.designs import KINDS, Kind
from game.games.kisarra.rules.events import Shot
from game.games.kisarra.rules.orders import Standby
from game.games.kisarra.rules.state import NEVER
from game.games.kisarra.ruleset import RULESET
from game.headless.simulation import play_out

PAIRS = ("normal,easy:40", "hard,normal:40", "hard,hard:100")
LEAST_WIN_SHARE, MOST_SEAT_SHARE = 0.75, 0.62
EXPLORED_SHARE = 0.8


@dataclass
class Game:
    levels: tuple[BotLevel, BotLevel]
    scores: list[int] = field(default_factory=list)
    refused: int = 0
    first_shot: int | None = None
    explored_on: dict[int, int] = field(default_factory=dict)
    used: dict[BotLevel, set[Kind]] = field(default_factory=dict)


def play(levels: tuple[BotLevel, BotLevel], seed: int) -> Game:
    game = Game(levels, used={level: set() for level in levels})
    state = RULESET.start(RULESET.parse_settings({}, 2), 2, start_rng(seed))
    for step in play_out(RULESET, state, levels, seed):
        state, game.refused = step.resolution.state, game.refused + step.refused
        if game.first_shot is None and any(isinstance(e, Shot) for e in step.resolution.events):
            game.first_shot = step.number
        for seat, player in enumerate(state.players):
            seen = player.knowledge.last_seen
            if 1 - seen.count(NEVER) / len(seen) >= EXPLORED_SHARE:
                game.explored_on.setdefault(seat, step.number)
        for unit in state.units.values():
            has_worked = unit.activity and not isinstance(unit.order, Standby)
            if has_worked or (unit.kind == "depot" and unit.supplies > 80):
                game.used[levels[unit.owner]].add(unit.kind)
    game.scores = [player.history[-1].score for player in state.players]
    return game


def report(first: BotLevel, second: BotLevel, games: list[Game]) -> bool:
    """Game n gives `first` the seat n % 2, unless the levels are equal."""
    sides = [n % 2 if first != second else 0 for n in range(len(games))]
    pairs = [
        (game.scores[side], game.scores[1 - side]) for game, side in zip(games, sides, strict=True)
    ]
    wins, losses = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    refused = sum(game.refused for game in games)
    shots = [game.first_shot or 99 for game in games]
    explored = [game.explored_on.get(seat, 99) for game in games for seat in range(2)]
    print(
        f"{first} against {second}: {wins} won, {losses} lost, {len(games) - wins - losses} tied; "
        f"median scores {statistics.median(a for a, _ in pairs):.0f} and "
        f"{statistics.median(b for _, b in pairs):.0f}; {refused} refused; "
        f"first shot on turn {statistics.median(shots):g} "
        f"({sum(5 <= turn <= 10 for turn in shots)} games on turn 5 to 10); "
        f"{EXPLORED_SHARE:.0%} explored by turn {statistics.median(explored):g}",
        flush=True,
    )
    if first == second:
        return not refused and max(wins, losses) <= MOST_SEAT_SHARE * len(games)
    return not refused and wins >= LEAST_WIN_SHARE * len(games)


def main(pairs: list[str]) -> int:
    passed, played = True, []
    with ProcessPoolExecutor() as pool:
        for pair in pairs or PAIRS:
            names, _, count = pair.partition(":")
            first, second = cast("list[BotLevel]", names.split(","))
            numbers = range(int(count or 40))
            # Unequal bots play each map twice, once from each seat.
            seeds = [1 + (n if first == second else n // 2) for n in numbers]
            seatings = [(second, first) if n % 2 else (first, second) for n in numbers]
            games = list(pool.map(play, seatings, seeds))
            passed &= report(first, second, games)
            played += games
    if by_hard := [game.used["hard"] for game in played if "hard" in game.used]:
        counts = {kind: sum(kind in used for used in by_hard) for kind in KINDS}
        print(f"Of {len(by_hard)} games, those in which hard used each kind: {counts}")
        passed &= all(counts.values())
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
