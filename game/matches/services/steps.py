"""Plays due steps. All of it is safe to repeat, and to run in two workers at once."""

import logging
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from game.matches import jobs, log, selectors
from game.matches.models import Match
from game.matches.services import computing, differences
from game.matches.services.ending import cut_short
from game.matches.services.flow import carry_on
from game.matches.services.orders import lock
from game.matches.services.storing import store_step

logger = logging.getLogger(__name__)


def resolve_step(match_id: UUID, step: int) -> None:
    match = selectors.running().filter(pk=match_id, step=step, closed=True).first()
    if match is None:
        return
    rows = selectors.open_orders(match).values_list("seat__number", "data", "lapsed")
    sent = {seat: bytes(data) for seat, data, _ in rows if data is not None}
    lapsed = [seat for seat, _, is_lapsed in rows if is_lapsed]
    state = selectors.stored_state(match, step)
    began = timezone.now()
    result = computing.in_a_worker(
        match, jobs.resolve, match.game, state, match.seed, step, sent, lapsed
    )
    if result is None:
        return
    # Before the lock, which on SQLite holds up every other write.
    seconds, shrunk = result.cpu_seconds, differences.shrunk(match, step, result)
    with transaction.atomic():
        match = lock(match_id)
        if match.step == step and not match.is_over:
            closed_at = selectors.open_orders(match).aggregate(at=Max("sent_at"))["at"] or began
            store_step(match, step, result, shrunk)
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
