"""Reads of chat. Everything that a player sees passes through `addressed_to`."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from game.accounts.models import User
from game.chat.models import Message, Mute, ReadMark, Report
from game.matches.models import Seat


def addressed_to(user: User, match_id: UUID) -> QuerySet[Message]:
    return Message.objects.filter(
        Q(recipient=None) | Q(recipient=user) | Q(sender=user), match=match_id
    )


def heard_by(user: User, match_id: UUID) -> QuerySet[Message]:
    return addressed_to(user, match_id).exclude(sender__in=muted_by(user))


def newest_first(user: User, match_id: UUID, before: int | None) -> QuerySet[Message]:
    """Each has `reported`, for a report by this user."""
    messages = heard_by(user, match_id).select_related("sender", "recipient").order_by("-pk")
    own_report = Report.objects.filter(message=OuterRef("pk"), reporter=user)
    messages = messages.annotate(reported=Exists(own_report))
    return messages.filter(pk__lt=before) if before else messages


def read_up_to(user: User, match_id: UUID) -> int:
    mark = ReadMark.objects.filter(user=user, match=match_id).first()
    return mark.up_to if mark else 0


def count_unread(user: User, match_id: UUID, up_to: int) -> int:
    return heard_by(user, match_id).filter(pk__gt=up_to, hidden=False).exclude(sender=user).count()


def muted_by(user: User) -> QuerySet[User]:
    muted = Mute.objects.filter(user=user).values("muted")
    return User.objects.filter(pk__in=muted).order_by("folded_name")


def muted_at(user: User, match_id: UUID) -> QuerySet[User]:
    """Those who sit in the match, and those who wrote there before they lost their seat."""
    seated, wrote = (
        people_at(match_id).values("user"),
        addressed_to(user, match_id).values("sender"),
    )
    return muted_by(user).filter(Q(pk__in=seated) | Q(pk__in=wrote))


def people_at(match_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(match=match_id, user__isnull=False, user__erased_at=None)


def open_to_admins() -> QuerySet[Message]:
    reported = Exists(Report.objects.filter(message=OuterRef("pk")))
    return Message.objects.filter(Q(recipient=None) | reported)


def export_of(user: User) -> dict[str, object]:
    """What the user wrote, and what was written to them alone."""
    own = Message.objects.filter(Q(sender=user) | Q(recipient=user, hidden=False))
    rows = own.order_by("pk").values_list(
        "pk", "match", "sender__username", "recipient__username", "text", "sent_at"
    )
    keys = ("id", "match", "from", "to", "text", "sent_at")
    reports = Report.objects.filter(reporter=user).order_by("pk")
    return {
        "messages": [dict(zip(keys, row, strict=True)) for row in rows],
        "muted": list(muted_by(user).values_list("username", flat=True)),
        "reports": list(reports.values("message", "reason", "made_at")),
    }
