"""Celery workers as threads, each on one queue, with the rules in child processes."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from threading import Thread

from celery import Celery
from celery.worker import state

from game.matches import pool
from kisarra_site import queues
from kisarra_site.celery import app

WARM_CHILDREN = 1


@contextmanager
def running(kinds: Collection[str], stop_within_seconds: float) -> Iterator[list[Thread]]:
    """Anything cut off at the end is rolled back, and a sweep finds it."""
    app.loader.import_default_modules()
    threads = [_worker(queue) for queue in queues.threads_for(kinds)]
    with pool.running(warm=0 if set(kinds) == {"errands"} else WARM_CHILDREN):
        for thread in threads:
            thread.start()
        try:
            yield threads
        finally:
            state.should_stop = 0
    deadline = time.monotonic() + stop_within_seconds
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))


def _worker(queue: str) -> Thread:
    # An application has one choice of queues, so each worker needs one of its own.
    twin = Celery(app.main, set_as_current=False)
    twin.config_from_object("django.conf:settings", namespace="CELERY")
    worker = twin.WorkController(
        queues=[queue],
        pool_cls="solo",
        concurrency=1,
        # Celery's event loop is one for the whole process.
        use_eventloop=False,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )

    def work() -> None:
        pool.worker_niceness.set(pool.HEAVY_NICENESS if queue in queues.HEAVY else 0)
        worker.start()

    return Thread(target=work, name=queue, daemon=True)
