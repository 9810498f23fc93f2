"""Writes and reads backups. One holds its own migration history, so later releases can read it."""

import gzip
import os
import shutil
import sqlite3
import subprocess
import sys
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.migrations.loader import MigrationLoader

from game.accounts.models import User
from game.engine.errors import InputError
from game.matches.models import Match
from kisarra_site import datafolder
from kisarra_site.backups import rows
from kisarra_site.schema import is_migrated

SQLITE_HEADER = b"SQLite format 3\0"
# As a file's name, it stands for standard input or output.
PIPE = Path("-")
# The Containerfile sets it.
IN_CONTAINER = "KISARRA_IN_CONTAINER"


def write(file: Path) -> None:
    """Takes one moment of a site that may be in play. `file` appears only once it is whole."""
    if file.resolve().parent == datafolder.path() and file.name.startswith(datafolder.OWN_FILES):
        raise InputError(str(file), "that is one of the site's own files; choose another name")
    if os.environ.get(IN_CONTAINER) and file.parent.stat().st_dev == Path("/").stat().st_dev:
        raise InputError(
            str(file),
            "that file would be lost with this container; use a volume, or run "
            "`docker compose run --rm -T web backup - > FILE`",
        )
    with _packed(file.parent) as packed:
        packed.replace(file)


def write_to(stream: BinaryIO) -> None:
    with _packed(None) as packed, packed.open("rb") as source:
        shutil.copyfileobj(source, stream)
    stream.flush()


@contextmanager
def _packed(within: Path | None) -> Iterator[Path]:
    with _scratch(within) as copy:
        if connection.vendor == "sqlite":
            _snapshot_sqlite(copy)
        else:
            _snapshot_postgresql(copy)
        with closing(sqlite3.connect(copy)) as database, database:
            database.execute("CREATE TABLE kisarra_backup (secret_key TEXT)")
            database.execute("INSERT INTO kisarra_backup VALUES (?)", [settings.SECRET_KEY])
        packed = copy.with_name("packed")
        packed.touch(mode=0o600)
        with copy.open("rb") as plain, gzip.open(packed, "wb", compresslevel=4) as out:
            shutil.copyfileobj(plain, out)
        yield packed


def read(file: Path, *, replace: bool) -> str:
    """Makes the site what the backup holds. Gives the key that signed its log-ins."""
    with _scratch(None) as copy:
        key = _unpack(file, copy)
        _migrate(copy)
        call_command("migrate", interactive=False, verbosity=0)
        if not replace and (User.objects.exists() or Match.objects.exists()):
            raise InputError("", "this site already has accounts; add --replace to overwrite it")
        with rows.opened(copy) as source:
            rows.replace_all(source, DEFAULT_DB_ALIAS)
    return key


@contextmanager
def _scratch(within: Path | None) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".kisarra-", dir=within) as folder:
        yield Path(folder, datafolder.database().name)


def _snapshot_sqlite(copy: Path) -> None:
    if not datafolder.database().exists() or not connection.introspection.table_names():
        raise InputError(str(datafolder.path()), "there is no site in this data folder")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(copy)])


def _snapshot_postgresql(copy: Path) -> None:
    if not is_migrated():
        raise InputError("", "the database is not migrated; back it up with the release it runs")
    _migrate(copy)
    with rows.opened(copy) as target, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        rows.replace_all(DEFAULT_DB_ALIAS, target)


def _unpack(file: Path, copy: Path) -> str:
    try:
        source = sys.stdin.buffer if file == PIPE else file
        with gzip.open(source) as packed, copy.open("wb") as plain:
            if packed.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
                raise gzip.BadGzipFile
            plain.write(SQLITE_HEADER)
            shutil.copyfileobj(packed, plain)
        with closing(sqlite3.connect(copy)) as database:
            _check_pages(database)
            [key] = database.execute("SELECT secret_key FROM kisarra_backup").fetchone()
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
    except (gzip.BadGzipFile, EOFError, UnicodeError, zlib.error, sqlite3.DatabaseError):
        raise InputError(str(file), "this is not a Kisarra backup, or it is damaged") from None
    if applied - set(MigrationLoader(None).disk_migrations):
        raise InputError(str(file), "a later release made this backup; upgrade, then restore it")
    return str(key)


def _check_pages(database: sqlite3.Connection) -> None:
    """The gzip's checksum covers only what happened after it was made."""
    if (
        database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
        or database.execute("PRAGMA foreign_key_check").fetchone()
    ):
        raise sqlite3.DatabaseError
    # Text that is no longer UTF-8 shows only when it is read.
    for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
        deque(database.execute(f"SELECT * FROM [{table}]"), maxlen=0)


def _migrate(copy: Path) -> None:
    """In a process whose only database is the copy, so that no migration can touch the site's."""
    variables = os.environ | {"DATABASE_URL": "", "REDIS_URL": ""}
    command = [sys.executable, "-P", "-m", "kisarra_site", "migrate", "--skip-checks"]
    done = subprocess.run(
        [*command, "--data-dir", str(copy.parent)], env=variables, capture_output=True, text=True
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise InputError("", f"the backup's database could not be migrated: {cause}")
