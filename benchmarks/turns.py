"""Times busy Kisarra turns: `python -m benchmarks.turns [small] [large] [huge]`.

Exits 1 if a `hard` bot thinks for longer than the turn takes, if a report of the 300-unit turn
passes 100 KiB, or if the process passes 1 GiB.
"""

import resource
import statistics
import sys
import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeVar

from game.engine.codec import pack
from game.engine.randomness import bot_rng, start_rng, step_rng
from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.events import Shot
from game.games.kisarra.rules.measures import SAND, Point, between, centre, middle
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.projects import PROJECTS
from game.games.kisarra.rules.state import State
from game.games.kisarra.ruleset import RULESET

T = TypeVar("T")


class Battle(NamedTuple):
    units: int
    seats: int
    cells_per_player: int
    runs: int


BATTLES = {
    "small": Battle(60, 2, 250, 5),
    "large": Battle(300, 6, 250, 3),
    "huge": Battle(3000, 9, 1600, 1),
}
ROSTER: tuple[Kind, ...] = (
    *("harvester",) * 3,
    *("patrol_buggy",) * 2,
    *("tank", "cannon", "artillery", "scout_bike", "supply_truck"),
)
MOST_REPORT_KIB, MOST_MEMORY_MIB = 100, 1024


def _job(kind: Kind, post: Point) -> dict[str, object]:
    jobs: dict[Kind, dict[str, object]] = {
        "harvester": {"kind": "auto_harvest"},
        "patrol_buggy": {"kind": "patrol", "zone": "front"},
        "tank": {"kind": "overwatch", "point": post, "zone": "front"},
        "scout_bike": {"kind": "station", "point": post},
        "supply_truck": {"kind": "feed", "point": post},
    }
    return jobs.get(kind, {"kind": "guard", "point": post})


def stage(battle: Battle, seed: int) -> State:
    """Units scattered over the sand nearest their base, each sent partway to the map's middle."""
    settings = RULESET.parse_settings({"cells_per_player": battle.cells_per_player}, battle.seats)
    start = RULESET.start(settings, battle.seats, start_rng(seed))
    rng, bases = Random(seed), [centre(player.base) for player in start.players]
    hub = middle(bases)
    ground: list[list[Point]] = [[] for _ in bases]
    for y, row in enumerate(start.map):
        for point in (centre((x, y)) for x, terrain in enumerate(row) if terrain == SAND):
            km = [abs(complex(*point) - complex(*base)) for base in bases]
            ground[km.index(min(km))].append(point)
    units, players = {}, []
    for seat, player in enumerate(start.players):
        x, y = between(bases[seat], hub, 0.8)
        front = [(x - 60, y), (x, y - 60), (x + 60, y), (x, y + 60)]
        players.append(
            {"base": player.base, "stock": 500, "zones": {"front": front}, "completed": PROJECTS}
        )
        for n in range(battle.units // battle.seats):
            kind, at = ROSTER[n % len(ROSTER)], rng.choice(ground[seat])
            order = _job(kind, between(at, hub, rng.uniform(0.3, 0.9)))
            units[f"{seat}-{n}"] = {"kind": kind, "owner": seat, "position": at, "order": order}
    position = RULESET.to_position(start)
    assert isinstance(position, dict)
    position |= {"players": players, "units": units}
    return RULESET.from_position(settings, battle.seats, position, start_rng(seed))


def timed(work: Callable[[], T]) -> tuple[float, T]:
    started = time.process_time()
    result = work()
    return time.process_time() - started, result


def measure(battle: Battle, seed: int) -> tuple[float, float, float, int]:
    """CPU seconds of the turn and of one bot, the largest report in KiB, and the shots fired."""
    state, orders = stage(battle, seed), dict.fromkeys(range(battle.seats), Orders())
    turn_s, turn = timed(lambda: RULESET.resolve(state, orders, step_rng(seed, 1)))
    view = RULESET.view(turn.state, 0)
    bot_s, _ = timed(lambda: RULESET.bot(view, "hard", bot_rng(seed, 2, 0)))
    report_kib = max(len(pack(report)) for report in turn.reports.values()) / 1024
    return turn_s, bot_s, report_kib, sum(isinstance(event, Shot) for event in turn.events)


def main(names: list[str]) -> int:
    met = True
    for name in names or BATTLES:
        battle = BATTLES[name]
        runs = [measure(battle, seed) for seed in range(1, battle.runs + 1)]
        turn_s, bot_s, report_kib, shots = map(statistics.median, zip(*runs, strict=True))
        print(
            f"{name}: {battle.units} units, {shots:.0f} shots, turn {turn_s:.2f} s, "
            f"hard bot {bot_s:.3f} s, largest report {report_kib:.0f} KiB",
            flush=True,
        )
        met &= bot_s <= turn_s and (battle.units > 300 or report_kib < MOST_REPORT_KIB)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_mib = peak / (1024**2 if sys.platform == "darwin" else 1024)
    print(f"peak memory {peak_mib:.0f} MiB")
    return int(not met or peak_mib > MOST_MEMORY_MIB)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
