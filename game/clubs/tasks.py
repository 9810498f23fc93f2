from uuid import UUID

from celery import shared_task

from game.clubs.services import fixtures, rounds, series


@shared_task(name=rounds.ADVANCE)
def advance(competition_id: str) -> None:
    rounds.advance(UUID(competition_id))


@shared_task(name=fixtures.START)
def start_fixture(fixture_id: str) -> None:
    fixtures.start(int(fixture_id))


@shared_task(name="clubs.sweep")
def sweep() -> None:
    series.open_the_next()
    rounds.queue_due()
