"""A real Celery worker and beat, in threads that share the server's memory broker."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery.beat import EmbeddedService
from celery.worker import state

from game.matches import pool
from game.matches.tasks import sweep
from kisarra_site.celery import app

# Time enough to store a result in hand. Anything cut off is rolled back and done at the next start.
STOP_WITHIN_SECONDS = 0.5


@contextmanager
def running() -> Iterator[None]:
    worker = app.WorkController(
        pool_cls="solo",
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    thread = Thread(target=worker.start, name="worker", daemon=True)
    beat = EmbeddedService(app, thread=True, scheduler_cls="celery.beat:Scheduler")
    with pool.running():
        thread.start()
        beat.start()
        # The broker starts empty, whatever was due when the last server stopped.
        sweep.delay()
        try:
            yield
        finally:
            beat.service.stop()
            state.should_stop = 0
    thread.join(STOP_WITHIN_SECONDS)
