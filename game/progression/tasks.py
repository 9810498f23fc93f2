from uuid import UUID

from celery import shared_task

from game.progression.services import settling


@shared_task(name=settling.SETTLE)
def settle(match_id: str) -> None:
    settling.settle(UUID(match_id))


@shared_task(name="progression.sweep")
def sweep() -> None:
    settling.queue_unsettled()
