from uuid import UUID

from celery import shared_task

from game.news import services


@shared_task(name=services.PUBLISH)
def publish(match_id: str) -> None:
    services.publish(UUID(match_id))


@shared_task(name="news.sweep")
def sweep() -> None:
    services.queue_unread()
