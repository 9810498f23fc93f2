"""Ends a lone player's turns until something happens that they should see."""

import logging
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.engine import codec
from game.engine.facts import Fact
from game.games.boards import board_for
from game.matches import push, selectors
from game.matches.errors import ConflictError
from game.matches.models import Orders, Seat
from game.matches.services import orders, sending
from game.matches.services.moments import Moment, unsent

logger = logging.getLogger(__name__)

MOST_TURNS = 20


def start(seat: Seat, moment: Moment) -> None:
    data = codec.pack(selectors.draft_of(seat, unsent(seat.match, seat, moment)))
    with transaction.atomic():
        match = orders.lock(seat.match_id)
        row = unsent(match, seat, moment)
        if not selectors.may_skip(match, selectors.seats_of(match), seat.number):
            raise ConflictError(
                gettext("Turns can be skipped only by the one person in a running match.")
            )
        sending.accept(match, row, data)
        _set(seat, MOST_TURNS, None)


def stop(seat: Seat) -> None:
    with transaction.atomic():
        orders.lock(seat.match_id)
        _set(seat, 0, None)
        push.announce(push.seat_group(seat.pk))


def skip_turn(match_id: UUID, step: int) -> None:
    due = selectors.skipped_orders().filter(seat__match=match_id, step=step)
    row = due.select_related("seat__match").first()
    if row is None:
        return
    try:
        reason, data = _reason_to_stop(row.seat), codec.pack(selectors.draft_of(row.seat, row))
    except Exception:
        logger.exception("Match %s could not skip step %d", match_id, step)
        reason = Fact("unchecked")
    with transaction.atomic():
        match = orders.lock(match_id)
        if not due.filter(revision=row.revision).exists():
            return
        if reason:
            _set(row.seat, 0, reason)
            push.announce_match(match)
        else:
            sending.accept(match, row, data)
            _set(row.seat, row.seat.turns_to_skip - 1, None)


def _reason_to_stop(seat: Seat) -> Fact | None:
    match, board = seat.match, board_for(seat.match.game)
    interruption = board.interruption
    if interruption is None or not selectors.may_skip(
        match, selectors.seats_of(match), seat.number
    ):
        return Fact("person_joined")
    last_own = Orders.objects.filter(seat=seat, step__lt=match.step).latest("step").step
    for step in range(last_own, match.step):
        if reason := interruption(selectors.view_of(seat), selectors.report_of(seat, step)):
            # A stored fact that has no words would break the match's page.
            board.say(reason)
            return reason
    return Fact("quiet", {"turns": MOST_TURNS}) if seat.turns_to_skip == 1 else None


def _set(seat: Seat, turns: int, reason: Fact | None) -> None:
    Seat.objects.filter(pk=seat.pk).update(turns_to_skip=turns, interruption=reason)
