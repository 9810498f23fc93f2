from uuid import UUID

from celery import shared_task

from game.lobby import selectors
from game.lobby.services import launch, searching


@shared_task(name=launch.START_IF_FULL)
def start_if_full(table_id: str) -> None:
    launch.start_if_full(UUID(table_id))


@shared_task(name=searching.PAIR)
def pair(user_id: str) -> None:
    searching.tend()


@shared_task(name="lobby.sweep")
def sweep() -> None:
    for table in selectors.full_and_self_starting().defer("settings", "map"):
        launch.queue_if_due(table)
    searching.tend()
