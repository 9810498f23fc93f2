"""Holding a match back, hurrying it on, and ending it."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.models import User
from game.matches import log, selectors
from game.matches.clocks import clock_of, kind_of
from game.matches.clocks.clock import LONGEST_PAUSE
from game.matches.errors import ConflictError
from game.matches.models import Match
from game.matches.services import ending, flow, orders, tending
from game.organizing.role import as_organizer
from game.organizing.unrating import unrate

MOST_TIME_LEFT = timedelta(days=30)
LONGEST_RATED_DELAY = timedelta(minutes=15)
EXTENSION_MINUTES = {
    "none": (),
    "live": (1, 5, 15),
    "correspondence": (60, 24 * 60, 3 * 24 * 60),
}


def pause(match_id: UUID, user: User) -> None:
    with as_organizer(match_id, user) as match:
        if match.paused_at:
            raise ConflictError(gettext("The match is paused already."))
        match.paused_at = timezone.now()
        match.save(update_fields=["paused_at"])
        log.record(match, log.Event.PAUSED, user)


def resume(match_id: UUID, user: User) -> None:
    with as_organizer(match_id, user) as match:
        if match.paused_at is None:
            raise ConflictError(gettext("You have not paused the match."))
        log.record(match, log.Event.RESUMED, user)
        _unpause(match)


def end_long_pauses() -> None:
    too_long = selectors.unfinished().filter(paused_at__lte=timezone.now() - LONGEST_PAUSE)
    tending.each_due(too_long, _end_pause)


def _end_pause(match: Match) -> None:
    log.record(match, log.Event.PAUSE_RAN_OUT)
    _unpause(match)
    flow.carry_on(match)


def extend(match_id: UUID, user: User, turn: int, minutes: int) -> None:
    with as_organizer(match_id, user) as match:
        _check_turn(match, turn)
        if match.deadline is None:
            raise ConflictError(gettext("No clock is running, so there is no deadline to extend."))
        if minutes not in EXTENSION_MINUTES[kind_of(match.clock)]:
            raise ConflictError(gettext("Choose one of the extensions on offer."))
        match.deadline += timedelta(minutes=minutes)
        if match.deadline - timezone.now() > MOST_TIME_LEFT:
            raise ConflictError(
                gettext("A deadline can be at most %(most)d days away.")
                % {"most": MOST_TIME_LEFT.days}
            )
        match.save(update_fields=["deadline"])
        log.record(match, log.Event.EXTENDED, user, until=match.deadline)
        _unrate_if_dragged_out(match, match.deadline)


def close_turn(match_id: UUID, user: User, turn: int) -> None:
    with as_organizer(match_id, user) as match:
        _check_turn(match, turn)
        if match.is_paused:
            raise ConflictError(gettext("The match is paused, so its turn cannot be closed."))
        late = orders.owed_by_people(match)
        if not late.exists():
            raise ConflictError(gettext("The turn is not waiting for any person."))
        log.record(match, log.Event.CLOSED_TURN, user)
        if late.exclude(seat__user=user).exists():
            unrate(match)
        orders.lapse(late)


def end(match_id: UUID, user: User) -> None:
    with as_organizer(match_id, user) as match:
        log.record(match, log.Event.ENDED, user)
        unrate(match)
        ending.cut_short(match, Match.Cut.ORGANIZER)


def _check_turn(match: Match, turn: int) -> None:
    if turn != match.turn_step or match.closed:
        raise ConflictError(gettext("That turn is over, so nothing was changed."))


def _unpause(match: Match) -> None:
    match.paused_at = None
    match.save(update_fields=["paused_at"])
    _unrate_if_dragged_out(match, timezone.now() + (match.time_left or timedelta()))


def _unrate_if_dragged_out(match: Match, deadline: datetime) -> None:
    """An organizer could otherwise wait for a live rival to leave, and then win on the clock."""
    clock = clock_of(match.clock)
    if match.rated and clock.kind == "live":
        opened = match.steps.values_list("played_at", flat=True).get(number=match.turn_step - 1)
        if deadline - opened > timedelta(seconds=clock.seconds) + LONGEST_RATED_DELAY:
            unrate(match)
