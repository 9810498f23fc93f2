from celery import shared_task

from game.editor.services import trials


@shared_task(name=trials.PLAY_ON)
def play_on(trial_id: str, jobs_done: int) -> None:
    trials.play_on(int(trial_id), jobs_done)


@shared_task(name="editor.sweep")
def sweep() -> None:
    trials.queue_lost()
