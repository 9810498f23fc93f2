"""Queues tasks by name, because the tasks import the services and not the other way round."""

from celery import current_app
from django.db import transaction

DO_HEAVY_JOB = "matches.do_heavy_job"
MOVE_BOT = "matches.move_bot"
REHEARSE = "matches.rehearse"
REHEARSE_HEAVY = "matches.rehearse_heavy"
RESOLVE_STEP = "matches.resolve_step"
SKIP_TURN = "matches.skip_turn"
SWEEP = "matches.sweep"
TEND_CLOCKS = "matches.tend_clocks"

_LOWEST = 9


def enqueue(task: str, subject_id: object, *details: int | str, last: bool = False) -> None:
    """Queues once the transaction commits. The sweep makes up for a task that gets lost.

    On Redis, a task that goes `last` lets all others in its queue pass."""

    def send() -> None:
        current_app.send_task(
            task, args=[str(subject_id), *details], priority=_LOWEST if last else None
        )

    transaction.on_commit(send, robust=True)
