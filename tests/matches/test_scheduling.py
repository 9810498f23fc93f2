"""Nobody waits for a heavy match, or for one account's many."""

from uuid import uuid4

import pytest
from django.utils import timezone

from game.matches import queueing
from game.matches.claims import claim
from game.matches.models import Match, Step
from game.matches.services import lines, rehearsals, storing, tending
from game.matches.services.moments import Moment
from kisarra_site import queues
from kisarra_site.celery import app
from tests.players import at_once


def queue_of(task):
    return app.amqp.router.route({}, task)["queue"].name


def queued(worker):
    return [(queue_of(name), args[0]) for name, args in worker.queue]


def steps(*matches):
    return [Match.objects.get(pk=match.pk).step for match in matches]


@pytest.fixture
def close_a_turn(start_match):
    def close(*names):
        match, *tabs = start_match(*names)
        for tab in tabs:
            tab.send()
        return match

    return close


def make_heavy(match):
    Step.objects.filter(match=match).update(computed_seconds=lines.HEAVY_CPU_SECONDS)


def test_every_task_has_a_thread_and_clocks_share_theirs_with_nothing(worker):
    routes = {name: queue_of(name) for name in app.tasks if not name.startswith("celery.")}
    assert set(routes.values()) <= set(queues.threads_for(queues.KINDS))
    assert [name for name in routes if routes[name] == "clocks"] == [queueing.TEND_CLOCKS]
    assert {name for name in routes if routes[name] == "turns"} == {
        queueing.RESOLVE_STEP,
        queueing.SKIP_TURN,
        queueing.SWEEP,
    }
    assert queue_of("privacy.build_download") == "downloads"


def test_an_accounts_many_turns_take_one_worker_and_go_behind_a_strangers(close_a_turn, worker):
    many = [close_a_turn("Ann", "Ben") for _ in range(3)]
    light = close_a_turn("Cy", "Di")
    in_hand = worker.queue.popleft()
    # The second worker goes through the rest of the queue meanwhile.
    worker.run_all()
    assert steps(*many, light) == [1, 1, 1, 2]
    worker.do(in_hand)
    assert queued(worker) == [("turns", str(many[1].pk))]
    worker.run_all()
    assert steps(*many) == [2, 2, 2]


def test_a_turn_does_not_wait_for_a_rivals_other_matches(close_a_turn, worker):
    close_a_turn("Ann", "Ben")
    worker.queue.clear()
    shared = close_a_turn("Ann", "Cy")
    worker.run_all()
    assert steps(shared) == [2]


def test_an_accounts_many_bots_take_one_worker(start_match, worker):
    many, _ = start_match("Ann", "easy", "easy", "easy")
    other, _ = start_match("Ben", "easy")
    in_hand = worker.queue.popleft()
    worker.run_all()
    moved = Match.objects.filter(seats__orders__sent_at__isnull=False)
    assert list(moved) == [other]
    worker.do(in_hand)
    worker.run_all()
    assert moved.filter(pk=many.pk).count() == 3


def test_a_heavy_turn_leaves_the_queue_to_light_ones_even_of_its_own_players(close_a_turn, worker):
    heavy, light = close_a_turn("Ann", "Ben"), close_a_turn("Ann", "Ben")
    make_heavy(heavy)
    worker.run_next()
    worker.run_next()
    assert steps(heavy, light) == [1, 2]
    assert queued(worker) == [("heavy_turns", str(heavy.pk))]
    worker.run_all()
    assert steps(heavy) == [2]


def test_a_match_that_starts_big_is_heavy_for_its_bots_too(start_match, worker, monkeypatch):
    match, _ = start_match("Ann", "easy")
    monkeypatch.setattr(lines, "HEAVY_STATE_BYTES", len(match.steps.get().state))
    worker.run_next()
    assert queued(worker) == [("heavy_turns", str(match.pk))]
    worker.run_all()
    assert match.seats.get(number=1).orders.get().sent_at


def test_a_heavy_rehearsal_has_a_queue_of_its_own(start_match, worker):
    match, *_ = start_match("Ann", "Ben", game="kisarra")
    rehearsals.ask(match.seats.get(number=0), Moment(1, 0), uuid4())
    make_heavy(match)
    rehearsals.ask(match.seats.get(number=1), Moment(1, 0), uuid4())
    assert [queue for queue, _ in queued(worker)] == ["rehearsals", "heavy_rehearsals"]


def test_a_job_in_hand_is_not_begun_again(close_a_turn, worker):
    match = close_a_turn("Ann", "Ben")
    with claim(queueing.RESOLVE_STEP, match.pk, 1):
        at_once(worker.run_all)
    assert steps(match) == [1]


def test_a_step_that_cannot_be_stored_holds_up_none_of_its_players_other_matches(
    close_a_turn, worker, monkeypatch
):
    broken, sound = close_a_turn("Ann", "Ben"), close_a_turn("Ann", "Ben")

    def store(match, *step):
        if match.pk == broken.pk:
            raise ValueError
        storing.store_step(match, *step)

    monkeypatch.setattr("game.matches.services.steps.store_step", store)
    worker.run_all()
    assert steps(broken, sound) == [1, 2]
    assert Match.objects.get(pk=broken.pk).has_failed


def test_of_deadlines_in_the_same_second_the_live_ones_go_first(start_match, worker):
    # Ann's slow match has waited longest, and must not head her line either.
    (slow, _), (other, _), (live, _) = (start_match(n, "easy") for n in ("Ann", "Ben", "Ann"))
    worker.run_all()
    for match in (slow, other, live):
        clock = {"kind": "live" if match is live else "correspondence", "seconds": 3600}
        Match.objects.filter(pk=match.pk).update(clock=clock, deadline=timezone.now())
    tending.tend()
    assert queued(worker)[0] == ("turns", str(live.pk))
    tasks = [(queueing.RESOLVE_STEP, str(match.pk)) for match in (slow, other, live)]
    assert [worker.priorities[task] for task in tasks] == [9, 9, None]
    worker.do(worker.queue.popleft())
    assert steps(slow, other, live) == [1, 1, 2]
    worker.run_all()
    assert steps(slow, other, live) == [2, 2, 2]
