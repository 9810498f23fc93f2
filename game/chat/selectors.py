"""Reads of chat. Everything that a player sees passes through `addressed_to`."""

from datetime import datetime
from uuid import UUID

from django.db.models import Exists, Max, OuterRef, Q, QuerySet

from game.accounts.models import User
from game.chat.models import Message, Mute, ReadMark, Report
from game.chat.rooms import Room

_TO_EVERYONE = Q(recipient=None, to_team=False)


def addressed_to(user: User, room_id: UUID) -> QuerySet[Message]:
    return Message.objects.filter(_TO_EVERYONE | _only_to(user) | Q(sender=user), room=room_id)


def _only_to(user: User) -> Q:
    as_a_partner = Message.readers.through.objects.filter(user=user).values("message")
    return Q(recipient=user) | Q(pk__in=as_a_partner)


def pings_since(user: User, room_id: UUID, moment: datetime) -> list[Message]:
    """Each partner's latest, and the user's own."""
    pings = heard_by(user, room_id).filter(point__isnull=False, hidden=False, sent_at__gte=moment)
    latest = pings.values("sender").annotate(latest=Max("pk")).values("latest")
    return list(Message.objects.filter(pk__in=latest).order_by("pk"))


def heard_by(user: User, room_id: UUID) -> QuerySet[Message]:
    return addressed_to(user, room_id).exclude(sender__in=muted_by(user))


def newest_first(user: User, room_id: UUID, before: int | None) -> QuerySet[Message]:
    """Each has `reported`, for a report by this user."""
    messages = heard_by(user, room_id).select_related("sender", "recipient").order_by("-pk")
    own_report = Report.objects.filter(message=OuterRef("pk"), reporter=user)
    messages = messages.annotate(reported=Exists(own_report))
    return messages.filter(pk__lt=before) if before else messages


def read_up_to(user: User, room_id: UUID) -> int:
    mark = ReadMark.objects.filter(user=user, room=room_id).first()
    return mark.up_to if mark else 0


def count_unread(user: User, room_id: UUID, up_to: int) -> int:
    return heard_by(user, room_id).filter(pk__gt=up_to, hidden=False).exclude(sender=user).count()


def muted_by(user: User) -> QuerySet[User]:
    muted = Mute.objects.filter(user=user).values("muted")
    return User.objects.filter(pk__in=muted).order_by("folded_name")


def muted_at(user: User, room: Room) -> QuerySet[User]:
    """Those who are in the room, and those who wrote there before they left it."""
    wrote = addressed_to(user, room.id).values("sender")
    return muted_by(user).filter(Q(pk__in=room.people) | Q(pk__in=wrote))


def blocked_by(user: User) -> QuerySet[User]:
    return User.objects.filter(pk__in=Mute.objects.filter(user=user, blocks=True).values("muted"))


def at_odds_with(user: User) -> QuerySet[User]:
    """Those whom the user blocks, and those who block the user."""
    blockers = Mute.objects.filter(muted=user, blocks=True).values("user")
    return User.objects.filter(Q(pk__in=blockers) | Q(pk__in=blocked_by(user)))


def open_to_admins() -> QuerySet[Message]:
    reported = Exists(Report.objects.filter(message=OuterRef("pk")))
    return Message.objects.filter(_TO_EVERYONE | reported)


def export_of(user: User) -> dict[str, object]:
    """What the user wrote, and what was written to them alone or to their team."""
    own = Message.objects.filter(Q(sender=user) | (_only_to(user) & Q(hidden=False)))
    rows = own.order_by("pk").values_list(
        "pk",
        "room",
        "sender__username",
        "recipient__username",
        "text",
        "sent_at",
        "to_team",
        "point",
    )
    keys = ("id", "room", "from", "to", "text", "sent_at", "to_team", "point")
    reports = Report.objects.filter(reporter=user).order_by("pk")
    return {
        "messages": [dict(zip(keys, row, strict=True)) for row in rows],
        "muted": list(muted_by(user).values_list("username", flat=True)),
        "blocked": list(blocked_by(user).order_by("pk").values_list("username", flat=True)),
        "reports": list(reports.values("message", "reason", "made_at")),
    }
