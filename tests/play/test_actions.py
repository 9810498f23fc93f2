"""Sequential games: a person's action is played at once, and a bot's whole turn in one task."""

from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.engine import codec
from game.headless.simulation import play_out
from game.matches import jobs, pool, selectors, signals
from game.matches.models import Match, Orders
from tests.players import at_once, refusal_of, text_of
from tests.sealed_bids import ruleset as sealed_bids

pytestmark = pytest.mark.usefixtures("sequential")


def latest_state(match):
    match.refresh_from_db()
    return codec.unpack(selectors.stored_state(match, match.step), sealed_bids.State)


def test_an_action_is_played_within_its_request_which_brings_the_fresh_stage(start_match, worker):
    match, ann, _ = start_match("Ann", "Bob")
    response = ann.post("act/?unit=chosen", bid=4, note="first-action")
    assert latest_state(match).totals == [4, 0]
    assert not worker.queue
    stage = text_of(response).partition('<template id="fresh-stage">')[2]
    assert "first-action" in stage
    assert "chosen" in stage


def test_a_turn_opens_only_when_the_move_passes_to_another_seat(start_match):
    match, ann, _ = start_match("Ann", "Bob")
    opened = []

    def note(match, **signal):
        opened.append(match.turn_step)

    signals.turn_opened.connect(note)
    ann.act(bid=1)
    ann.act(bid=1)
    assert opened == []
    assert "End turn" in ann.text
    ann.send()
    assert opened == [4]
    match.refresh_from_db()
    assert selectors.who_has_sent(match) == {1: False}


def test_a_refused_action_says_why_and_changes_nothing(start_match):
    match, ann, bob = start_match("Ann", "Bob")
    assert refusal_of(ann.act(bid=10)) == "bid: the highest bid is 9"
    assert refusal_of(bob.act(bid=1)) == "This turn does not wait for orders from you."
    assert "played at once" in refusal_of(ann.edit(bid=1))
    assert latest_state(match).totals == [0, 0]


def test_the_same_click_twice_at_once_is_played_once(start_match):
    match, ann, _ = start_match("Ann", "Bob")
    fields = {"step": 1, "revision": 0, "bid": 2}
    responses = at_once(*[lambda: ann.client.post(f"{ann.url}act/", fields)] * 2)
    assert sorted(response.status_code for response in responses) == [200, 409]
    assert latest_state(match).totals == [2, 0]


def test_bots_play_a_turn_per_task_and_as_they_do_with_no_database(start_match, worker):
    [match] = start_match("easy", "hard", turns=6)
    first, tasks = latest_state(match), 0
    while worker.queue:
        task = worker.queue.popleft()
        worker.do(task)
        worker.do(task)
        tasks += 1
    steps = list(play_out(sealed_bids.RULESET, first, ["easy", "hard"], match.seed))
    assert tasks == 6
    assert latest_state(match) == steps[-1].resolution.state
    assert match.is_over
    assert sorted(match.steps.values_list("number", flat=True)) == list(range(len(steps) + 1))
    assert Orders.objects.exclude(sent_at=None).count() == Orders.objects.count() == len(steps)


def test_a_long_bot_turn_costs_no_more_queries_than_a_short_one(start_match, worker, monkeypatch):
    endless = replace(sealed_bids.RULESET, bot=sealed_bids.bot)
    monkeypatch.setattr(sealed_bids, "RULESET", endless)
    counts = []
    for actions, rival in ((2, "Ann"), (30, "Ben")):
        monkeypatch.setattr(jobs, "MOST_ACTIONS_PER_JOB", actions)
        worker.queue.clear()
        match, _ = start_match("easy", rival)
        with CaptureQueriesContext(connection) as queries:
            worker.run_next()
        counts.append(len(queries))
        assert latest_state(match).totals == [actions, 0]
        assert list(worker.queue) == [("matches.move_bot", [str(match.pk), actions + 1, 0])]
    assert counts[0] == counts[1]


def test_an_action_that_the_rules_fail_on_is_kept_and_pauses_the_match(start_match, worker, caplog):
    match, ann, _ = start_match("Ann", "Bob")
    sealed_bids.faults.add("resolve")
    assert ann.act(bid=3).status_code == 200
    assert "step 1 is left to a worker" in caplog.text
    worker.run_all()
    match.refresh_from_db()
    assert match.is_paused
    sealed_bids.faults.clear()
    Match.objects.update(status=Match.Status.RUNNING)
    worker.sweep()
    worker.run_all()
    assert (latest_state(match).totals, match.turn_step) == ([3, 0], 1)


def test_an_action_that_is_too_slow_for_a_click_is_played_by_a_worker(
    start_match, worker, monkeypatch
):
    def too_slow(*job):
        raise pool.TooSlowError

    match, ann, _ = start_match("Ann", "Bob")
    monkeypatch.setattr(pool, "run_briefly", too_slow)
    assert (ann.act(bid=3).status_code, ann.step) == (200, 1)
    worker.run_all()
    assert latest_state(match).totals == [3, 0]
