"""Who the organizer is."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.accounts.models import User
from game.matches import log, selectors
from game.matches.clocks import kind_of
from game.matches.errors import ConflictError
from game.matches.models import Match, Seat
from game.matches.services import flow, seats

LIVE_STALL = timedelta(minutes=15)
SLOW_STALL = timedelta(days=3)
ONLY_THE_ORGANIZER = _("Only the organizer can do that.")


@contextmanager
def as_organizer(match_id: UUID, user: User) -> Iterator[Match]:
    with flow.changing(match_id) as match:
        if match.organizer_id != user.pk:
            raise ConflictError(ONLY_THE_ORGANIZER)
        yield match


def seat_numbered(match: Match, number: int) -> Seat:
    seat = match.seats.filter(number=number).first()
    if seat is None:
        raise ConflictError(gettext("This match has no such seat."))
    return seat


def hand_over(match_id: UUID, user: User, seat: int) -> None:
    with as_organizer(match_id, user) as match:
        heir = seat_numbered(match, seat)
        if not heir.is_present or heir.user_id == user.pk:
            raise ConflictError(gettext("The role can go only to another person who is playing."))
        log.record(match, log.Event.HANDED_OVER, user, heir)
        seats.appoint(match, heir)


def stall_of(match: Match) -> timedelta:
    return LIVE_STALL if kind_of(match.clock) == "live" else SLOW_STALL


def may_claim(match: Match, seat: Seat) -> bool:
    """The match has stood still, no clock will move it on, and this seat is not the cause."""
    if match.is_over or not seat.is_present or match.organizer_id == seat.user_id:
        return False
    if match.deadline or timezone.now() - match.last_active_at < stall_of(match):
        return False
    return match.is_paused or not (
        match.seats.exclude(vacation_until=None).exists()
        or selectors.open_orders(match).filter(seat=seat, sent_at=None).exists()
    )


def claim(seat: Seat) -> None:
    with seats.as_holder(seat) as (match, seat):
        if not may_claim(match, seat):
            raise ConflictError(
                gettext("The match is not stalled by others, so the role stays where it is.")
            )
        log.record(match, log.Event.CLAIMED, seat.user)
        seats.appoint(match, seat)
