"""Reads of clubs."""

from uuid import UUID

from django.db.models import Count, Prefetch, Q, QuerySet

from game.accounts.models import User
from game.clubs.models import Club, Membership, Notice
from game.lobby.models import Chair, Table
from game.matches.models import Match, Seat

Role = Membership.Role


def clubs_of(user: User | None, roles: tuple[str, ...] = Membership.INSIDE) -> QuerySet[Club]:
    if user is None:
        return Club.objects.none()
    return Club.objects.filter(pk__in=user.memberships.filter(role__in=roles).values("club"))


def visible_to(user: User | None) -> QuerySet[Club]:
    return Club.objects.filter(Q(public=True) | Q(pk__in=clubs_of(user)))


def with_sizes(clubs: QuerySet[Club]) -> QuerySet[Club]:
    """Each has its `size`."""
    inside = Q(memberships__role__in=Membership.INSIDE)
    return clubs.annotate(size=Count("memberships", filter=inside)).order_by("-size", "created_at")


def role_of(user: User | None, club_id: UUID | None) -> str:
    """Empty for an outsider."""
    if user is None or club_id is None:
        return ""
    return user.memberships.filter(club=club_id).values_list("role", flat=True).first() or ""


def members_of(club_id: UUID) -> QuerySet[User]:
    return User.objects.filter(memberships__club=club_id, memberships__role__in=Membership.INSIDE)


def people_of(club: Club) -> list[Membership]:
    """Those who ask to join come first, and then the others by rank."""
    order = [Role.APPLICANT, *Membership.INSIDE]
    people = club.memberships.exclude(role=Role.REMOVED).select_related("user")
    return sorted(people, key=lambda it: (order.index(Role(it.role)), it.user.folded_name))


def open_tables(club: Club) -> QuerySet[Table]:
    chairs = Prefetch("chairs", Chair.objects.select_related("user"))
    tables = Table.objects.filter(of_club__club=club, match=None).defer("settings", "map")
    return (
        tables.select_related("host", "named_by").prefetch_related(chairs).order_by("-created_at")
    )


def matches_of(club: Club) -> QuerySet[Match]:
    """Those from its tables, the latest first."""
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    matches = Match.objects.filter(table__of_club__club=club).defer("settings")
    return matches.select_related("named_by").prefetch_related(seats).order_by("-stepped_at")


def export_of(user: User) -> dict[str, object]:
    memberships = user.memberships.order_by("pk")
    notices = Notice.objects.filter(author=user).order_by("posted_at")
    return {
        "memberships": list(memberships.values("club", "club__name", "role", "joined_at")),
        "announcements": list(notices.values("club", "text", "posted_at")),
    }
