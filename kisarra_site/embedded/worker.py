"""Real Celery workers and beat, in threads that share the server's memory broker."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery import Celery
from celery.beat import EmbeddedService
from celery.worker import state

from game.matches import pool
from game.matches.tasks import sweep
from kisarra_site.celery import app

# Time enough to store a result in hand. Anything cut off is rolled back and done at the next start.
STOP_WITHIN_SECONDS = 0.5


@contextmanager
def running() -> Iterator[None]:
    # An application has one choice of queues, so the second worker needs an application of its own.
    twin = Celery(app.main, set_as_current=False)
    twin.config_from_object("django.conf:settings", namespace="CELERY")
    threads = [_worker(app, "turns"), _worker(twin, "rehearsals")]
    beat = EmbeddedService(app, thread=True, scheduler_cls="celery.beat:Scheduler")
    with pool.running():
        for thread in threads:
            thread.start()
        beat.start()
        # The broker starts empty, whatever was due when the last server stopped.
        sweep.delay()
        try:
            yield
        finally:
            beat.service.stop()
            state.should_stop = 0
    for thread in threads:
        thread.join(STOP_WITHIN_SECONDS)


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
