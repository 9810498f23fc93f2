"""Copies every row from one database to another that has the same migrations."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.models import Model, QuerySet

ROWS_PER_BATCH = 200
FILE = "backup"


@contextmanager
def opened(file: Path) -> Iterator[str]:
    """Gives a database alias for an SQLite file."""
    wanted = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings[FILE] = connections.configure_settings({"default": wanted})["default"]
    try:
        yield FILE
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def replace_all(source: str, target: str) -> None:
    """In one transaction, so that a failure leaves the target as it was."""
    models = [model for model in apps.get_models(include_auto_created=True) if _has_table(model)]
    database = connections[target]
    with transaction.atomic(target), database.cursor() as cursor:
        tables = [model._meta.db_table for model in models]
        for statement in database.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            _copy(model, source, target)
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _has_table(model: type[Model]) -> bool:
    return model._meta.managed and not model._meta.proxy


def _copy(model: type[Model], source: str, target: str) -> None:
    """In plain SQL, since saving a model would stamp new times on it and send its signals."""
    database, fields = connections[target], model._meta.local_concrete_fields
    quote = database.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    everything: QuerySet[Model] = QuerySet(model, using=source).order_by()
    rows = everything.values_list(*(field.attname for field in fields)).iterator(ROWS_PER_BATCH)
    with database.cursor() as cursor:
        while batch := list(islice(rows, ROWS_PER_BATCH)):
            prepared = [
                [f.get_db_prep_save(value, database) for f, value in zip(fields, row, strict=True)]
                for row in batch
            ]
            cursor.executemany(insert, prepared)
