from celery import shared_task

from game.mail import services


@shared_task(name=services.DELIVER)
def deliver() -> None:
    services.deliver()
