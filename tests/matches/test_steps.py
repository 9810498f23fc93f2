import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.engine import codec
from game.engine.randomness import bot_rng, step_rng
from game.matches import pool
from game.matches.models import Orders
from game.matches.selectors import history
from game.matches.services import steps
from tests.players import refusal_of, text_of
from tests.sealed_bids import ruleset as sealed_bids


def test_a_match_ends_with_a_leaderboard(start_match, worker):
    _, ann = start_match("easy", "Ann", "easy", turns=2)
    for _ in range(2):
        assert "Final leaderboard</h2>" not in ann.refresh().text
        ann.edit(bid=9)
        ann.send()
        worker.run_all()
    assert ann.refresh().step == 3
    table = re.search(r"<table>.*</table>", text_of(ann.get()), re.DOTALL)[0]
    assert " ".join(re.sub(r"<[^>]*>", " ", table).split()) == (
        "Rank Player Score Turns played 1 Ann 18 2 2 Easy bot 1 2 2 2 Easy bot 2 2 2"
    )
    assert refusal_of(ann.send()) == "This match is over."


def test_the_orders_played_are_stored_and_randomness_comes_from_the_seed(start_match, worker):
    match, ann = start_match("Ann", "hard")
    ann.send()
    worker.run_all()
    rows = Orders.objects.filter(step=1).order_by("seat__number")
    assert [codec.unpack(row.data, sealed_bids.Orders) for row in rows] == [
        sealed_bids.Orders(),
        sealed_bids.Orders(bid=1, note=f"hard {bot_rng(match.seed, 1, 1).random()}"),
    ]
    assert ann.get("replays/1/").json()["roll"] == step_rng(match.seed, 1).random()


def test_a_match_keeps_the_defaults_that_it_started_with(start_match):
    match, _ = start_match("Ann", "easy")
    assert (match.settings["turns"], match.settings["one_at_a_time"]) == (3, False)


def test_the_sweep_does_what_lost_tasks_left_undone(start_match, worker):
    _, ann = start_match("Ann", "easy")
    ann.send()
    for _ in ("the bot's move", "the step"):
        worker.queue.clear()
        worker.sweep()
        worker.run_next()
    assert ann.refresh().step == 2


def test_orders_are_acknowledged_when_the_broker_is_down(start_match, worker, monkeypatch):
    _, ann, ben = start_match("Ann", "Ben")

    def refuse(name, args):
        raise ConnectionError

    with monkeypatch.context() as outage:
        outage.setattr(worker.app, "send_task", refuse)
        assert [ann.send().status_code, ben.send().status_code] == [200, 200]
    worker.sweep()
    worker.run_all()
    assert ann.refresh().step == 2


def test_bots_play_on_alone_without_holding_up_another_match(start_match, worker):
    abandoned, ann = start_match("Ann", "easy", "easy", turns=30)
    ann.edit(resign="yes")
    ann.send()
    for _ in range(6):
        worker.run_next()
    _, ben = start_match("Ben", "easy")
    ben.send()
    while ben.refresh().step == 1:
        worker.run_next()
    assert ann.refresh().step < 6
    worker.run_all()
    abandoned.refresh_from_db()
    assert (abandoned.is_over, abandoned.step) == (True, 31)


@pytest.mark.parametrize("fault", ["resolve", "bot"])
def test_a_failing_step_pauses_its_own_match_until_a_retry(start_match, worker, fault):
    broken, ann = start_match("Ann", "easy")
    ann.edit(bid=6)
    ann.send()
    sealed_bids.faults.add(fault)
    worker.run_all()
    sealed_bids.faults.clear()
    assert "This match is paused" in ann.refresh().text

    _, ben = start_match("Ben", "easy")
    ben.send()
    worker.sweep()
    worker.run_all()
    assert (ann.refresh().step, ben.refresh().step) == (1, 2)

    assert steps.retry(broken)
    worker.run_all()
    assert "paused" not in ann.refresh().text
    assert ann.get("replays/1/").json()["played"]["bid"] == 6


def test_a_stopping_server_does_not_pause_the_match_in_hand(start_match, worker, monkeypatch):
    match, _ = start_match("Ann", "easy")

    def closed(job, *args):
        raise pool.PoolClosedError

    monkeypatch.setattr(pool, "run", closed)
    worker.run_all()
    match.refresh_from_db()
    assert not match.is_paused


def test_opening_a_long_match_reads_only_its_latest_steps(start_match, worker, monkeypatch):
    monkeypatch.setattr(history, "RUN_OF_STEPS", 3)
    _, ann = start_match("Ann", "easy", game="kisarra", turns=20)
    for _ in range(4):
        ann.refresh().send()
        worker.run_all()
    with CaptureQueriesContext(connection) as queries:
        assert "Turn 5 of 20" in text_of(ann.get())
        assert ann.get("panels/news/").status_code == 200
    reads = [query["sql"] for query in queries if "matches_step" in query["sql"]]
    assert 2 <= len(reads) <= 5
    assert all('"number" = 4' in read or '"number" BETWEEN 3 AND 4' in read for read in reads)
