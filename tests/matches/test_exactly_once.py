"""However requests and tasks meet or repeat, a turn is played once, with the orders as sent."""

from functools import partial

import pytest
from django.db import IntegrityError

from game.matches import pool
from game.matches.models import Step
from tests.players import Tab, at_once, refusal_of


def played(match):
    return list(match.steps.exclude(number=0).values_list("number", flat=True))


def test_simultaneous_last_submissions_are_all_played_in_one_turn(start_match, worker):
    match, *tabs = start_match("Ann", "Ben", "Cai", "Dee", "Eli", "Fay")
    for bid, tab in enumerate(tabs):
        tab.edit(bid=bid)
    answers = at_once(*(tab.send for tab in tabs))
    assert [answer.status_code for answer in answers] == [200] * 6
    assert len(worker.queue) == 1
    worker.run_all()
    assert played(match) == [1]
    assert [tab.get("replays/1/").json()["played"]["bid"] for tab in tabs] == [0, 1, 2, 3, 4, 5]


def test_a_repeated_task_plays_nothing_more(start_match, worker):
    match, ann, ben = start_match("Ann", "Ben")
    ann.send()
    ben.send()
    task = worker.queue.popleft()
    worker.do(task)
    ann.refresh().send()
    ben.refresh().send()
    worker.do(task)
    assert played(match) == [1]


def test_two_workers_that_both_computed_a_step_store_it_once(start_match, worker, monkeypatch):
    match, ann = start_match("Ann", "easy")
    ann.send()

    def overtaken(job, *args):
        monkeypatch.setattr(pool, "run", lambda job, *args: job(*args))
        worker.do(task)
        return job(*args)

    for _ in ("the bot's move", "the step"):
        task = worker.queue.popleft()
        monkeypatch.setattr(pool, "run", overtaken)
        worker.do(task)
        assert len(worker.queue) == 1
    assert played(match) == [1]


def test_workers_in_threads_store_a_step_once(start_match, worker):
    match, ann, ben = start_match("Ann", "Ben")
    ann.send()
    ben.send()
    at_once(*[partial(worker.do, worker.queue[0])] * 4)
    assert played(match) == [1]


def test_the_database_itself_refuses_a_second_copy_of_a_step(start_match):
    match, _ = start_match("Ann", "easy")
    with pytest.raises(IntegrityError):
        Step.objects.create(match=match, number=0, state=b"")


def test_a_double_click_gives_one_turn(start_match, worker, log_in):
    match, ann = start_match("Ann", "easy")
    worker.run_all()
    answers = at_once(ann.send, Tab(log_in("Ann"), ann.url).send)
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    worker.run_all()
    assert played(match) == [1]


def test_a_tab_left_on_an_old_turn_cannot_send_the_new_one(start_match, worker, log_in):
    match, ann = start_match("Ann", "easy")
    stale = Tab(log_in("Ann"), ann.url)
    ann.send()
    worker.run_all()
    assert "meant for turn 1, but the match is at turn 2" in refusal_of(stale.send())
    assert "Turn 2 of 3" in stale.text
    worker.run_all()
    assert played(match) == [1]


def test_a_take_back_racing_the_last_send_either_holds_or_is_refused(start_match, worker):
    _, ann, ben = start_match("Ann", "Ben", turns=12)

    def send_and_resolve():
        ben.send()
        worker.run_all()

    for step in range(1, 13):
        ann.refresh().edit(bid=1)
        ann.send()
        ben.refresh()
        answer, _ = at_once(ann.take_back, send_and_resolve)
        expected = 1
        if answer.status_code == 200:
            assert ann.refresh().step == step
            expected = 2
            ann.edit(bid=expected)
            ann.send()
            worker.run_all()
        assert ann.get(f"replays/{step}/").json()["played"]["bid"] == expected


def test_of_two_simultaneous_edits_the_acknowledged_one_is_kept(start_match, log_in):
    _, ann, _ = start_match("Ann", "Ben")
    other = Tab(log_in("Ann"), ann.url)
    answers = at_once(partial(ann.edit, bid=1), partial(other.edit, bid=2))
    bid_by_status = {answer.status_code: bid for bid, answer in enumerate(answers, 1)}
    assert set(bid_by_status) == {200, 409}
    assert ann.get("scene/").json()["draft"]["bid"] == bid_by_status[200]
