"""A forecast of one seat's draft, played by a worker."""

import pytest
from django.db.models import F

from game.matches import queueing, selectors
from game.matches.models import Match, Orders, Rehearsal, Step
from game.matches.services import starting
from kisarra_site.celery import app
from tests.players import Tab, refusal_of, text_of
from tests.sealed_bids import ruleset as sealed_bids


@pytest.fixture
def ann(start_match):
    return start_match("Ann", "Ben")[1]


def forecast(tab, worker):
    place = tab.rehearse()["Location"]
    worker.run_all()
    return tab.client.get(place)


def stored_rows():
    return [list(model.objects.order_by("pk").values()) for model in (Match, Orders, Step)]


def test_a_worker_plays_the_draft_and_nothing_changes(ann, worker):
    ann.edit(bid=5)
    before = stored_rows()
    place = ann.rehearse()["Location"]
    assert ann.client.get(place).status_code == 202
    worker.run_all()
    [report] = ann.client.get(place).json()
    assert report["played"]["bid"] == 5
    assert [
        list(model.objects.order_by("pk").values()) for model in (Match, Orders, Step)
    ] == before


def test_sent_orders_can_be_rehearsed_but_not_those_of_an_old_tab(ann, worker):
    old = Tab(ann.client, ann.url)
    ann.edit(bid=5)
    ann.send()
    assert forecast(ann, worker).json()[0]["played"]["bid"] == 5
    refused = old.rehearse()
    assert "another tab" in refusal_of(refused)
    assert "Location" not in refused


def test_its_randomness_owes_nothing_to_the_seed(start_match, worker, monkeypatch):
    monkeypatch.setattr(starting.secrets, "randbits", lambda bits: 7)
    _, first = start_match("Ann", "easy")
    _, second = start_match("Ann", "easy")
    rolls = [forecast(tab, worker).json()[0]["roll"] for tab in (first, first, second)]
    first.send()
    worker.run_all()
    assert len({*rolls, first.get("replays/1/").json()["roll"]}) == 4


def test_only_the_seat_that_asked_reads_it(start_match, worker):
    _, ann, ben = start_match("Ann", "Ben")
    place = ann.rehearse()["Location"]
    worker.run_all()
    assert ann.client.get(place).status_code == 200
    assert ben.client.get(place).status_code == 409


def test_a_seat_keeps_one_rehearsal_and_its_turn_ends_that(start_match, worker):
    _, ann = start_match("Ann", "easy")
    older, newer = ann.rehearse()["Location"], ann.rehearse()["Location"]
    worker.run_all()
    assert Rehearsal.objects.count() == 1
    assert "a newer one" in text_of(ann.client.get(older))
    worker.sweep()
    assert ann.client.get(newer).status_code == 200
    ann.send()
    worker.run_all()
    worker.sweep()
    assert not Rehearsal.objects.exists()


def test_a_lost_task_ends_in_a_message_and_is_swept_away(ann, worker):
    place = ann.rehearse()["Location"]
    worker.queue.clear()
    Rehearsal.objects.update(asked_at=F("asked_at") - selectors.REHEARSAL_LIFE)
    answer = ann.client.get(place)
    assert answer.status_code == 409
    assert "took too long" in text_of(answer)
    worker.sweep()
    assert not Rehearsal.objects.exists()


def test_a_rehearsal_that_raises_says_so_and_the_match_goes_on(ann, worker):
    sealed_bids.faults.add("rehearse")
    answer = forecast(ann, worker)
    assert answer.status_code == 409
    assert text_of(answer) == "The rehearsal could not be played. Your orders are unchanged."
    assert Match.objects.get().status == Match.Status.RUNNING


def test_too_many_are_refused_in_plain_words(start_match, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"rehearse": {"user": "2/day"}}
    _, ann, ben = start_match("Ann", "Ben")
    answers = [ann.rehearse() for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert "Wait a minute" in refusal_of(answers[-1])
    assert ben.rehearse().status_code == 200
    assert ann.send().status_code == 200


def test_rehearsals_do_not_queue_with_turns():
    def queue_of(task):
        return app.amqp.router.route({}, task)["queue"].name

    assert queue_of(queueing.REHEARSE) == "rehearsals"
    assert (queue_of(queueing.RESOLVE_STEP), queue_of(queueing.MOVE_BOT)) == ("turns", "bots")


def test_kisarra_forecasts_the_turns_ahead(start_match, worker):
    _, ann, _ = start_match("Ann", "Ben", game="kisarra")
    assert [report["turn"] for report in forecast(ann, worker).json()] == [1, 2, 3]
