"""Times a site when idle and then under a crowd of players, and holds one against the other."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy
import psutil

from tests.production.players import Seat
from tests.server import wait_until

MOST_PAGE_RATIO, MOST_PUSH_RATIO, MOST_MEMORY_GROWTH = 3, 2, 1.1
IDLE_MATCHES, JOINS_PER_SECOND = 20, 20

Steps = Callable[[], Sequence[tuple[str, int, float, float]]]
"""Gives each played step's match id, number, time of storing, and computing seconds."""


def p95(values: Sequence[float]) -> float:
    return float(numpy.quantile(values, 0.95))


def family_of(pid: int) -> list[psutil.Process]:
    return [parent := psutil.Process(pid), *parent.children(recursive=True)]


def cpu_seconds(pid: int) -> float:
    """So far, with its children's, whether they still run or not."""
    total = 0.0
    for process in family_of(pid):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def play_alone(url: str, matches: Sequence[Any]) -> list[float]:
    """Gives each page's seconds. Each is another seat's, so none finds its view cached."""
    pages = []
    for match in matches:
        seats = [Seat(match["path"], key, number) for number, key in enumerate(match["sessions"])]
        for seat in seats:
            seat.url = url + seat.path
            # A session's first request of the day renews it.
            seat.client.get(f"{url}/healthz?only=database")
            pages.append(seat.get().elapsed.total_seconds())
        for seat in seats:
            seat.refresh().send()
        wait_until(lambda seat=seats[0]: seat.refresh().step == 2, "an idle turn is played")
    return pages


def measure(
    folder: Path,
    urls: Sequence[str],
    matches: Sequence[Any],
    steps: Steps,
    pids: Sequence[int],
    seconds: int,
    turn_seconds: int,
    stores: Sequence[int] = (),
    *,
    whole_openings: bool,
) -> bool:
    """`pids` are the site's own processes, and `stores` are PostgreSQL and Redis."""
    idle, playing = matches[:IDLE_MATCHES], matches[IDLE_MATCHES:]
    # Half before the crowd and half after it, since a shared machine's speed drifts.
    idle_pages = play_alone(urls[0], idle[::2])
    players = sum(len(match["sessions"]) for match in playing)
    start = time.time() + players / JOINS_PER_SECOND + 10
    plan = {"sites": urls, "matches": playing, "turn_seconds": turn_seconds}
    plan |= {"from": start, "until": start + seconds, "whole_openings": whole_openings}
    memory, busy, spent = _run(folder, plan, players, pids, stores)
    idle_page = statistics.median(idle_pages + play_alone(urls[0], idle[1::2]))
    idle_paths = {match["path"] for match in idle}
    idle_step = statistics.median(work for id_, *_, work in steps() if _path(id_) in idle_paths)
    seen = json.loads((folder / "seen.json").read_text())
    pushes = _last_order_to_push(seen, steps())
    page_ratio, push_ratio = p95(seen["requests"]["page"]) / idle_page, p95(pushes) / idle_step
    third = len(memory) // 3
    middle, late = statistics.mean(memory[third:-third]), statistics.mean(memory[-third:])
    print(f"  {seen['connected']} players, {len(pushes) // 4} turns, {busy:.0%} of the CPU")
    print(f"  the servers took {sum(spent):.1f} s of CPU: {' + '.join(f'{s:.1f}' for s in spent)}")
    for name, times in sorted(seen["requests"].items()):
        print(
            f"  {name}: {len(times)} requests, median {statistics.median(times) * 1000:.0f} ms, "
            f"95th percentile {p95(times) * 1000:.0f} ms"
        )
    targets = {
        f"errors: {len(seen['errors'])} {seen['errors'][:3] or ''}": (
            not seen["errors"] and seen["connected"] == players
        ),
        f"page: {page_ratio:.1f}× the idle median of {idle_page * 1000:.0f} ms": (
            page_ratio <= MOST_PAGE_RATIO
        ),
        f"last order to push: {p95(pushes) * 1000:.0f} ms, {push_ratio:.1f}× an idle step's "
        f"{idle_step * 1000:.0f} ms": push_ratio <= MOST_PUSH_RATIO,
        f"memory: {middle:.0f} MiB in the second third, {late:.0f} in the last": (
            late <= MOST_MEMORY_GROWTH * middle
        ),
    }
    for figure, met in targets.items():
        print(f"  {figure}{'' if met else '  MISSED'}", flush=True)
    return all(targets.values())


def _run(
    folder: Path, plan: dict[str, Any], players: int, pids: Sequence[int], stores: Sequence[int]
) -> tuple[list[float], float, list[float]]:
    """Gives the site's MiB second by second, how busy the machine was, and each server's CPU."""
    (folder / "plan.json").write_text(json.dumps(plan))
    command = [sys.executable, "-m", "locust", "-f", str(Path(__file__).with_name("locustfile.py"))]
    command += ["--headless", "--only-summary", "--host", plan["sites"][0], "--users", str(players)]
    command += ["--spawn-rate", str(JOINS_PER_SECOND), "--stop-timeout", "0"]
    command += ["--run-time", str(round(plan["until"] - time.time()) + 5)]
    memory = []
    with (folder / "locust.log").open("w") as log:
        variables = os.environ | {"LOAD_PLAN": str(folder / "plan.json")}
        locust = subprocess.Popen(command, env=variables, stdout=log, stderr=log)
    try:
        time.sleep(max(0, plan["from"] - time.time()))
        servers = [process for pid in pids for process in family_of(pid)]
        before = {pid: cpu_seconds(pid) for pid in (*pids, *stores)}
        psutil.cpu_percent()
        while time.time() < plan["until"]:
            memory.append(sum(server.memory_info().rss for server in servers) / 2**20)
            time.sleep(1)
        busy = psutil.cpu_percent() / 100
        spent = [cpu_seconds(pid) - seconds for pid, seconds in before.items()]
        locust.wait(60)
    finally:
        locust.kill()
    return memory, busy, spent


def _path(match_id: str) -> str:
    return f"/matches/{match_id}/"


def _last_order_to_push(seen: Any, steps: Sequence[tuple[str, int, float, float]]) -> list[float]:
    """For each player: from the last send's start to the first push after the step was stored."""
    waits = []
    for match_id, number, stored_at, _ in steps:
        path = _path(match_id)
        sends = [at for step, at in seen["sends"].get(path, ()) if step == number]
        first: dict[int, float] = {}
        for player, at in seen["pushes"].get(path, ()):
            if at > stored_at:
                first.setdefault(player, at)
        waits += [at - max(sends) for at in first.values()]
    return waits
