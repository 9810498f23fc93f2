from uuid import UUID

from celery import shared_task

from game.replays.services import debriefing


@shared_task(name=debriefing.WORK_OUT)
def work_out_debrief(match_id: str) -> None:
    debriefing.work_out(UUID(match_id))


@shared_task(name="replays.sweep")
def sweep() -> None:
    debriefing.queue_due()
