"""Plays due steps. All of it is safe to repeat, and to run in two workers at once."""

import logging
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from game.engine import codec
from game.matches import jobs, log, selectors
from game.matches.differences import Parts
from game.matches.models import Match
from game.matches.selectors import history
from game.matches.services import computing
from game.matches.services.ending import cut_short
from game.matches.services.flow import carry_on
from game.matches.services.orders import lock
from game.matches.services.storing import store_step

logger = logging.getLogger(__name__)


def resolve_step(match_id: UUID, step: int) -> None:
    running = selectors.running().defer("settings")
    match = next(iter(running.filter(pk=match_id, step=step, closed=True)), None)
    if match is None:
        return
    rows = selectors.open_orders(match).values_list("seat__number", "data", "lapsed", "sent_at")
    sent = {seat: bytes(data) for seat, data, _, _ in rows if data is not None}
    lapsed = [seat for seat, _, is_lapsed, _ in rows if is_lapsed]
    state, before = selectors.stored_state(match, step), _step_before(match, step)
    began = timezone.now()
    queued = began - max((sent_at for *_, sent_at in rows if sent_at), default=began)
    result = computing.in_a_worker(
        match, jobs.resolve, match.game, state, match.seed, step, sent, lapsed, before
    )
    if result is None:
        return
    with transaction.atomic():
        match = lock(match_id)
        if match.step == step and not match.is_over:
            store_step(match, step, result, queued.total_seconds())
            logger.info("Played in %.3f s", result.cpu_seconds)


def _step_before(match: Match, step: int) -> Parts | None:
    try:
        return history.bases_for(match, step)
    except codec.StoredDataError:
        logger.exception("Match %s: step %d is stored whole", match.pk, step)
        return None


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
