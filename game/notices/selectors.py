"""Who is due a reminder, and which announcements stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.core import signing
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from game.accounts.models import User
from game.accounts.selectors import reachable
from game.matches import clocks
from game.matches.models import Match, Orders, Seat
from game.matches.selectors import due_orders
from game.notices.models import Announcement, Reminder

AT_THE_BOARD_FOR = timedelta(minutes=10)
"""After their last orders, or the start, a player is taken to be watching the match."""
BETWEEN_TURN_MAILS = timedelta(hours=1)
SOON_SHARE_OF_TURN = 0.25
SOON_AT_MOST = timedelta(hours=12)
MOST_ANNOUNCEMENTS = 3

_UNSUBSCRIBE_SALT = "notices.unsubscribe"


@dataclass(frozen=True)
class Due:
    match: Match
    user: User
    kind: Reminder.Kind


def anybody_is_told(match_id: UUID) -> bool:
    """Whether a player of the match wants mail or pushes. Finding who is due takes longer."""
    asks = Q(mail_turns=True) | Q(mail_deadlines=True) | Q(devices__isnull=False)
    return User.objects.filter(asks, seats__match=match_id).exists()


def awaited_orders() -> QuerySet[Orders]:
    """Those that a person owes now, while another person waits for them."""
    people = Seat.objects.filter(match=OuterRef("seat__match"), user__isnull=False, resigned=False)
    owed = due_orders().filter(
        Exists(people.exclude(pk=OuterRef("seat"))),
        step=F("seat__match__step"),
        seat__bot_level="",
        seat__resigned=False,
        seat__out=False,
        seat__turns_to_skip=0,
    )
    return owed.exclude(seat__vacation_until__gt=timezone.now())


def due_reminders(match_id: UUID | None = None, user: User | None = None) -> Iterator[Due]:
    seats = _awaited_seats()
    if match_id:
        seats = seats.filter(match=match_id)
    if user:
        seats = seats.filter(user=user)
    now = timezone.now()
    for seat in seats:
        if seat.user and (kind := _kind_due(seat, seat.user, now)):
            yield Due(seat.match, seat.user, kind)


def _kind_due(seat: Seat, user: User, now: datetime) -> Reminder.Kind | None:
    match, known = seat.match, vars(seat)
    clock = clocks.clock_of(match.clock)
    if clock.kind == "live" or known["warned"]:
        return None
    if match.deadline and match.deadline <= now:
        return None
    if now - (known["last_orders"] or match.started_at) < AT_THE_BOARD_FOR:
        return None
    if user.mail_deadlines and match.deadline and match.deadline - now <= soon(clock):
        return Reminder.Kind.DEADLINE
    if user.mail_turns and not known["told"]:
        return Reminder.Kind.TURN
    return None


def soon(clock: clocks.Clock) -> timedelta:
    turn = timedelta(days=1) if clock.at else timedelta(seconds=clock.seconds)
    return min(turn * SOON_SHARE_OF_TURN, SOON_AT_MOST)


def _awaited_seats() -> QuerySet[Seat]:
    """Of those who want mail."""
    sent = Orders.objects.filter(seat=OuterRef("pk"), sent_at__isnull=False, lapsed=False)
    mails = Reminder.objects.filter(match=OuterRef("match"), user=OuterRef("user"))
    this_turn = Q(turn_step=OuterRef("match__turn_step"))
    lately = Q(sent_at__gt=timezone.now() - BETWEEN_TURN_MAILS)
    return (
        Seat.objects.filter(
            Exists(awaited_orders().filter(seat=OuterRef("pk"))),
            user__in=reachable().filter(Q(mail_turns=True) | Q(mail_deadlines=True)),
        )
        .annotate(
            last_orders=Subquery(sent.order_by("-step").values("sent_at")[:1]),
            told=Exists(mails.filter(this_turn | lately, kind=Reminder.Kind.TURN)),
            warned=Exists(mails.filter(this_turn, kind=Reminder.Kind.DEADLINE)),
        )
        .select_related("match", "user")
        .defer("match__settings")
    )


def unsubscribe_key(user: User) -> str:
    return signing.Signer(salt=_UNSUBSCRIBE_SALT).sign(str(user.pk))


def account_to_unsubscribe(key: str) -> int | None:
    try:
        return int(signing.Signer(salt=_UNSUBSCRIBE_SALT).unsign(key))
    except signing.BadSignature:
        return None


def standing_announcements() -> list[Announcement]:
    standing = Announcement.objects.exclude(ends_at__lte=timezone.now())
    return list(standing.order_by("-posted_at")[:MOST_ANNOUNCEMENTS])
