"""Times a late Starfall turn beside a 300-unit Kisarra turn: `python -m benchmarks.starfall`.

Eight `hard` bots play on the largest galaxy. Exits 1 if the slowest of every fifth turn from 100 to
150, with every report and no route cached, takes more CPU time than the Kisarra turn.
"""

import statistics
import sys
from functools import partial

from benchmarks.turns import BATTLES, measure, timed
from game.engine.codec import pack
from game.engine.randomness import bot_rng, start_rng, step_rng
from game.games.starfall.rules.chart import forget_routes
from game.games.starfall.ruleset import RULESET
from game.headless.simulation import play_out

SEATS, SEED, TURNS = 8, 1, 150
TIMED_TURNS = range(100, TURNS + 1, 5)


def main() -> int:
    settings = RULESET.parse_settings({"galaxy": "large", "turn_limit": TURNS}, SEATS)
    start = RULESET.start(settings, SEATS, start_rng(SEED))
    steps = play_out(RULESET, start, ["hard"] * SEATS, SEED)
    states = [step.resolution.state for step in steps if step.resolution.state.turn in TIMED_TURNS]
    turn_s, bot_s = [], []
    for state in states:
        orders = {}
        for seat in RULESET.waiting_on(state):
            view, rng = RULESET.view(state, seat), bot_rng(SEED, state.turn, seat)
            forget_routes()
            seconds, orders[seat] = timed(partial(RULESET.bot, view, "hard", rng))
            bot_s.append(seconds)
        forget_routes()
        turn_s.append(timed(partial(RULESET.resolve, state, orders, step_rng(SEED, state.turn)))[0])
    last = states[-1]
    print(
        f"Starfall, turn {last.turn}: {len(RULESET.waiting_on(last))} seats alive, "
        f"{len(last.colonies)} colonies, {len(last.fleets)} fleets, slowest turn "
        f"{max(turn_s):.3f} s, slowest bot {max(bot_s):.3f} s, "
        f"state {len(pack(last)) / 1024:.0f} KiB"
    )
    battle = BATTLES["large"]
    kisarra_s = statistics.median(measure(battle, seed + 1)[0] for seed in range(battle.runs))
    print(f"Kisarra, {battle.units} units: {kisarra_s:.2f} s")
    return int(max(turn_s) > kisarra_s)


if __name__ == "__main__":
    sys.exit(main())
