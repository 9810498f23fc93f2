"""One player against the rest, on `kisarra serve`: `python -m benchmarks.isolation [PART ...]`.

Exits 1 if a Three Flanks turn beside the heaviest Kisarra match takes over 3 times its idle time,
at the median or the 95th percentile, or if the web process passes its idle size by 100 MiB.
"""

import json
import sqlite3
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any
from uuid import UUID

import numpy
import psutil

from tests.production.players import Seat
from tests.server import KISARRA, ROOT, Server, wait_until

MOST_TURN_RATIO, MOST_GROWTH_MIB = 3, 100
BUSY_TURNS_PER_IDLE = 10
PAUSE_SECONDS = 0.4
DOWNLOADS = 3
MIB = 2**20


def seed(server: Server, call: str) -> Any:
    program = f"from benchmarks.isolation import seeding; seeding.{call}"
    command = [*KISARRA, "shell", "--no-imports", "-c", program, "--data-dir", str(server.data)]
    output = subprocess.check_output(command, cwd=ROOT)
    return json.loads(output.splitlines()[-1])


def seats_of(server: Server, match: Any) -> list[Seat]:
    seats = [Seat(match["path"], key, number) for number, key in enumerate(match["sessions"])]
    for seat in seats:
        seat.url = server.url + seat.path
        seat.refresh()
    return seats


def ask(server: Server, query: str, match: Any) -> list[Any]:
    with closing(sqlite3.connect(server.data / "kisarra.sqlite3")) as database:
        return database.execute(query, [UUID(match["path"].split("/")[2]).hex]).fetchall()


def time_a_turn(server: Server, match: Any) -> float:
    """From the last orders until the player's status shows the next step."""
    first, last = seats_of(server, match)
    first.send().raise_for_status()
    time.sleep(PAUSE_SECONDS)
    began = time.perf_counter()
    last.send().raise_for_status()
    while ask(server, "SELECT step FROM matches_match WHERE id = ?", match) == [(1,)]:
        time.sleep(0.005)
    assert last.refresh().step == 2
    return time.perf_counter() - began


def turns(server: Server, given: Namespace) -> bool:
    print("A Three Flanks turn beside the heaviest Kisarra match", flush=True)
    light = iter(seed(server, f"flanks({1 + given.idle_turns * (1 + BUSY_TURNS_PER_IDLE)})"))
    time_a_turn(server, next(light))
    idle = [time_a_turn(server, next(light)) for _ in range(given.idle_turns)]
    print(f"  {len(idle)} light turns on the idle site", flush=True)
    heavy, busy = seed(server, "heaviest()"), []
    moved = "SELECT 1 FROM matches_orders JOIN matches_seat s ON s.id = seat_id WHERE match_id = ?"
    wait_until(lambda: ask(server, f"{moved} AND sent_at", heavy), "the heavy match is under way")
    played = "SELECT computed_seconds FROM matches_step WHERE match_id = ? AND number > 0"
    failed = "SELECT failure FROM matches_match WHERE id = ? AND failure != ''"
    for match in light:
        busy.append(time_a_turn(server, match))
        if len(ask(server, played, heavy)) >= given.heavy_turns or ask(server, failed, heavy):
            break
    work = [f"{seconds:.0f} s" for (seconds,) in ask(server, played, heavy)]
    print(f"  {len(busy)} light turns, beside heavy ones of {' and '.join(work) or 'no end'}")
    for (failure,) in (failures := ask(server, failed, heavy)):
        print(f"  the heavy match failed: {failure.splitlines()[0]}  MISSED")
    met = bool(work) and not failures
    for name, share in {"median": 0.5, "95th percentile": 0.95, "slowest": 1.0}.items():
        before, after = (1000 * float(numpy.quantile(times, share)) for times in (idle, busy))
        missed = share < 1 and after > MOST_TURN_RATIO * before
        print(f"  {name}: {before:.0f} ms idle, {after:.0f} ms, {after / before:.1f}×", end="")
        print("  MISSED" if missed else "", flush=True)
        met &= not missed
    return met


@contextmanager
def sizes_of(server: Server) -> Iterator[list[float]]:
    """The web process's memory in MiB, from now on."""
    process, done = psutil.Process(server.process.pid), Event()
    sizes = [process.memory_info().rss / MIB]

    def watch() -> None:
        while not done.wait(0.02):
            sizes.append(process.memory_info().rss / MIB)

    Thread(target=watch, daemon=True).start()
    try:
        yield sizes
    finally:
        done.set()


def fetch_at_once(seat: Seat, url: str, headers: dict[str, str]) -> str:
    """As slow readers do, each begins by reading nothing."""

    def fetch(_: int) -> str:
        with seat.client.stream("GET", url, headers=headers) as answer:
            time.sleep(2)
            return f"{answer.status_code}, {sum(map(len, answer.iter_bytes())) / MIB:.0f} MiB"

    with ThreadPoolExecutor(DOWNLOADS) as threads:
        return "; ".join(threads.map(fetch, range(DOWNLOADS)))


def memory(server: Server, given: Namespace) -> bool:
    print(f"The web process through {given.turns} turns with 500 zones, and downloads", flush=True)
    match = seed(server, f"zoned({given.turns})")
    ann, ben = seats_of(server, match)
    api, token = f"{server.url}/api/v1{ann.path}", {"Authorization": f"Bearer {match['token']}"}
    download = f"{server.url}/accounts/data/download/"
    ann.get().raise_for_status()
    with sizes_of(server) as sizes:
        for step in range(1, given.turns + 1):
            for route in ("", "scene/"):
                ann.get(route).raise_for_status()
            orders = {"zones": match["zones"]}
            ann.client.put(f"{api}orders/{step}", json=orders, headers=token).raise_for_status()
            ben.send().raise_for_status()
            wait_until(lambda step=step: ben.refresh().step > step, "the turn is played")
        print(f"  {sizes[0]:.0f} MiB idle, and at most {max(sizes):.0f} in play", flush=True)
        for _ in range(DOWNLOADS):
            ann.client.post(download)
        wait_until(lambda: "Save the file" in ann.client.get(download).text, "the file is ready")
        print(f"  Download my data: {fetch_at_once(ann, f'{download}file/', {})}")
        print(f"  the match as a scenario: {fetch_at_once(ann, f'{api}scenario', token)}")
    growth = max(sizes) - sizes[0]
    print(f"  at most {growth:.0f} MiB over idle{'' if growth <= MOST_GROWTH_MIB else '  MISSED'}")
    return growth <= MOST_GROWTH_MIB


PARTS = {part.__name__: part for part in (turns, memory)}


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--turns", type=int, default=160, help="for `memory`")
    parser.add_argument("--idle-turns", type=int, default=30, help="for `turns`")
    parser.add_argument("--heavy-turns", type=int, default=2, help="for `turns`")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    met = []
    for name in given.parts or PARTS:
        with TemporaryDirectory(prefix="kisarra-") as folder, Server(Path(folder)) as server:
            met.append(PARTS[name](server, given))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
