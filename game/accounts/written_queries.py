"""Queries that nearly every request makes, written out.

Django takes several times longer to write such a query than PostgreSQL takes to answer it.
"""

from collections.abc import Collection, Sequence
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)


class WrittenQuery(Generic[M]):
    """Selects a model's fields from the table called `own`, and `extras` as further attributes."""

    def __init__(
        self, model: type[M], rest: str, without: Collection[str] = (), **extras: str
    ) -> None:
        fields = [field for field in model._meta.concrete_fields if field.name not in without]
        columns = [f'own."{field.column}"' for field in fields]
        columns += [f"{expression} AS {name}" for name, expression in extras.items()]
        self._sql = f"SELECT {', '.join(columns)} FROM {model._meta.db_table} own {rest}"
        self._model, self._extras = model, list(extras)
        self._names = [field.attname for field in fields]
        self._converters = [
            (place, field.from_db_value)
            for place, field in enumerate(fields)
            if hasattr(field, "from_db_value")
        ]

    def all(self, *values: Any, for_update: bool = False) -> list[M]:
        connection = connections[DEFAULT_DB_ALIAS]
        if connection.vendor != "postgresql":
            # SQLite has no row locks, and its values need Django's own conversions.
            return list(self._model._default_manager.raw(self._sql, values))
        with connection.cursor() as cursor:
            cursor.execute(f"{self._sql} FOR UPDATE" if for_update else self._sql, values)
            return [self._instance(row, connection) for row in cursor.fetchall()]

    def first(self, *values: Any, for_update: bool = False) -> M | None:
        return next(iter(self.all(*values, for_update=for_update)), None)

    def _instance(self, row: Sequence[Any], connection: object) -> M:
        own, extras = list(row[: len(self._names)]), row[len(self._names) :]
        for place, convert in self._converters:
            own[place] = convert(own[place], None, connection)
        instance = self._model.from_db(DEFAULT_DB_ALIAS, self._names, own)
        vars(instance).update(zip(self._extras, extras, strict=True))
        return instance
