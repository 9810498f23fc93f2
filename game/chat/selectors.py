"""Reads of chat. Everything that a player sees passes through `addressed_to`."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from game.accounts.models import User
from game.chat.models import Message, Mute, ReadMark, Report
from game.chat.rooms import Room


def addressed_to(user: User, room_id: UUID) -> QuerySet[Message]:
    return Message.objects.filter(
        Q(recipient=None) | Q(recipient=user) | Q(sender=user), room=room_id
    )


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
    return Message.objects.filter(Q(recipient=None) | reported)


def export_of(user: User) -> dict[str, object]:
    """What the user wrote, and what was written to them alone."""
    own = Message.objects.filter(Q(sender=user) | Q(recipient=user, hidden=False))
    rows = own.order_by("pk").values_list(
        "pk", "room", "sender__username", "recipient__username", "text", "sent_at"
    )
    keys = ("id", "room", "from", "to", "text", "sent_at")
    reports = Report.objects.filter(reporter=user).order_by("pk")
    return {
        "messages": [dict(zip(keys, row, strict=True)) for row in rows],
        "muted": list(muted_by(user).values_list("username", flat=True)),
        "blocked": list(blocked_by(user).order_by("pk").values_list("username", flat=True)),
        "reports": list(reports.values("message", "reason", "made_at")),
    }
