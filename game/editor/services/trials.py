"""Tests a map with bots: a few turns at a time, on a queue of its own, at a low priority."""

import logging
import math
import secrets
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.services import lock_accounts
from game.editor import jobs, selectors
from game.editor.models import Trial, Work
from game.editor.services import sharing
from game.engine.ruleset import Outcome
from game.games.boards import board_for
from game.matches import claims, pool
from game.matches.errors import ConflictError
from game.matches.queueing import enqueue

logger = logging.getLogger(__name__)

PLAY_ON = "editor.play_on"
FEWEST_MATCHES = 6
NICENESS = 15
LOST_AFTER = timedelta(minutes=1)

Status = Trial.Status


def start(work: Work) -> None:
    """Takes the place of the map's last test. Raises ConflictError."""
    file = sharing.sound_map(work, work)
    with transaction.atomic():
        lock_accounts([work.author_id])
        running = Trial.objects.filter(work__author=work.author_id, status=Status.RUNNING)
        if running.exclude(work=work).exists():
            raise ConflictError(gettext("Bots are testing another of your maps. Wait for that."))
        if any(trial.map == file for trial in running):
            return
        Trial.objects.filter(work=work).delete()
        # Every seat has every base equally often.
        matches = math.ceil(FEWEST_MATCHES / work.seats) * work.seats
        trial = Trial.objects.create(
            work=work, map=file, matches=matches, seed=secrets.randbits(62)
        )
        enqueue(PLAY_ON, trial.pk, 0)


def play_on(trial_id: int, jobs_done: int) -> None:
    due = Trial.objects.filter(pk=trial_id, jobs_done=jobs_done, status=Status.RUNNING)
    with claims.claim(PLAY_ON, trial_id, jobs_done) as mine:
        trial = due.select_related("work").defer("work__data").first() if mine else None
        if trial is None:
            return
        usual = pool.worker_niceness.set(NICENESS)
        try:
            changes = _next_of(trial)
        except pool.PoolClosedError:
            return
        except Exception:
            logger.exception("The bots' test %s failed", trial_id)
            changes = {"status": Status.FAILED, "state": None}
        finally:
            pool.worker_niceness.reset(usual)
        is_kept = due.update(**changes, jobs_done=jobs_done + 1, worked_at=timezone.now())
    if is_kept and "status" not in changes:
        enqueue(PLAY_ON, trial_id, jobs_done + 1)


def queue_lost() -> None:
    lost = Trial.objects.filter(status=Status.RUNNING, worked_at__lt=timezone.now() - LOST_AFTER)
    for trial_id, jobs_done in lost.values_list("pk", "jobs_done"):
        enqueue(PLAY_ON, trial_id, jobs_done)


def _next_of(trial: Trial) -> dict[str, object]:
    game, kit, shift = trial.work.game, selectors.kit_of(trial.work), len(trial.results)
    seats = kit.seats_on(trial.map)
    begin = partial(kit.trial_start, dict(board_for(game).short_match), trial.map, shift)
    state = trial.state and bytes(trial.state)
    reached = pool.run(
        jobs.play_on, game, begin, state or None, seats, trial.seed + trial.jobs_done
    )
    if not isinstance(reached, Outcome):
        return {"state": reached}
    seat_on = [(base - shift) % seats for base in range(seats)]
    results = [*trial.results, [[reached.ranks[seat], reached.scores[seat]] for seat in seat_on]]
    ended = {"status": Status.DONE} if len(results) == trial.matches else {}
    return {"state": None, "results": results, **ended}
