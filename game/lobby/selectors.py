"""Reads of tables."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID, uuid5

from django.core.paginator import Page, Paginator
from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet

from game.accounts.models import User
from game.games import ruleset_for
from game.lobby.models import Chair, Invitation, Search, Table
from game.matches.models import Candidacy, Match, Seat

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
    running = Match.objects.filter(
        listed=True, spectators=True, by_invitation=False, status=Match.Status.RUNNING
    )
    if user:
        running = running.exclude(seats__user=user).exclude(organizer=user)
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    latest = (
        running.select_related("named_by")
        .defer("settings")
        .prefetch_related(seats)
        .order_by("-stepped_at")
    )
    return list(latest[:MATCHES_TO_WATCH])


def matches_only_organized_by(user: User | None) -> list[Match]:
    if user is None:
        return []
    running = user.organized.exclude(status=Match.Status.FINISHED).exclude(seats__user=user)
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    return list(
        running.select_related("named_by")
        .defer("settings")
        .prefetch_related(seats)
        .order_by("-stepped_at")
    )


def free_numbers(table: Table) -> list[int]:
    taken = set(table.chairs.values_list("number", flat=True))
    return [number for number in range(table.size) if number not in taken]


def full_and_self_starting() -> QuerySet[Table]:
    tables = Table.objects.filter(starts_itself=True, match=None)
    return tables.alias(taken=Count("chairs")).filter(taken=F("size"))


def people_at(table_id: UUID) -> QuerySet[User]:
    """Those who can talk at an open table."""
    table = Table.objects.filter(pk=table_id, match=None)
    return User.objects.filter(
        Q(pk__in=table.values("host")) | Q(pk__in=table.values("chairs__user"))
    )


def search_of(user: User | None) -> Search | None:
    return Search.objects.filter(user=user).first() if user else None


def export_of(user: User) -> dict[str, object]:
    return {
        "last_rules": dict(user.last_rules.values_list("game", "values")),
        "search": Search.objects.filter(user=user)
        .values("game", "clock", "rated", "began_at")
        .first(),
    }


def rematch_id(match_id: UUID) -> UUID:
    return uuid5(match_id, "rematch")


def next_rematch(match: Match, user: User) -> tuple[Match, UUID]:
    """The match to play again, and its rematch's table. Rematches that are over are passed by."""
    table_id = rematch_id(match.pk)
    while played := Match.objects.filter(pk=table_id).first():
        if not played.seats.filter(user=user).exists():
            table_id = uuid5(table_id, "again")
        elif played.is_over:
            match, table_id = played, rematch_id(played.pk)
        else:
            break
    return match, table_id


def matches_offering(table: Table) -> list[UUID]:
    """The match after which the table was opened, and those of which that one was a rematch."""
    matches, earlier = [], table.offered_after_id
    while earlier:
        matches.append(earlier)
        earlier = Table.objects.filter(pk=earlier).values_list("offered_after", flat=True).first()
    return matches


def count_invitations(user: User) -> int:
    waiting = user.invitations.filter(table__match=None).exclude(table__host=user)
    return waiting.exclude(table__chairs__user=user).count()


def candidacies_of(user: User | None) -> list[Candidacy]:
    if user is None:
        return []
    waiting = user.candidacies.filter(seat__out=False).exclude(
        seat__match__status=Match.Status.FINISHED
    )
    return list(waiting.select_related("seat__match").order_by("pk"))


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
    return tables.select_related("host", "named_by").prefetch_related(chairs)


def takes_levels(game: str) -> bool:
    """Whether quantum levels can act in the game."""
    ruleset = ruleset_for(game)
    return ruleset.terms(ruleset.parse_settings({}, ruleset.usual_seats)).perks != "never"
