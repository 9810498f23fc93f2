"""A player's right to stop a correspondence clock. Turns are still played if everyone sends."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from game.matches import log
from game.matches.clocks.clock import clock_of
from game.matches.errors import ConflictError
from game.matches.models import Match, Seat
from game.matches.services import flow, seats

DAY = timedelta(days=1)


def days_left(match: Match, seat: Seat) -> int:
    return max(0, clock_of(match.clock).vacation_days - seat.vacation_days_used)


def take(seat: Seat, days: int) -> None:
    with seats.as_holder(seat) as (match, seat):
        if not clock_of(match.clock).vacation_days:
            raise ConflictError(gettext("This table allows no vacations."))
        if not seat.is_present:
            raise ConflictError(
                gettext("The clock does not wait for your seat, so you cannot stop it.")
            )
        if seat.vacation_until:
            raise ConflictError(gettext("You are on vacation already."))
        if not (left := days_left(match, seat)):
            raise ConflictError(gettext("You have used all your vacation days."))
        if days > left:
            raise ConflictError(
                gettext("That is too many days: you have %(left)d left.") % {"left": left}
            )
        seat.vacation_until = timezone.now() + days * DAY
        seat.vacation_days_used += days
        seat.save(update_fields=["vacation_until", "vacation_days_used"])
        log.record(match, log.Event.VACATION, seat=seat, until=seat.vacation_until)


def end_early(seat: Seat) -> None:
    with seats.as_holder(seat) as (match, seat):
        if seat.vacation_until is None:
            raise ConflictError(gettext("You are not on vacation."))
        _end(match, seat)


def end_those_due(match: Match) -> None:
    for seat in match.seats.filter(vacation_until__lte=timezone.now()):
        _end(match, seat)
    flow.carry_on(match)


def _end(match: Match, seat: Seat) -> None:
    """A day that has begun is spent, and the rest are given back."""
    assert seat.vacation_until is not None
    unused = (seat.vacation_until - timezone.now()) // DAY
    seat.vacation_until = None
    seat.vacation_days_used -= max(0, unused)
    seat.save(update_fields=["vacation_until", "vacation_days_used"])
    log.record(match, log.Event.VACATION_OVER, seat=seat)
