"""Armies of one type against a mixed one of equal cost: `python -m benchmarks.balance [BATTLES]`.

Both sides get the `hard` bot's tactics, a Scout Bike and a Supply Truck, and build nothing. The
map is the smallest, so that supplies do not decide. The winner is the side with more frags.
Exits 1 if any pure army wins as often as it loses.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random

from msgspec.structs import replace

from game.engine.randomness import bot_rng, start_rng, step_rng
from game.rulesets.kisarra.bots.commander import command
from game.rulesets.kisarra.bots.doctrine import DOCTRINES
from game.rulesets.kisarra.designs import ARMED, KINDS, TYPE_OF, Kind, catalogue
from game.rulesets.kisarra.projects import PROJECTS
from game.rulesets.kisarra.ruleset import RULESET

BUDGET_KG = 1400
TURNS = 8
MIXED: tuple[Kind, ...] = ("tank", "cannon", "artillery", "patrol_buggy")
UPGRADED: tuple[Kind, ...] = (
    "heavy_tank",
    "long_range_cannon",
    "long_range_artillery",
    "high_speed_patrol_buggy",
)


def army(kinds: tuple[Kind, ...]) -> list[Kind]:
    """Splits the budget as evenly as it can, and comes as near to it as it can."""
    cost = {kind: stats.cost for kind, stats in catalogue(37.5).items()}
    units: list[Kind] = []
    while True:
        left = BUDGET_KG - sum(cost[kind] for kind in units)
        affordable = [kind for kind in kinds if cost[kind] / 2 <= left]
        if not affordable:
            return units
        units.append(min(affordable, key=lambda kind: (units.count(kind) + 0.5) * cost[kind]))


def battle(pure: Kind, seed: int) -> tuple[float, float]:
    """Frags of the pure army and of the mixed one. They swap seats on every seed."""
    armies = [army((pure,)), army(MIXED if TYPE_OF[pure] == pure else UPGRADED)]
    seats, rng = (1, 0) if seed % 2 else (0, 1), Random(seed)
    settings = RULESET.parse_settings(
        {"turns": TURNS, "frag_factor_min": 1, "frag_factor_max": 1, "cells_per_player": 150}, 2
    )
    start = RULESET.start(settings, 2, start_rng(seed // 2))
    units = {}
    for seat, kinds in zip(seats, armies, strict=True):
        for n, kind in enumerate([*kinds, "scout_bike", "supply_truck"]):
            at = [20 * c + rng.uniform(1, 19) for c in start.players[seat].base]
            units[f"{seat}-{n}"] = {"kind": kind, "owner": seat, "position": at}
    players = [
        {"base": p.base, "explored": True, "stock": 200, "completed": PROJECTS}
        for p in start.players
    ]
    position = {"map": start.map, "players": players, "units": units}
    state = RULESET.from_position(settings, 2, position, start_rng(seed))
    while RULESET.waiting_on(state):
        orders = {}
        for seat in (0, 1):
            view, rng = RULESET.view(state, seat), bot_rng(seed, state.turn, seat)
            orders[seat] = replace(command(view, DOCTRINES["hard"], rng), build={})
        state = RULESET.resolve(state, orders, step_rng(seed, state.turn)).state
    return state.players[seats[0]].frags, state.players[seats[1]].frags


def main(battles: int) -> int:
    balanced = True
    with ProcessPoolExecutor() as pool:
        for pure in (kind for kind in KINDS if kind in ARMED):
            results = list(pool.map(battle, [pure] * battles, range(battles)))
            wins = sum(own > other for own, other in results)
            own, other = (sum(frags) / battles for frags in zip(*results, strict=True))
            losses = sum(own < other for own, other in results)
            print(
                f"{pure}: won {wins} and lost {losses} of {battles}; mean frags {own:.0f} to {other:.0f}",
                flush=True,
            )
            balanced &= wins < losses
    return int(not balanced)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 20))
