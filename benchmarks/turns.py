"""Times busy Kisarra turns: `python -m benchmarks.turns [small] [large] [huge] [zones] [crowd]`.

Exits 1 if a `hard` bot thinks for longer than the turn takes, if a report of the 300-unit turn
passes 100 KiB, if the process passes 1 GiB, or if a comparison passes its limit.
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
from game.games.kisarra.rules.measures import CELL_KM, SAND, Point, between, centre, middle, offset
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.projects import PROJECTS
from game.games.kisarra.rules.state import State
from game.games.kisarra.ruleset import RULESET

T = TypeVar("T")


class Battle(NamedTuple):
    units: int
    seats: int
    cells_per_player: int
    runs: int = 1
    patrols: bool = False
    """Every unit is a Patrol Buggy, with a jagged zone of its own."""


class Comparison(NamedTuple):
    what: str
    hard: Battle
    plain: Battle
    most_times: float


BATTLES = {
    "small": Battle(60, 2, 250, 5),
    "large": Battle(300, 6, 250, 3),
    "huge": Battle(3000, 9, 1600, 1),
}
COMPARISONS = {
    "zones": Comparison(
        "1,000 Buggies in zones of 64 corners, and a mixed army",
        Battle(1000, 4, 900, patrols=True),
        Battle(1000, 4, 900),
        most_times=2,
    ),
    "crowd": Comparison(
        "3,000 units on a small map, and 300",
        Battle(3000, 9, 250),
        Battle(300, 9, 250, 3),
        most_times=15,
    ),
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


def _jagged_zone(near: Point, size: int) -> list[Point]:
    x, y = (min(max(km, 100), size * CELL_KM - 100) for km in near)
    return [offset((x, y), n * 360 / 64, 70 if n % 2 else 99) for n in range(64)]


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
        zones = {"front": front}
        players.append({"base": player.base, "stock": 500, "zones": zones, "completed": PROJECTS})
        for n in range(battle.units // battle.seats):
            kind, at = ROSTER[n % len(ROSTER)], rng.choice(ground[seat])
            order = _job(kind, between(at, hub, rng.uniform(0.3, 0.9)))
            if battle.patrols:
                zones[f"z{n}"] = _jagged_zone(at, len(start.map))
                kind, order = "patrol_buggy", {"kind": "patrol", "zone": f"z{n}"}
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


def medians(battle: Battle) -> list[float]:
    runs = [measure(battle, seed) for seed in range(1, battle.runs + 1)]
    return [statistics.median(figures) for figures in zip(*runs, strict=True)]


def time_battle(name: str) -> bool:
    battle = BATTLES[name]
    turn_s, bot_s, report_kib, shots = medians(battle)
    print(
        f"{name}: {battle.units} units, {shots:.0f} shots, turn {turn_s:.2f} s, "
        f"hard bot {bot_s:.3f} s, largest report {report_kib:.0f} KiB",
        flush=True,
    )
    return bot_s <= turn_s and (battle.units > 300 or report_kib < MOST_REPORT_KIB)


def compare(name: str) -> bool:
    what, hard, plain, most_times = COMPARISONS[name]
    plain_s, hard_s = medians(plain)[0], medians(hard)[0]
    met = hard_s <= most_times * plain_s
    figures = f"{hard_s:.2f} and {plain_s:.2f} s, {hard_s / plain_s:.1f}×"
    print(f"{name}: {what}: {figures}{'' if met else '  MISSED'}", flush=True)
    return met


def main(names: list[str]) -> int:
    met = True
    for name in names or [*BATTLES, *COMPARISONS]:
        met &= time_battle(name) if name in BATTLES else compare(name)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_mib = peak / (1024**2 if sys.platform == "darwin" else 1024)
    print(f"peak memory {peak_mib:.0f} MiB")
    return int(not met or peak_mib > MOST_MEMORY_MIB)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
