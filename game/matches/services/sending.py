"""The one way in for orders, from a page, a program or a bot, in any kind of game."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.engine import codec
from game.games import ruleset_for
from game.matches import jobs, push, queueing, selectors
from game.matches.clocks import running
from game.matches.errors import ConflictError
from game.matches.models import SPARRING, Match, Orders, Seat
from game.matches.services import computing, moments
from game.matches.services.drafts import Edit
from game.matches.services.moments import Moment
from game.matches.services.orders import close_if_complete, lock, mark_sent, note_presence
from game.matches.services.storing import store_actions


def send(seat: Seat, moment: Moment, change: Edit | None = None) -> None:
    """Sends the draft, or what `change` makes of it. Raises ConflictError and OrdersError.

    A sequential game's draft is the action that ends the turn. Its actions are played here,
    because a trip through the queue would be felt on every click."""
    match, ruleset = seat.match, ruleset_for(seat.match.game)
    chosen = draft = selectors.draft_of(seat, _to_send(match, seat, moment))
    if change:
        view = selectors.view_of(seat)
        chosen = ruleset.parse_orders(view, change(view, draft))
    data = codec.pack(chosen)
    played = _play(seat, data) if ruleset.sequential else []
    with transaction.atomic():
        match = lock(seat.match_id)
        orders = _to_send(match, seat, moment)
        if ruleset.sequential and match.is_paused:
            raise ConflictError(gettext("The match is paused, so no move can be made now."))
        if match.amended != seat.match.amended:
            played = []
        accept(match, orders, data, played, ends_turn=chosen == draft)


def send_for_bot(match_id: UUID, step: int, seat: int) -> None:
    """Safe to repeat, and to run in two workers at once."""
    due = selectors.due_bot_orders().filter(seat__match=match_id, step=step, seat__number=seat)
    orders = due.select_related("seat__match").first()
    if orders is None or (move := _bots_move(orders.seat)) is None:
        return
    with transaction.atomic():
        amended, match = orders.seat.match.amended, lock(match_id)
        if (orders := due.select_related("seat").first()) is None or match.amended != amended:
            return
        if isinstance(move, bytes):
            accept(match, orders, move)
        else:
            accept(match, orders, move[0].orders, move)


def accept(
    match: Match,
    orders: Orders,
    data: bytes,
    played: Sequence[jobs.Action] = (),
    *,
    ends_turn: bool = False,
) -> None:
    """Stores checked orders, with any steps already `played` from them. The caller holds the lock.

    The last orders close the step in the same transaction, so no take-back can slip in between."""
    mark_sent(orders, data)
    if played:
        store_actions(match, orders, played, ends_turn=ends_turn)
        return
    closed = close_if_complete(match)
    if closed or match.abandon_at:
        running.start_or_stop(match)
    if closed:
        queueing.enqueue(queueing.RESOLVE_STEP, match.pk, match.step)
    push.announce_sending(match, orders)
    push.announce_plans(orders.seat)


@transaction.atomic
def take_back(seat: Seat, moment: Moment) -> None:
    match = lock(seat.match_id)
    orders = moments.open_orders(match, seat, moment)
    _check_recallable(match, orders, moment)
    orders.sent_at = None
    orders.revision += 1
    orders.save()
    note_presence(orders.seat)
    push.announce_match(match)


def _to_send(match: Match, seat: Seat, moment: Moment) -> Orders:
    """A page takes its orders back first. A program's new ones replace those that it has sent."""
    if moment.revision is not None or ruleset_for(match.game).sequential:
        return moments.unsent(match, seat, moment)
    orders = moments.open_orders(match, seat, moment)
    if orders.sent_at:
        _check_recallable(match, orders, moment)
    return orders


def _check_recallable(match: Match, orders: Orders, moment: Moment) -> None:
    if match.closed:
        raise ConflictError(
            gettext("Too late: everyone has sent, and your orders are being played.")
        )
    if orders.sent_at is None:
        raise ConflictError(gettext("Your orders are not sent, so there is nothing to take back."))
    moments.check_revision(orders, moment)
    if orders.lapsed:
        raise ConflictError(gettext("Too late: the turn was closed."))


def _play(seat: Seat, data: bytes) -> list[jobs.Action]:
    match = seat.match
    state = selectors.stored_state(match, match.step)
    result = computing.at_once(
        match, jobs.resolve, match.game, state, match.seed, match.step, {seat.number: data}
    )
    return [jobs.Action(data, result)] if result else []


def _bots_move(seat: Seat) -> bytes | list[jobs.Action] | None:
    """Orders, or a sequential game's whole turn. None if there is none to be had."""
    match, level = seat.match, seat.bot_level
    game, state = match.game, selectors.stored_state(match, match.step)
    if level == SPARRING:
        level = selectors.mission_of(match.pk).rival_in(seat.number)
    asked = (game, state, match.seed, match.step, seat.number, level)
    if ruleset_for(game).sequential:
        return computing.in_a_worker(match, jobs.bot_turn, *asked)
    return computing.in_a_worker(match, jobs.bot_orders, *asked)
