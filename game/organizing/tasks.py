from celery import shared_task

from game.organizing import pace


@shared_task(name="organizing.end_long_pauses")
def end_long_pauses() -> None:
    pace.end_long_pauses()
