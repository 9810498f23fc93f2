"""The record, open to the whole table, of what was done to a match from outside its game."""

from datetime import datetime
from enum import Enum

from game.accounts.models import User
from game.matches.models import LogEntry, Match, Seat


class Event(Enum):
    """An entry stores the name. `subject` is whoever had the seat at the time."""

    PAUSED = "{actor} paused the match."
    RESUMED = "{actor} resumed the match."
    PAUSE_RAN_OUT = "The pause reached its limit, and the match went on."
    EXTENDED = "{actor} extended the deadline to {until}."
    CLOSED_TURN = "{actor} closed the turn."
    BOT_ASKED = "{actor} had a bot keep the seat of {subject}."
    REMOVED = "{actor} removed {subject}, and gave the seat to a bot."
    INVITED = "{actor} invited a substitute for {subject}."
    REVOKED = "{actor} cancelled the invitation to replace {subject}."
    INVITATION_LAPSED = "The invitation to replace {subject} lapsed, and its link no longer works."
    APPLIED = "{actor} asked to replace {subject}. Players can object until {until}."
    AGREED = "{actor} agreed to the substitute for {subject}."
    OBJECTED = "{actor} objected to the substitute for {subject}, which cancelled the invitation."
    GUEST_UNSEATED = "A guest logged in as {actor}, who may not hold seat {seat}. A bot has it now."
    GUEST_KNEW_MORE = "A guest who once had a part in this match logged in as {actor}."
    SUBSTITUTED = "{actor} took the place of {subject}."
    REINSTATED = "{actor} cancelled the surrender of {subject}."
    HANDED_OVER = "{actor} made {subject} the organizer."
    CLAIMED = "{actor} took over as organizer of the stalled match."
    ENDED = "{actor} ended the match."
    ENDED_BY_ADMIN = "An admin ended the match, whose turn could not be played."
    CONCEDED = "Nobody had vanished, so that counts as a rated loss for {actor}."
    UNRATED = "The match is no longer rated."
    LINK_WITHDRAWN = "{actor} withdrew the link to the replay, which has a new one."
    RESIGNED = "{subject} resigned."
    MISSED = "{subject} missed a turn."
    BOT_STEPPED_IN = "A bot began to keep the seat of {subject}."
    RETURNED = "{subject} returned."
    VACATION = "{subject} went on vacation until {until}."
    VACATION_OVER = "The vacation of {subject} ended."
    DOWNTIME = "The site was down, so the deadline moved to {until}."
    DESERTED = "Nobody is playing. Unless somebody returns, the match ends on {until}."
    ABANDONED = "Nobody returned, so the match ended."


def record(
    match: Match,
    event: Event,
    actor: User | None = None,
    seat: Seat | None = None,
    until: datetime | None = None,
) -> None:
    LogEntry.objects.create(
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
