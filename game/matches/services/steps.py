"""Moves a match forward. All of it is safe to repeat, and to run in two workers at once."""

import logging
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import ParamSpec, TypeVar, cast
from uuid import UUID

from django.core.cache import cache
from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from game.boards import board_for
from game.engine.ruleset import Level, Outcome
from game.matches import jobs, log, pool, push, queueing, selectors, signals
from game.matches.clocks import running
from game.matches.errors import ConflictError
from game.matches.models import SPARRING, Match, Orders, Report, Seat, ShelvedDraft, Step
from game.matches.services.ending import cut_short, finish
from game.matches.services.orders import close_if_complete, hand_in, lock, mark_sent
from game.rulesets import ruleset_for

logger = logging.getLogger(__name__)

COMMIT_WITHIN = timedelta(seconds=2)

P = ParamSpec("P")
T = TypeVar("T")


def move_bot(match_id: UUID, step: int, seat: int) -> None:
    due = selectors.due_bot_orders().filter(seat__match=match_id, step=step, seat__number=seat)
    orders = due.select_related("seat__match").first()
    if orders is None:
        return
    match, level = orders.seat.match, cast(Level, orders.seat.bot_level)
    state = selectors.stored_state(match.pk, step)
    move: bytes | list[jobs.Action] | None
    if orders.seat.bot_level == SPARRING and (tutorial := board_for(match.game).tutorial):
        move = _compute(match, jobs.scripted_orders, match.game, state, seat, tutorial.rival)
    elif ruleset_for(match.game).sequential:
        move = _compute(match, jobs.bot_turn, match.game, state, match.seed, step, seat, level)
    else:
        move = _compute(match, jobs.bot_orders, match.game, state, match.seed, step, seat, level)
    if move is None:
        return
    with transaction.atomic():
        amended, match = match.amended, lock(match_id)
        if (orders := due.select_related("seat").first()) is None or match.amended != amended:
            return
        if isinstance(move, bytes):
            hand_in(match, orders, move)
        else:
            store_actions(match, orders, move)


def resolve_step(match_id: UUID, step: int) -> None:
    match = _running().filter(pk=match_id, step=step, closed=True).first()
    if match is None:
        return
    rows = selectors.open_orders(match).values_list("seat__number", "data", "lapsed")
    sent = {seat: bytes(data) for seat, data, _ in rows if data is not None}
    lapsed = [seat for seat, _, is_lapsed in rows if is_lapsed]
    state = selectors.stored_state(match.pk, step)
    began = timezone.now()
    result = _compute(match, jobs.resolve, match.game, state, match.seed, step, sent, lapsed)
    seconds = (timezone.now() - began).total_seconds()
    if result is None:
        return
    with transaction.atomic():
        match = lock(match_id)
        if match.step == step and not match.is_over:
            closed_at = selectors.open_orders(match).aggregate(at=Max("sent_at"))["at"] or began
            store_step(match, step, result)
            match.steps.filter(number=step).update(
                queued_seconds=(began - closed_at).total_seconds(), computed_seconds=seconds
            )
            logger.info("Played in %.3f s", seconds)


def store_step(match: Match, number: int, result: jobs.Result) -> None:
    """Stores a step and opens the next, inside the caller's transaction."""
    goes_on = ruleset_for(match.game).sequential and result.awaited == list(
        selectors.open_orders(match).filter(lapsed=False).values_list("seat__number", flat=True)
    )
    _store(match, number, [result])
    _open_next(match, number + 1, result, new_turn=not goes_on)


def store_actions(
    match: Match, orders: Orders, actions: Sequence[jobs.Action], *, ends_turn: bool = False
) -> None:
    """Stores one seat's run of actions, the first of which is `orders`, as `store_step` does."""
    seat, first, now = orders.seat, orders.step, timezone.now()
    mark_sent(orders, actions[0].orders)
    Orders.objects.bulk_create(
        Orders(seat=seat, step=step, data=action.orders, sent_at=now, by_bot=orders.by_bot)
        for step, action in enumerate(actions[1:], first + 1)
    )
    _store(match, first, [action.result for action in actions])
    last = actions[-1].result
    _open_next(
        match, first + len(actions), last, new_turn=ends_turn or last.awaited != [seat.number]
    )


def _store(match: Match, first: int, results: Sequence[jobs.Result]) -> None:
    steps = Step.objects.bulk_create(
        Step(match=match, number=number, state=result.state, record=result.record)
        for number, result in enumerate(results, first)
    )
    Report.objects.bulk_create(
        Report(step=step, viewer=viewer, data=data)
        for step, result in zip(steps, results, strict=True)
        for viewer, data in result.reports.items()
    )
    ShelvedDraft.objects.filter(orders__seat__match=match).delete()


def _open_next(match: Match, step: int, result: jobs.Result, *, new_turn: bool) -> None:
    seats = list(match.seats.all())
    for seat in seats:
        if result.standing and seat.out != (seat.number in result.standing.out):
            seat.out = not seat.out
            seat.save(update_fields=["out"])
    outcome = result.outcome or _outcome_with_nobody_left(match, seats, result)
    if outcome is None:
        Orders.objects.bulk_create(Orders(seat=seats[seat], step=step) for seat in result.awaited)
    match.status, match.step, match.closed, match.failure = Match.Status.RUNNING, step, False, ""
    match.stepped_at = timezone.now()
    if new_turn:
        match.turn_step = step
    match.save()
    if outcome is None:
        running.settle(match, new_turn=new_turn)
    signals.step_stored.send(Match, match=match)
    if outcome is not None:
        finish(match, outcome)
    elif new_turn:
        signals.turn_opened.send(Match, match=match)
    push.announce_match(match)
    queue_due_work(match)


def _outcome_with_nobody_left(
    match: Match, seats: Sequence[Seat], result: jobs.Result
) -> Outcome | None:
    """Bots would play an endless game for ever."""
    if result.standing is None or any(seat.is_playing for seat in seats):
        return None
    return result.standing.outcome if selectors.terms_of(match).endless else None


@contextmanager
def changing(match_id: UUID) -> Iterator[Match]:
    """Locks a running match for a change to how it is run, and then lets it go on."""
    with transaction.atomic():
        match = lock(match_id)
        if match.is_over:
            raise ConflictError("This match is over.")
        yield match
        carry_on(match)


def carry_on(match: Match) -> None:
    """The caller holds the match's lock."""
    if not match.is_over:
        close_if_complete(match)
        running.settle(match)
        queue_due_work(match)
    push.announce_match(match)


def queue_due_work(only: Match | None = None) -> None:
    """Each task does one move and queues the next behind all others, so matches take turns."""
    closed = _running().filter(closed=True)
    bots, skipped = selectors.due_bot_orders(), selectors.skipped_orders()
    if only is not None:
        closed = closed.filter(pk=only.pk)
        bots, skipped = bots.filter(seat__match=only), skipped.filter(seat__match=only)
    for match_id, step in closed.values_list("pk", "step"):
        queueing.enqueue(queueing.RESOLVE_STEP, match_id, step)
    for match_id, step, seat in bots.values_list("seat__match", "step", "seat__number"):
        queueing.enqueue(queueing.MOVE_BOT, match_id, step, seat)
    for match_id, step in skipped.values_list("seat__match", "step"):
        queueing.enqueue(queueing.SKIP_TURN, match_id, step)


def announce_again() -> None:
    """A process that dies between storing a step and announcing it leaves pages waiting.

    So each new step is announced a second time. A mark that is lost only means a third."""
    now = timezone.now()
    since = cache.get("announced_until", now - timedelta(minutes=5))
    for match_id in Match.objects.filter(stepped_at__gt=since).values_list("pk", flat=True):
        push.announce(push.match_group(match_id))
    cache.set("announced_until", now - COMMIT_WITHIN, None)


@transaction.atomic
def retry(match: Match) -> bool:
    """Resumes a failed match with the orders that it has. False if it has not failed."""
    match = lock(match.pk)
    if not match.has_failed:
        return False
    match.status, match.failure = Match.Status.RUNNING, ""
    match.save(update_fields=["status", "failure"])
    carry_on(match)
    return True


@transaction.atomic
def give_up(match: Match) -> bool:
    """Ends a failed match as it stood before that step. False if it has not failed."""
    match = lock(match.pk)
    if not match.has_failed:
        return False
    log.record(match, log.Event.ENDED_BY_ADMIN)
    log.unrate(match)
    cut_short(match, Match.Cut.ADMIN)
    return True


def _running() -> QuerySet[Match]:
    return Match.objects.filter(status=Match.Status.RUNNING)


def _compute(match: Match, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
    """The job's result, or None if there is none. A job that raises pauses its match."""
    try:
        return pool.run(job, *args, **kwargs)
    except pool.PoolClosedError:
        return None
    except Exception as error:
        logger.exception("Match %s is paused: step %d failed", match.pk, match.step)
        _pause(match, _describe(job, error))
        return None


def _describe(job: Callable[..., object], error: Exception) -> str:
    """Leaves out the error's message, which may quote the state, since an admin may be playing."""
    trace = "".join(traceback.format_exception(error)).splitlines()
    places = [line.strip() for line in trace if line.startswith('  File "')]
    return "\n".join([f"{type(error).__name__} in {job.__name__}", *places])


@transaction.atomic
def _pause(match: Match, failure: str) -> None:
    still_there = _running().filter(pk=match.pk, step=match.step)
    if still_there.update(status=Match.Status.PAUSED, failure=failure):
        carry_on(lock(match.pk))
