from uuid import UUID

from celery import shared_task

from game.matches import queueing
from game.matches.services import flow, rehearsals, scheduling, tending
from game.matches.services.lines import Job


@shared_task(name=queueing.MOVE_BOT)
def move_bot(match_id: str, step: int, seat: int) -> None:
    scheduling.take(Job(queueing.MOVE_BOT, UUID(match_id), step, seat))


@shared_task(name=queueing.RESOLVE_STEP)
def resolve_step(match_id: str, step: int) -> None:
    scheduling.take(Job(queueing.RESOLVE_STEP, UUID(match_id), step))


@shared_task(name=queueing.SKIP_TURN)
def skip_turn(match_id: str, step: int) -> None:
    scheduling.take(Job(queueing.SKIP_TURN, UUID(match_id), step))


@shared_task(name=queueing.DO_HEAVY_JOB)
def do_heavy_job(match_id: str, task: str, step: int, seat: int | None = None) -> None:
    scheduling.take(Job(task, UUID(match_id), step, seat), heavy_too=True)


@shared_task(name=queueing.REHEARSE)
def rehearse(rehearsal_id: str) -> None:
    rehearsals.play(UUID(rehearsal_id))


@shared_task(name=queueing.REHEARSE_HEAVY)
def rehearse_heavy(rehearsal_id: str) -> None:
    rehearsals.play(UUID(rehearsal_id))


@shared_task(name=queueing.SWEEP)
def sweep() -> None:
    flow.queue_due_work()
    flow.announce_again()
    rehearsals.forget_old()
    tending.warn_idle_matches()


@shared_task(name=queueing.TEND_CLOCKS)
def tend_clocks() -> None:
    tending.tend()
