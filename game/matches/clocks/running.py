"""Starts and stops a match's clock. The caller holds the match's lock."""

from datetime import timedelta

from django.utils import timezone

from game.matches import log, selectors
from game.matches.clocks.clock import clock_of
from game.matches.models import Match

LIVE_DESERTION = timedelta(hours=1)
SLOW_DESERTION = timedelta(days=7)


def start_or_stop(match: Match, *, new_turn: bool = False) -> None:
    """Makes the clock agree with how things stand. Whatever could stop or start it calls this."""
    now, clock, seats = timezone.now(), clock_of(match.clock), selectors.bare_seats(match)
    present = [seat for seat in seats if seat.is_present]
    if new_turn:
        match.deadline, match.time_left = None, clock.allowance(now)
    if present or not any(seat.is_kept for seat in seats):
        match.abandon_at = None
    elif match.abandon_at is None:
        match.abandon_at = now + (LIVE_DESERTION if clock.kind == "live" else SLOW_DESERTION)
        log.record(match, log.Event.DESERTED, until=match.abandon_at)
    runs = (
        clock.kind != "none"
        and not (match.is_paused or match.closed)
        and not any(seat.vacation_until for seat in present)
        and selectors.open_orders(match).filter(seat__in=present).exists()
    )
    if runs and match.time_left is not None:
        match.deadline, match.time_left = now + match.time_left, None
    elif not runs and match.deadline is not None:
        match.time_left, match.deadline = max(match.deadline - now, timedelta()), None
    match.last_active_at = now
    match.save(update_fields=["deadline", "time_left", "abandon_at", "last_active_at"])
