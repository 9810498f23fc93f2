"""Keeps a second worker off a job that one already has in hand.

Running a job twice is harmless, but the sweep queues a slow one again and again, and every worker
would end up in it. A claim ends with its connection, so a killed worker holds nothing up.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def claim(*job: object) -> Iterator[bool]:
    """On SQLite each queue has a single worker, so the claim always succeeds."""
    if connection.vendor != "postgresql":
        yield True
        return
    name = " ".join(map(str, job))
    mine = _ask("pg_try_advisory_lock", name)
    try:
        yield mine
    finally:
        if mine:
            _ask("pg_advisory_unlock", name)


def _ask(function: str, name: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(hashtextextended(%s, 0))", [name])
        return bool(cursor.fetchone()[0])
