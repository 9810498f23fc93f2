"""The servers' CPU for each thing that a page does, here and in other checkouts of the project.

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
from benchmarks.load.desktop import Desktop
from tests.production.cluster import Cluster
from tests.production.players import CORNERS, Seat
from tests.server import ROOT
from tests.services import PostgreSQL, Redis

MATCHES, REPEATS = 3, 4
# How many of each a player of the load benchmark causes in a turn.
MIX = {"page": 5, "draft": 5, "status": 3, "send": 1, "new turn": 1, "worker": 0.25}


class Page(Seat):
    """Follows each request with those that a desktop's page would make next."""

    def __init__(self, site: str, match: dict[str, Any], number: int) -> None:
        super().__init__(match["path"], match["sessions"][number], number)
        self.url, self.desktop, self.revision = site + self.path, Desktop(match), 0

    def ask(self, route: str, **fields: object) -> None:
        before, headers = self.step, self.desktop.headers(route, self.step)
        if route in ("draft/", "send/"):
            fields |= {"step": self.step, "revision": self.revision}
            answer = self.client.post(self.url + route, data=fields, headers=headers)
        else:
            answer = self.client.get(self.url + route, headers=headers)
        self._read(answer.raise_for_status())
        for following in self.desktop.after(route, before, self.step):
            self.get(following).raise_for_status()


REQUESTS: dict[str, Callable[[Page], None]] = {
    "page": lambda page: page.ask(""),
    "draft": lambda page: page.ask("draft/", do="draw_zone", name=token_hex(4), corner=CORNERS),
    "status": lambda page: page.ask("status/"),
}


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
        self.seats = [
            Page(cluster.urls[0], match, number)
            for match in matches
            for number in range(len(match["sessions"]))
        ]

    def ask(self, name: str, request: Callable[[Page], None]) -> None:
        before = cpu_seconds(self.web) + cpu_seconds(self.database)
        for seat in self.seats:
            request(seat)
        self.spent[name] += cpu_seconds(self.web) + cpu_seconds(self.database) - before
        self.done[name] += len(self.seats)

    def play(self) -> None:
        step, before = self.seats[0].step, cpu_seconds(self.worker)
        self.ask("send", lambda page: page.ask("send/"))
        while len(self.cluster.rows(PLAYED)) < step * MATCHES:
            time.sleep(0.5)
        self.spent["worker"] += cpu_seconds(self.worker) - before
        self.done["worker"] += MATCHES
        self.ask("new turn", REQUESTS["status"])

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
