"""Exits 1 on a missed target. docs/performance.md gives the targets and the method."""

import json
import math
import os
import resource
import sqlite3
import statistics
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

from benchmarks.load import crowd
from tests.production.cluster import Cluster
from tests.server import ROOT, Server, kisarra_of
from tests.services import PostgreSQL, Redis

PLAYED = "SELECT match_id, number, played_at, computed_seconds FROM matches_step WHERE number > 0"
SIZE = "SELECT pg_database_size(current_database())"
TABLES = "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"
PAYLOADS = """
    SELECT 'states', sum(length(state)) FROM matches_step
    UNION ALL SELECT 'records', sum(length(record)) FROM matches_step
    UNION ALL SELECT 'reports', sum(length(data)) FROM matches_report
    UNION ALL SELECT 'orders', sum(length(data)) FROM matches_orders"""
TURN_SECONDS = 300
STORAGE_MATCHES, STORAGE_TURNS, MOST_KIB_A_TURN = 12, 10, 25
LONG_MATCH_NOISE = 1.1
LONGEST_BURST_SECONDS = 600


def shell(checkout: Path, program: str, variables: dict[str, str]) -> Any:
    command = [*kisarra_of(checkout), "shell", "--no-imports", "-c", program]
    done = subprocess.run(
        command, env=os.environ | variables, cwd=checkout, stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout.splitlines()[-1])


def seed(checkout: Path, matches: int, variables: dict[str, str]) -> list[Any]:
    program = f"from benchmarks.load.seeding import seed; seed({matches})"
    seeded = shell(checkout, program, variables)
    print(f"  each match has four players and {seeded['units']} units", flush=True)
    return list(seeded["matches"])


@contextmanager
def production(folder: Path, checkout: Path, matches: int) -> Iterator[tuple[Cluster, list[Any]]]:
    with (
        PostgreSQL(durable=True) as postgres,
        Redis(folder) as redis,
        Cluster(folder, postgres, redis, checkout=checkout) as site,
    ):
        site.kisarra("migrate")
        seated = seed(checkout, matches, site.variables)
        yield site.start(), seated


def players(folder: Path, given: Namespace) -> bool:
    print(f"{4 * given.matches} players on PostgreSQL and Redis")
    with production(folder, given.checkout, given.matches + crowd.IDLE_MATCHES) as (site, matches):

        def steps() -> list[Any]:
            return [(id_, n, at.timestamp(), work) for id_, n, at, work in site.rows(PLAYED)]

        pids = [process.popen.pid for process in site.processes]
        stores = [site.postgres.popen.pid, site.redis.popen.pid]
        return crowd.measure(
            folder,
            site.urls,
            matches,
            steps,
            pids,
            given.seconds,
            TURN_SECONDS,
            stores,
            whole_openings=given.whole_openings,
        )


def deadlines(folder: Path, given: Namespace) -> bool:
    print(f"{given.matches} deadlines in the same second, one in five of them live")
    with production(folder, given.checkout, given.matches) as (site, _):
        [(before,)] = site.rows(SIZE)
        live = [id_ for (id_,) in site.rows("SELECT id FROM matches_match ORDER BY id")][::5]
        [(due,), *_] = site.rows(
            "UPDATE matches_match SET deadline = to_timestamp(%s), clock = jsonb_build_object("
            "'kind', CASE WHEN id = ANY(%s) THEN 'live' ELSE 'correspondence' END, "
            "'seconds', 3600) RETURNING deadline",
            given.at or time.time() + 2,
            live,
        )
        time.sleep(max(0, due.timestamp() - time.time()))
        pids = [each.popen.pid for each in (*site.processes, site.postgres, site.redis)]
        spent = -sum(map(crowd.cpu_seconds, pids))
        played = _wait_for_turns(site, given.matches)
        spent += sum(map(crowd.cpu_seconds, pids))
        [(after,)] = site.rows(SIZE)
    waits = {id_: (at - due).total_seconds() for id_, _, at, _ in played}
    print(
        f"  {len(played)} played: the first after {min(waits.values()):.1f} s, half after "
        f"{statistics.median(waits.values()):.1f} s, the last after {max(waits.values()):.1f} s\n"
        f"  the last live one after {max(waits.get(id_, math.inf) for id_ in live):.1f} s\n"
        f"  the servers took {spent:.1f} s of CPU\n"
        f"  the database grew by {(after - before) / len(played) / 1024:.0f} KiB a turn"
    )
    return len(played) == given.matches


def storage(folder: Path, given: Namespace) -> bool:
    print(f"{STORAGE_MATCHES} matches that `normal` bots play on for {STORAGE_TURNS} turns")
    with production(folder, given.checkout, STORAGE_MATCHES) as (site, _):
        [(before,)], early = site.rows(SIZE), [dict(site.rows(q)) for q in (TABLES, PAYLOADS)]
        site.rows("UPDATE matches_seat SET bot_level = 'normal', user_id = NULL RETURNING id")
        _wait_for_turns(site, STORAGE_MATCHES * STORAGE_TURNS)
        [(after,)], turns = site.rows(SIZE), len(site.rows(PLAYED))
        for heading, query, was in zip(
            ("tables", "bytes stored"), (TABLES, PAYLOADS), early, strict=True
        ):
            growth = {
                name: (size - (was[name] or 0)) / turns / 1024 for name, size in site.rows(query)
            }
            listed = sorted((it for it in growth.items() if it[1]), key=lambda it: -it[1])
            print(f"  {heading}: {', '.join(f'{name} {kib:.1f}' for name, kib in listed)}")
    kib = (after - before) / turns / 1024
    print(f"  {kib:.0f} KiB a turn{'' if kib <= MOST_KIB_A_TURN else '  MISSED'}")
    return bool(kib <= MOST_KIB_A_TURN)


def _wait_for_turns(site: Cluster, turns: int) -> list[Any]:
    give_up = time.monotonic() + LONGEST_BURST_SECONDS
    while len(played := site.rows(PLAYED)) < turns and time.monotonic() < give_up:
        time.sleep(1)
    return list(played)


def embedded(folder: Path, given: Namespace) -> bool:
    print("52 players on `kisarra serve` alone, with a turn every minute")
    with Server(folder, kisarra_of(given.checkout), given.checkout) as server:
        variables = {"KISARRA_DATA_DIR": str(server.data)}
        matches = seed(given.checkout, 13 + crowd.IDLE_MATCHES, variables)

        def steps() -> list[Any]:
            with closing(sqlite3.connect(server.data / "kisarra.sqlite3")) as database:
                return [
                    (UUID(id_), n, datetime.fromisoformat(at).replace(tzinfo=UTC).timestamp(), work)
                    for id_, n, at, work in database.execute(PLAYED)
                ]

        seconds = min(given.seconds, 90)
        return crowd.measure(
            folder,
            [server.url],
            matches,
            steps,
            [server.process.pid],
            seconds,
            60,
            whole_openings=given.whole_openings,
        )


def long_match(folder: Path, given: Namespace) -> bool:
    print("Opening a match at turn 40 and at turn 400")
    variables = {"KISARRA_DATA_DIR": str(folder / "data")}
    migrate = [*kisarra_of(given.checkout), "migrate", "-v0"]
    subprocess.run(migrate, env=os.environ | variables, check=True)
    program = "from benchmarks.load.long_match import compare; compare()"
    early, late = shell(given.checkout, program, variables)
    met = late[0] <= LONG_MATCH_NOISE * early[0] and late[1] <= early[1]
    print(
        f"  {early[0] * 1000:.1f} ms of CPU and {early[1]:g} queries, then "
        f"{late[0] * 1000:.1f} ms and {late[1]:g}{'' if met else '  MISSED'}"
    )
    return bool(met)


PARTS = {part.__name__: part for part in (players, deadlines, storage, embedded, long_match)}


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--matches", type=int, default=250)
    parser.add_argument("--seconds", type=int, default=TURN_SECONDS)
    parser.add_argument(
        "--whole-openings",
        action="store_true",
        help="a page that opens also connects its sockets anew, and fetches chat and news",
    )
    parser.add_argument(
        "--at", type=float, help="the Unix time of the deadlines, for two runs side by side"
    )
    parser.add_argument(
        "--checkout", type=Path, default=ROOT, help="another version's folder, to measure instead"
    )
    given = parser.parse_args()
    given.checkout = given.checkout.resolve()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    met = []
    for name in given.parts or PARTS:
        with TemporaryDirectory(prefix="kisarra-load-") as folder:
            met.append(PARTS[name](Path(folder), given))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
