"""Queries whose SQL is built once, for the few that nearly every request makes.

Django takes several times longer to build a small query than the database takes to answer it.
"""

from copy import copy
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

Row = TypeVar("Row")


class Blank(Expression):
    """Stands in a filter for the argument of that name, which must not be None."""

    def __init__(self, name: str, kind: "type[Field[Any, Any]]") -> None:
        super().__init__(output_field=kind())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class Prepared(Generic[Row]):
    def __init__(self, queryset: "QuerySet[Any, Row]") -> None:
        self._queryset = queryset

    def all(self, **values: object) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        shared, sql, parameters = self._compiled
        filled = tuple(
            each.output_field.get_db_prep_value(values[each.name], connection)
            if isinstance(each, Blank)
            else each
            for each in parameters
        )
        # Django still runs the query and makes the rows, on this thread's own connection.
        compiler = copy(shared)
        compiler.connection, compiler.as_sql = connection, lambda: (sql, filled)
        queryset: Any = self._queryset.all()
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)

    def first(self, **values: object) -> Row | None:
        return next(iter(self.all(**values)), None)

    @cached_property
    def _compiled(self) -> tuple[Any, str, Any]:
        compiler = self._queryset.all().query.get_compiler(DEFAULT_DB_ALIAS)
        return compiler, *compiler.as_sql()
