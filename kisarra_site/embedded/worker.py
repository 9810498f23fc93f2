"""Real Celery workers and beat, in threads that share the server's memory broker."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery import Celery
from celery.beat import EmbeddedService
from celery.worker import state
from django.conf import settings

from game.matches import pool
from kisarra_site.celery import app

# Time enough to store a result in hand. Anything cut off is rolled back and done at the next start.
STOP_WITHIN_SECONDS = 0.5


@contextmanager
def running() -> Iterator[None]:
    app.loader.import_default_modules()
    first, *others = settings.QUEUES
    threads = [_worker(app, first), *(_worker(_twin(), queue) for queue in others)]
    beat = EmbeddedService(app, thread=True, scheduler_cls="celery.beat:Scheduler")
    with pool.running():
        for thread in threads:
            thread.start()
        beat.start()
        # The broker starts empty, whatever was due when the last server stopped.
        for periodic in app.conf.beat_schedule.values():
            app.send_task(periodic["task"])
        try:
            yield
        finally:
            beat.service.stop()
            state.should_stop = 0
    for thread in threads:
        thread.join(STOP_WITHIN_SECONDS)


def _twin() -> Celery:
    """An application has one choice of queues, so each further worker needs one of its own."""
    twin = Celery(app.main, set_as_current=False)
    twin.config_from_object("django.conf:settings", namespace="CELERY")
    return twin


def _worker(application: Celery, queue: str) -> Thread:
    worker = application.WorkController(
        queues=[queue],
        pool_cls="solo",
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    return Thread(target=worker.start, name=queue, daemon=True)
