"""Moves a match forward. All of it is safe to repeat, and to run in two workers at once."""

import logging
import traceback
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.boards import board_for
from game.engine.ruleset import Level
from game.matches import jobs, pool, push, queueing, selectors
from game.matches.models import SPARRING, Match, Orders, Report, Seat, ShelvedDraft, Step
from game.matches.services.orders import hand_in, lock

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


def move_bot(match_id: UUID, step: int, seat: int) -> None:
    due = _due_bot_orders().filter(seat__match=match_id, step=step, seat__number=seat)
    orders = due.select_related("seat__match").first()
    if orders is None:
        return
    match, level = orders.seat.match, cast(Level, orders.seat.bot_level)
    state = selectors.stored_state(match.pk, step)
    if orders.seat.bot_level == SPARRING and (tutorial := board_for(match.game).tutorial):
        data = _compute(match, jobs.scripted_orders, match.game, state, seat, tutorial.rival)
    else:
        data = _compute(match, jobs.bot_orders, match.game, state, match.seed, step, seat, level)
    if data is None:
        return
    with transaction.atomic():
        match = lock(match_id)
        if orders := due.first():
            hand_in(match, orders, data)


def resolve_step(match_id: UUID, step: int) -> None:
    match = _running().filter(pk=match_id, step=step, closed=True).first()
    if match is None:
        return
    rows = selectors.open_orders(match).values_list("seat__number", "data")
    sent = {seat: bytes(data) for seat, data in rows if data is not None}
    state = selectors.stored_state(match.pk, step)
    result = _compute(match, jobs.resolve, match.game, state, match.seed, step, sent)
    if result is None:
        return
    with transaction.atomic():
        match = lock(match_id)
        if match.step == step:
            store_step(match, step, result)


def store_step(match: Match, number: int, result: jobs.Result) -> None:
    """Stores a step and opens the next, inside the caller's transaction."""
    step = Step.objects.create(match=match, number=number, state=result.state, record=result.record)
    ShelvedDraft.objects.filter(orders__seat__match=match).delete()
    Report.objects.bulk_create(
        Report(step=step, viewer=viewer, data=data) for viewer, data in result.reports.items()
    )
    seats = list(match.seats.all())
    Orders.objects.bulk_create(Orders(seat=seats[seat], step=number + 1) for seat in result.awaited)
    if result.outcome is not None:
        for seat in seats:
            seat.rank = result.outcome.ranks[seat.number]
            seat.score = result.outcome.scores[seat.number]
        Seat.objects.bulk_update(seats, ["rank", "score"])
    match.status = Match.Status.RUNNING if result.outcome is None else Match.Status.FINISHED
    match.step, match.closed, match.failure = number + 1, False, ""
    match.stepped_at = timezone.now()
    match.save()
    push.announce_match(match)
    queue_due_work(match)


def queue_due_work(only: Match | None = None) -> None:
    """Each task does one move and queues the next behind all others, so matches take turns."""
    closed, bots = _running().filter(closed=True), _due_bot_orders()
    if only is not None:
        closed, bots = closed.filter(pk=only.pk), bots.filter(seat__match=only)
    for match_id, step in closed.values_list("pk", "step"):
        queueing.enqueue(queueing.RESOLVE_STEP, match_id, step)
    for match_id, step, seat in bots.values_list("seat__match", "step", "seat__number"):
        queueing.enqueue(queueing.MOVE_BOT, match_id, step, seat)


@transaction.atomic
def retry(match: Match) -> bool:
    """Resumes a paused match with the orders that it has. False if it is not paused."""
    match = lock(match.pk)
    if not match.is_paused:
        return False
    match.status, match.failure = Match.Status.RUNNING, ""
    match.save(update_fields=["status", "failure"])
    push.announce_match(match)
    queue_due_work(match)
    return True


def _running() -> QuerySet[Match]:
    return Match.objects.filter(status=Match.Status.RUNNING)


def _due_bot_orders() -> QuerySet[Orders]:
    running = Orders.objects.filter(sent_at=None, seat__match__status=Match.Status.RUNNING)
    return running.exclude(seat__bot_level="")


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
        push.announce_match(match)
