"""Reads of tables."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID, uuid5

from django.core.paginator import Page, Paginator
from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet

from game.accounts.models import User
from game.lobby.models import Chair, Invitation, Table
from game.matches.models import Match, Seat

TABLES_PER_PAGE = 10
OWN_TABLES_LISTED = 50
MATCHES_TO_WATCH = 5


def visible_to(user: User | None) -> QuerySet[Table]:
    open_to_all = ~Q(visibility=Table.Visibility.INVITATION)
    return Table.objects.filter(open_to_all | _involving(user) if user else open_to_all)


def find_table(table_id: UUID, user: User | None) -> Table | None:
    return _with_players(visible_to(user)).filter(pk=table_id).first()


def tables_of(user: User) -> QuerySet[Table]:
    """The open tables that the user hosts, sits at or is invited to."""
    return Table.objects.filter(_involving(user), match=None)


def own_tables(user: User | None) -> list[Table]:
    """Those that the user has joined come first, so that invitations cannot crowd them out."""
    if user is None:
        return []
    joined = Exists(Chair.objects.filter(table=OuterRef("pk"), user=user))
    tables = _for_a_list(tables_of(user)).order_by(joined.desc(), "-created_at")
    return list(tables[:OWN_TABLES_LISTED])


def public_tables(user: User | None, wanted: Mapping[str, Any]) -> "Page[Table]":
    """`wanted` is a filter form's cleaned data."""
    tables = Table.objects.filter(match=None, visibility=Table.Visibility.PUBLIC)
    if user:
        tables = tables.exclude(_involving(user))
    if game := wanted.get("game"):
        tables = tables.filter(game=game)
    if pace := wanted.get("pace"):
        tables = tables.filter(Q(clock={}) if pace == "none" else Q(clock__kind=pace))
    if wanted.get("rated"):
        tables = tables.filter(rated=True)
    if wanted.get("free"):
        tables = tables.alias(taken=Count("chairs")).filter(taken__lt=F("size"))
    newest = _for_a_list(tables).order_by("-created_at")
    return Paginator(newest, TABLES_PER_PAGE).get_page(wanted.get("page"))


def matches_to_watch(user: User | None) -> list[Match]:
    running = Match.objects.filter(listed=True, spectators=True, status=Match.Status.RUNNING)
    if user:
        running = running.exclude(seats__user=user).exclude(organizer=user)
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    latest = running.defer("settings").prefetch_related(seats).order_by("-stepped_at")
    return list(latest[:MATCHES_TO_WATCH])


def matches_only_organized_by(user: User | None) -> list[Match]:
    if user is None:
        return []
    running = user.organized.exclude(status=Match.Status.FINISHED).exclude(seats__user=user)
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    return list(running.defer("settings").prefetch_related(seats).order_by("-stepped_at"))


def free_numbers(table: Table) -> list[int]:
    taken = set(table.chairs.values_list("number", flat=True))
    return [number for number in range(table.size) if number not in taken]


def rematch_id(match_id: UUID) -> UUID:
    return uuid5(match_id, "rematch")


def sequel_id(match_id: UUID) -> UUID:
    return uuid5(match_id, "sequel")


def _involving(user: User) -> Q:
    mine = {"table": OuterRef("pk"), "user": user}
    return (
        Q(host=user)
        | Exists(Chair.objects.filter(**mine))
        | Exists(Invitation.objects.filter(**mine))
    )


def _for_a_list(tables: QuerySet[Table]) -> QuerySet[Table]:
    return _with_players(tables).defer("settings", "map")


def _with_players(tables: QuerySet[Table]) -> QuerySet[Table]:
    chairs = Prefetch("chairs", Chair.objects.select_related("user"))
    return tables.select_related("host").prefetch_related(chairs)
