"""The servers' CPU for each common request, here and in other checkouts of the project.

`python -m benchmarks.request_costs [CHECKOUT ...]` needs PostgreSQL and Redis. The sites take turns
in short batches, so that a machine whose speed drifts is fair to all. Ratios are to the first site.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load.__main__ import PLAYED, seed
from benchmarks.load.crowd import cpu_seconds
from tests.production.cluster import Cluster
from tests.production.players import CORNERS, Seat
from tests.server import ROOT
from tests.services import PostgreSQL, Redis

MATCHES, REPEATS = 3, 4
PANEL = "panels/units/"
REQUESTS: dict[str, Callable[[Seat], Any]] = {
    "page": lambda seat: seat.get(),
    "status": lambda seat: seat.get("status/"),
    "panel": lambda seat: seat.get(PANEL),
    "draft": lambda seat: seat.edit(do="draw_zone", name=token_hex(4), corner=CORNERS),
}
# How many of each a player of the load benchmark causes in a turn.
MIX = {"page": 5, "status": 4, "draft": 5, "send": 1, "turn": 0.25}


class Site(ExitStack):
    def __init__(self, checkout: Path) -> None:
        super().__init__()
        self.checkout = checkout
        self.spent: Counter[str] = Counter()
        self.done: Counter[str] = Counter()

    def start(self) -> None:
        folder = Path(self.enter_context(TemporaryDirectory(prefix="kisarra-costs-")))
        stores = self.enter_context(PostgreSQL()), self.enter_context(Redis(folder))
        self.cluster = cluster = self.enter_context(
            Cluster(folder, *stores, webs=1, workers=["turns"], checkout=self.checkout)
        )
        cluster.kisarra("migrate")
        matches = seed(self.checkout, MATCHES, cluster.variables)
        web, worker = cluster.webs[0], cluster.workers[0]
        cluster.start([web, worker])
        self.web, self.worker, self.database = (each.popen.pid for each in (web, worker, stores[0]))
        self.seats = []
        for match in matches:
            for number, key in enumerate(match["sessions"]):
                self.seats.append(seat := Seat(match["path"], key, number))
                seat.url = cluster.urls[0] + seat.path
                seat.refresh()

    def ask(self, name: str, request: Callable[[Seat], Any]) -> None:
        before = cpu_seconds(self.web) + cpu_seconds(self.database)
        for seat in self.seats:
            request(seat).raise_for_status()
        self.spent[name] += cpu_seconds(self.web) + cpu_seconds(self.database) - before
        self.done[name] += len(self.seats)

    def play(self) -> None:
        step, before = self.seats[0].step, cpu_seconds(self.worker)
        self.ask("send", Seat.send)
        while len(self.cluster.rows(PLAYED)) < step * MATCHES:
            time.sleep(0.5)
        self.spent["turn"] += cpu_seconds(self.worker) - before
        self.done["turn"] += MATCHES
        for seat in self.seats:
            seat.refresh()

    def costs_ms(self) -> dict[str, float]:
        costs = {name: 1000 * self.spent[name] / count for name, count in self.done.items()}
        return costs | {"a player's turn": sum(costs[name] * n for name, n in MIX.items())}


def compare(sites: list[Site], turns: int) -> None:
    for turn in range(turns + 1):
        for name, request in [*REQUESTS.items()] * (REPEATS if turn else 1):
            for site in sites:
                site.ask(name, request)
        for site in sites:
            site.play()
            # The first turn only warms the processes up.
            if not turn:
                site.spent.clear()
                site.done.clear()
    costs = [site.costs_ms() for site in sites]
    print(" " * 16 + "".join(f"{site.checkout.name:>19}" for site in sites))
    for name, first in costs[0].items():
        cells = (f"{each[name]:10.1f} ms {each[name] / first:.2f}×" for each in costs)
        print(f"{name:16}{''.join(cells)}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="*", type=Path, metavar="CHECKOUT")
    parser.add_argument("--turns", type=int, default=4)
    given = parser.parse_args()
    with ExitStack() as stack:
        sites = [stack.enter_context(Site(path.resolve())) for path in [*given.checkouts, ROOT]]
        with ThreadPoolExecutor() as threads:
            list(threads.map(Site.start, sites))
        compare(sites, given.turns)


if __name__ == "__main__":
    main()
