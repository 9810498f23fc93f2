from uuid import UUID

from celery import shared_task

from game.matches import queueing
from game.matches.claims import claim
from game.matches.clocks import tending
from game.matches.services import flow, rehearsals, skipping, steps


@shared_task(name=queueing.MOVE_BOT)
def move_bot(match_id: str, step: int, seat: int) -> None:
    with claim(match_id, step, seat) as mine:
        if mine:
            steps.move_bot(UUID(match_id), step, seat)


@shared_task(name=queueing.RESOLVE_STEP)
def resolve_step(match_id: str, step: int) -> None:
    with claim(match_id, step) as mine:
        if mine:
            steps.resolve_step(UUID(match_id), step)


@shared_task(name=queueing.SKIP_TURN)
def skip_turn(match_id: str, step: int) -> None:
    skipping.skip_turn(UUID(match_id), step)


@shared_task(name=queueing.REHEARSE)
def rehearse(rehearsal_id: str) -> None:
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
