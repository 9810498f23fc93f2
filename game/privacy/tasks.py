from celery import shared_task

from game.privacy import services


@shared_task(name="privacy.clean_up")
def clean_up() -> None:
    services.clean_up()
