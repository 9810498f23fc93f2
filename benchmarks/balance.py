"""Armies of one type against a mixed one of equal cost.

Run `python -m benchmarks.balance [BATTLES [KIND ...]]`. Both sides get the `hard` bot's tactics, a
Scout Bike and a Supply Truck, and build nothing. The map is the smallest, so that supplies do not
decide. The winner is the side with more frags. Exits 1 if a pure army wins as often as it loses.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random

from msgspec.structs import asdict, replace

from game.engine.randomness import bot_rng, start_rng, step_rng
from game.games.kisarra.bots.commander import command
from game.games.kisarra.bots.doctrine import DOCTRINES
from game.games.kisarra.rules.arrays import mask_of
from game.games.kisarra.rules.designs import ARMED, KINDS, TYPE_OF, Kind, catalogue, roll_design
from game.games.kisarra.rules.measures import MOUNTAIN, centre
from game.games.kisarra.rules.projects import PROJECTS
from game.games.kisarra.rules.roads import Roads, length_km
from game.games.kisarra.rules.settings import Settings
from game.games.kisarra.ruleset import RULESET

BUDGET_KG = 1400
TURNS = 8
MAPS = 40
# The figures were tuned on the seeds from 0, which would flatter them.
FIRST_SEED = 1000
BASE = catalogue(Settings().default_sight_range)
MIXED: tuple[Kind, ...] = ("tank", "cannon", "artillery", "patrol_buggy")
UPGRADED: tuple[Kind, ...] = (
    "heavy_tank",
    "long_range_cannon",
    "long_range_artillery",
    "high_speed_patrol_buggy",
)


def army(kinds: tuple[Kind, ...]) -> list[Kind]:
    """Splits the budget as evenly as it can, and comes as near to it as it can."""
    cost = {kind: stats.cost for kind, stats in BASE.items()}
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
        designs = {kind: asdict(roll_design(kind, BASE[kind], rng)) for kind in KINDS}
        for n, kind in enumerate([*kinds, "scout_bike", "supply_truck"]):
            at = [20 * c + rng.uniform(1, 19) for c in start.players[seat].base]
            units[f"{seat}-{n}"] = {
                "kind": kind,
                "owner": seat,
                "position": at,
                "stats": designs[kind],
            }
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


def report_reach() -> None:
    """How long each type can work at the rival's base and still drive home, on default maps."""
    drives = []
    for seed in range(MAPS):
        state = RULESET.start(RULESET.parse_settings({}, 2), 2, start_rng(seed))
        home, away = (centre(player.base) for player in state.players)
        roads = Roads(mask_of(state.map, MOUNTAIN), len(state.map))
        drives.append(length_km(home, roads.plan(home, away)))
    km = statistics.median(drives)
    hours = {kind: round(BASE[kind].supply_tank - 2 * km / BASE[kind].speed) for kind in MIXED}
    print(f"median drive between bases {km:.0f} km; hours of supplies to spare: {hours}")


def main(battles: int, chosen: list[str]) -> int:
    armed = [kind for kind in KINDS if kind in ARMED]
    if not set(chosen) <= set(armed):
        sys.exit(f"The kinds are {', '.join(armed)}.")
    report_reach()
    balanced, seeds = True, range(FIRST_SEED, FIRST_SEED + battles)
    with ProcessPoolExecutor() as pool:
        for pure in (kind for kind in armed if kind in chosen or not chosen):
            results = list(pool.map(battle, [pure] * battles, seeds))
            wins, losses = sum(a > b for a, b in results), sum(a < b for a, b in results)
            own, other = (sum(frags) / battles for frags in zip(*results, strict=True))
            frags = f"mean frags {own:.0f} to {other:.0f}"
            print(f"{pure}: won {wins} and lost {losses} of {battles}; {frags}", flush=True)
            balanced &= wins < losses
    return int(not balanced)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 40, sys.argv[2:]))
