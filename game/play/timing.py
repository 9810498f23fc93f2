"""What the match bar says about time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from game.matches import stuck
from game.matches.clocks.clock import DAY_SECONDS, LONGEST_PAUSE, clock_of
from game.matches.selectors import Visit


@dataclass(frozen=True)
class Timing:
    deadline: datetime | None
    ms_left: int | None
    """The page counts down from this, because the viewer's own clock may be wrong."""
    turn_seconds: int
    late: bool
    pause_ends: datetime | None
    vacations: Sequence[tuple[str, datetime]]
    abandon_at: datetime | None


def timing_of(visit: Visit) -> Timing:
    match, seats = visit.match, visit.seats
    clock = clock_of(match.clock)
    vacations = [
        (seat.user.username, seat.vacation_until)
        for seat in seats
        if seat.user and seat.is_present and seat.vacation_until and not match.is_over
    ]
    left = match.time_left if match.is_paused or vacations else None
    if match.deadline:
        left = max(match.deadline - timezone.now(), timedelta())
    bot_is_due = any(seats[number].bot_level for number, sent in visit.sent.items() if not sent)
    return Timing(
        deadline=match.deadline,
        ms_left=None if left is None else left // timedelta(milliseconds=1),
        turn_seconds=DAY_SECONDS if clock.at else clock.seconds,
        late=stuck.is_late(match, only_people_owe=not bot_is_due),
        pause_ends=match.paused_at and match.paused_at + LONGEST_PAUSE,
        vacations=vacations,
        abandon_at=match.abandon_at,
    )
