"""Keeps a second worker off a job that one already has in hand.

Running a job twice is harmless, but the sweep queues a slow one again and again, and every worker
would end up in it. A claim ends with its connection, so a killed worker holds nothing up.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from django.db import connection

_claimed: set[str] = set()
_claimed_lock = Lock()


@contextmanager
def claim(*job: object) -> Iterator[bool]:
    name = " ".join(map(str, job))
    with (_in_database if connection.vendor == "postgresql" else _in_process)(name) as mine:
        yield mine


@contextmanager
def _in_process(name: str) -> Iterator[bool]:
    """On SQLite all workers are threads of one process."""
    with _claimed_lock:
        mine = name not in _claimed
        _claimed.add(name)
    try:
        yield mine
    finally:
        if mine:
            with _claimed_lock:
                _claimed.remove(name)


@contextmanager
def _in_database(name: str) -> Iterator[bool]:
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
