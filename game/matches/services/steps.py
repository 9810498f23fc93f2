"""Plays due steps and moves. All of it is safe to repeat, and to run in two workers at once."""

import logging
import traceback
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from game.engine.ruleset import BotLevel
from game.games import ruleset_for
from game.games.boards import board_for
from game.matches import jobs, log, pool, selectors
from game.matches.models import SPARRING, Match
from game.matches.services.ending import cut_short
from game.matches.services.flow import carry_on
from game.matches.services.orders import hand_in, lock
from game.matches.services.storing import store_actions, store_step

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


def move_bot(match_id: UUID, step: int, seat: int) -> None:
    due = selectors.due_bot_orders().filter(seat__match=match_id, step=step, seat__number=seat)
    orders = due.select_related("seat__match").first()
    if orders is None:
        return
    match, level = orders.seat.match, cast(BotLevel, orders.seat.bot_level)
    state = selectors.stored_state(match, step)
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
    match = selectors.running().filter(pk=match_id, step=step, closed=True).first()
    if match is None:
        return
    rows = selectors.open_orders(match).values_list("seat__number", "data", "lapsed")
    sent = {seat: bytes(data) for seat, data, _ in rows if data is not None}
    lapsed = [seat for seat, _, is_lapsed in rows if is_lapsed]
    state = selectors.stored_state(match, step)
    began = timezone.now()
    result = _compute(match, jobs.resolve, match.game, state, match.seed, step, sent, lapsed)
    if result is None:
        return
    seconds = result.cpu_seconds
    with transaction.atomic():
        match = lock(match_id)
        if match.step == step and not match.is_over:
            closed_at = selectors.open_orders(match).aggregate(at=Max("sent_at"))["at"] or began
            store_step(match, step, result)
            match.steps.filter(number=step).update(
                queued_seconds=(began - closed_at).total_seconds(), computed_seconds=seconds
            )
            logger.info("Played in %.3f s", seconds)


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
    still_there = selectors.running().filter(pk=match.pk, step=match.step)
    if still_there.update(status=Match.Status.PAUSED, failure=failure):
        carry_on(lock(match.pk))
