"""Every kind of worker, and beat, in threads that share the server's memory broker."""

from collections.abc import Iterator
from contextlib import contextmanager

from celery.beat import EmbeddedService

from kisarra_site import queues, workers
from kisarra_site.celery import app

# Time enough to store a result in hand.
STOP_WITHIN_SECONDS = 1.0


@contextmanager
def running() -> Iterator[None]:
    with workers.running(queues.KINDS, STOP_WITHIN_SECONDS):
        beat = EmbeddedService(app, thread=True, scheduler_cls="celery.beat:Scheduler")
        beat.start()
        # The broker starts empty, whatever was due when the last server stopped.
        for periodic in app.conf.beat_schedule.values():
            app.send_task(periodic["task"])
        try:
            yield
        finally:
            beat.service.stop()
