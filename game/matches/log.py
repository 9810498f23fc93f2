"""The record, open to the whole table, of what was done to a match from outside its game."""

from datetime import datetime
from enum import Enum, auto

from game.accounts.models import User
from game.matches.models import LogEntry, Match, Seat


class Event(Enum):
    """An entry stores the name. `subject` is whoever had the seat at the time."""

    PAUSED = auto()
    RESUMED = auto()
    PAUSE_RAN_OUT = auto()
    EXTENDED = auto()
    CLOSED_TURN = auto()
    BOT_ASKED = auto()
    REMOVED = auto()
    INVITED = auto()
    REVOKED = auto()
    INVITATION_LAPSED = auto()
    APPLIED = auto()
    AGREED = auto()
    OBJECTED = auto()
    GUEST_UNSEATED = auto()
    GUEST_KNEW_MORE = auto()
    SUBSTITUTED = auto()
    REINSTATED = auto()
    HANDED_OVER = auto()
    CLAIMED = auto()
    ENDED = auto()
    ENDED_BY_ADMIN = auto()
    CONCEDED = auto()
    UNRATED = auto()
    LINK_WITHDRAWN = auto()
    RESIGNED = auto()
    MISSED = auto()
    BOT_STEPPED_IN = auto()
    RETURNED = auto()
    VACATION = auto()
    VACATION_OVER = auto()
    DOWNTIME = auto()
    DESERTED = auto()
    ABANDONED = auto()


def record(
    match: Match,
    event: Event,
    actor: User | None = None,
    seat: Seat | None = None,
    until: datetime | None = None,
) -> None:
    entry(match, event, actor, seat, until).save()


def entry(
    match: Match,
    event: Event,
    actor: User | None = None,
    seat: Seat | None = None,
    until: datetime | None = None,
) -> LogEntry:
    """Not yet saved."""
    return LogEntry(
        match=match,
        event=event.name,
        actor=actor,
        subject_id=seat.user_id if seat else None,
        seat=seat.number if seat else None,
        until=until,
    )


def unrate(match: Match) -> None:
    """For an act that could decide the result. The caller holds the match's lock."""
    if match.rated:
        match.rated = False
        match.save(update_fields=["rated"])
        record(match, Event.UNRATED)
