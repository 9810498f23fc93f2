"""Reads of tables."""

from uuid import UUID

from django.db.models import Prefetch, QuerySet

from game.accounts.models import User
from game.lobby.models import Chair, Table

OPEN_TABLES_LISTED = 50


def find_table(table_id: UUID) -> Table | None:
    return _with_players().filter(pk=table_id).first()


def open_tables(user: User | None) -> list[Table]:
    """The user's own, then the newest of the others."""
    tables = _with_players().filter(match=None).defer("settings", "map").order_by("-created_at")
    if user is None:
        return list(tables[:OPEN_TABLES_LISTED])
    others = tables.exclude(chairs__user=user)[:OPEN_TABLES_LISTED]
    return [*tables.filter(chairs__user=user), *others]


def _with_players() -> QuerySet[Table]:
    chairs = Prefetch("chairs", Chair.objects.select_related("user"))
    return Table.objects.select_related("host").prefetch_related(chairs)
