from threading import Timer

from kombu.transport.virtual import base

from kisarra_site.celery import app
from kisarra_site.embedded import broker


def test_an_idle_worker_is_woken_by_a_task_and_does_not_poll(monkeypatch):
    naps = []
    monkeypatch.setattr(base, "sleep", naps.append)
    monkeypatch.setattr(broker, "LONGEST_WAIT_SECONDS", 60)
    with app.connection_for_read() as worker, app.connection_for_write() as site:
        Timer(0.1, site.SimpleQueue("woken").put, ["a task"]).start()
        assert worker.SimpleQueue("woken").get(timeout=60).payload == "a task"
    assert naps == []
