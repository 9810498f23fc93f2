"""Health, metrics, logs, and the second announcement of each step."""

import logging
from datetime import timedelta

import time_machine
from django.db import OperationalError
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from game.matches import push, tasks
from game.matches.models import Heartbeat
from game.matches.services import flow, steps
from kisarra_site import logs
from kisarra_site.monitoring import health


def test_health_names_a_stalled_worker_until_it_is_heard_from(platform, client, worker):
    assert client.get("/healthz").content == b"ok\n"
    with time_machine.travel(timezone.now() + timedelta(minutes=10)):
        stalled = client.get("/healthz")
        assert (stalled.status_code, stalled.content[:14]) == (503, b"worker stalled")
        assert client.get("/healthz?only=database").status_code == 200
        worker.sweep()
        assert client.get("/healthz").status_code == 200


def test_health_names_a_lost_database(platform, client, monkeypatch):
    def fail():
        raise OperationalError

    monkeypatch.setattr(Heartbeat.objects, "exists", fail)
    lost = health.health(client.get("/").wsgi_request)
    assert (lost.status_code, lost.content) == (503, b"database unavailable\n")


def test_health_names_a_full_disk_and_turns_that_cannot_be_stored(
    start_match, client, worker, monkeypatch
):
    def fail(*arguments):
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(health, "LEAST_FREE_BYTES", 2**70)
        assert (
            client.get("/healthz").content == b"storage failing: the data folder's disk is full\n"
        )
    match, *tabs = start_match("Ann", "Ben")
    for tab in tabs:
        tab.send()
    monkeypatch.setattr(health, "_failed_to_store_at", None)
    monkeypatch.setattr(steps, "store_step", fail)
    tasks.resolve_step.apply([str(match.pk), 1])
    assert client.get("/healthz").status_code == 503
    assert client.get("/healthz?only=database").status_code == 200
    with time_machine.travel(timezone.now() + health.FAILURE_COUNTS_FOR):
        assert client.get("/healthz").content == b"ok\n"


def test_metrics_need_the_token_and_count_what_happened(start_match, worker, client, settings):
    def scrape(token):
        return client.get("/metrics", headers={"Authorization": f"Bearer {token}"})

    assert scrape("").status_code == 404
    settings.METRICS_TOKEN = "sesame"
    assert scrape("guess").status_code == 404
    start_match("easy", "easy", turns=1)
    with time_machine.travel(timezone.now() + timedelta(seconds=7)):
        worker.run_next()
        worker.run_next()
    with time_machine.travel(timezone.now() + timedelta(seconds=12)):
        worker.run_all()
    start_match("easy", "easy")
    with time_machine.travel(timezone.now() + timedelta(minutes=10)):
        families = text_string_to_metric_families(scrape("sesame").content.decode())
    values = {sample.name: sample.value for family in families for sample in family.samples}
    assert values["kisarra_queue_delay_seconds"] >= 4
    assert values["kisarra_step_seconds"] > 0
    assert (values["kisarra_overdue_steps"], values["kisarra_open_sockets"]) == (1, 0)


def test_a_tasks_log_lines_name_its_match_and_step():
    record = logging.makeLogRecord({})
    logs.note_task(tasks.move_bot, ["abc", 7, 1])
    logs.add_subject(record)
    assert record.subject == " match=abc step=7"
    logs.forget_task()
    logs.add_subject(record)
    assert record.subject == ""


def test_the_sweep_announces_a_new_step_again_and_then_leaves_it(start_match, monkeypatch):
    match, _ = start_match("Ann", "easy")
    announced = []
    monkeypatch.setattr(push, "announce_moment", lambda *moment: announced.append(moment))
    for seconds in (10, 20):
        with time_machine.travel(timezone.now() + timedelta(seconds=seconds)):
            flow.announce_again()
    assert announced == [(push.match_group(match.pk), 1)]
