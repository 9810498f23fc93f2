"""Writes and reads backups. One holds its own migration history, so later releases can read it."""

import gzip
import os
import shutil
import sqlite3
import subprocess
import sys
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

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


def write(file: Path) -> None:
    """Takes one moment of a site that may be in play. `file` appears only once it is whole."""
    if file.resolve().parent == datafolder.path() and file.name.startswith(datafolder.OWN_FILES):
        raise InputError(str(file), "that is one of the site's own files; choose another name")
    with _scratch(file.parent) as copy:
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
        packed.replace(file)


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
        with gzip.open(file) as packed, copy.open("wb") as plain:
            if packed.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
                raise gzip.BadGzipFile
            packed.seek(0)
            shutil.copyfileobj(packed, plain)
        with closing(sqlite3.connect(copy)) as database:
            [key] = database.execute("SELECT secret_key FROM kisarra_backup").fetchone()
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
    except (gzip.BadGzipFile, EOFError, zlib.error, sqlite3.DatabaseError):
        raise InputError(str(file), "this is not a Kisarra backup, or it is damaged") from None
    if applied - set(MigrationLoader(None).disk_migrations):
        raise InputError(str(file), "a later release made this backup; upgrade, then restore it")
    return str(key)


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
