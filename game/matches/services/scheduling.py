"""Decides whether a worker does a match's job now, so that nobody waits for a stranger's work."""

from collections.abc import Callable

from game.matches import queueing
from game.matches.claims import claim
from game.matches.services import computing, lines, sending, skipping, steps
from game.matches.services.lines import Job

_WORK: dict[str, Callable[..., None]] = {
    queueing.MOVE_BOT: sending.send_for_bot,
    queueing.RESOLVE_STEP: steps.resolve_step,
    queueing.SKIP_TURN: skipping.skip_turn,
}


def take(job: Job, *, heavy_too: bool = False) -> None:
    """A job that is not first in its line is dropped. The one before it queues it again."""
    before = lines.firsts(job.task, job.match_id)
    if job not in before:
        return
    if before[job] and not heavy_too:
        _queue(job, heavy=True)
        return
    with claim(job.task, job.match_id, *_numbers(job)) as mine:
        if not mine:
            return
        with computing.pausing_on_error(job.match_id, job.step, _WORK[job.task]):
            _WORK[job.task](job.match_id, *_numbers(job))
    if not lines.may_hold_up_others(job):
        return
    for following, heavy in lines.firsts(job.task, job.match_id).items():
        # Storing a step has queued the next one's jobs.
        is_queued = following.match_id == job.match_id and following.step != job.step
        if following not in before and not is_queued:
            _queue(following, heavy=heavy)


def _queue(job: Job, *, heavy: bool) -> None:
    if heavy:
        queueing.enqueue(queueing.DO_HEAVY_JOB, job.match_id, job.task, *_numbers(job))
    else:
        queueing.enqueue(job.task, job.match_id, *_numbers(job))


def _numbers(job: Job) -> list[int]:
    return [job.step] if job.seat is None else [job.step, job.seat]
