"""A debrief is worked out once, by a task that may be lost, repeated or fail."""

import dataclasses
import json
import re

import pytest
from django.test import Client

from game.accounts import tokens
from game.engine.analysis import Analyst
from game.engine.facts import Fact
from game.matches import pool
from game.replays import selectors
from game.replays.models import Debrief
from game.replays.services import debriefing
from tests.players import at_once, text_of
from tests.privacy.downloading import downloaded
from tests.sealed_bids import ruleset as sealed_bids

BIDS = [(3, 1), (1, 1), (0, 9), (1, 1), (2, 0)]


@pytest.fixture
def played(start_match, worker):
    """Sealed bids has no analyst. The errands that its end queued have not run."""

    def play(bids=BIDS, turns=None):
        match, *tabs = start_match("Ann", "Ben", turns=turns or len(bids))
        for turn in bids:
            for tab, bid in zip(tabs, turn, strict=True):
                tab.refresh().edit(bid=bid)
                tab.send()
            while worker.queue:
                worker.run_next()
        return match, f"/watch/{match.watch_key}/debrief/", *tabs

    return play


def conclusions():
    return selectors.conclusions_in(Debrief.objects.get())


def words(response):
    return " ".join(re.sub("<[^>]*>", "", text_of(response)).split())


def test_a_game_with_no_analyst_is_debriefed_by_its_scores(played, worker):
    match, url, ann, _ = played()
    assert f'href="{url}"' in ann.refresh().text
    assert "Going through the match" in words(ann.client.get(url))
    worker.run_all()

    values = [reading.values for reading in conclusions().readings]
    assert values == [[0, 0], [3, 1], [4, 2], [4, 11], [5, 12], [7, 12]]
    page = ann.client.get(url)
    for said in ("How Ben won", "Ben took the lead, 11 to 4.", "Ben's lead shrank from 7 to 5."):
        assert said in words(page)
    assert "Advice for you" in words(page)
    assert "Advice for Ann" in words(Client().get(url))
    assert "Advice for Ben" in words(ann.client.get(url, {"seat": 1}))
    links = re.findall(r'class="button" href="/watch/[\w-]+/\?at=([1-9])"', text_of(page))
    assert links == ["1", "3", "5"]
    replay = Client().get(f"/watch/{match.watch_key}/?at=3")
    assert replay.url.endswith("/all/?at=3")
    marks = text_of(Client().get(f"/watch/{match.watch_key}/turning-points/"))
    assert re.findall(r'data-step="(\d)"', marks) == links


def test_reading_in_parts_twice_over_gives_the_same_debrief_once(played, worker, monkeypatch):
    match, url, *_ = played()
    worker.run_all()
    whole = conclusions()
    monkeypatch.setattr(debriefing, "STORED_BYTES_A_TASK", 1)
    debriefing.start_again(Debrief.objects.all())
    worker.do(worker.errands.popleft())
    assert (Debrief.objects.get().steps_read, conclusions()) == (1, None)

    at_once(*[lambda: debriefing.work_out(match.pk)] * 2)
    worker.errands.clear()
    worker.sweep()
    worker.run_all()

    assert conclusions() == whole
    monkeypatch.setattr(pool, "run", None)
    debriefing.work_out(match.pk)
    Client().get(url)
    debriefing.queue_due()
    assert (conclusions(), list(worker.errands)) == (whole, [])


def test_a_match_from_before_debriefs_gets_one_when_first_asked(played, worker):
    _, url, *_ = played()
    Debrief.objects.all().delete()
    worker.errands.clear()
    debriefing.queue_due()
    assert not worker.errands
    Client().get(url)
    worker.run_all()
    assert "took the lead" in words(Client().get(url))


def test_an_analyst_that_fails_gives_way_to_the_scores(played, worker, monkeypatch):
    def too_slow(*arguments):
        raise pool.TooSlowError

    analyst = Analyst(
        measure=lambda _: Fact("x"), lead=lambda _: [0, 0], study=too_slow, advise=list
    )
    monkeypatch.setattr(
        sealed_bids, "RULESET", dataclasses.replace(sealed_bids.RULESET, analyst=analyst)
    )
    played()
    worker.run_all()
    assert Debrief.objects.get().general
    assert conclusions().readings[-1].values == [7, 12]


def test_a_debrief_that_cannot_be_made_says_so_until_an_admin_tries_again(played, worker, log_in):
    match, url, *_ = played()
    state = match.steps.get(number=2).state
    match.steps.filter(number=2).update(state=b"")
    worker.errands.clear()
    debriefing.queue_due()
    worker.run_all()
    assert "could not be worked out" in words(Client().get(url))

    match.steps.filter(number=2).update(state=state)
    action = {"action": "start_again", "_selected_action": match.pk}
    log_in("Root", is_staff=True, is_superuser=True).post("/admin/replays/debrief/", action)
    worker.run_all()
    assert "took the lead" in words(Client().get(url))


@pytest.mark.parametrize(("bid", "told"), [(8, True), (7, False)])
def test_whoever_resigns_a_close_match_is_told_how_close(played, worker, bid, told):
    _, url, ann, _ = played([(bid, 9)], turns=9)
    ann.post("resign/")
    worker.run_all()
    said = f"The resignation came at {bid} to 9."
    assert (said in words(ann.client.get(url))) == told
    [exported] = json.loads(downloaded(ann.client, worker))["debriefs"]
    assert exported["advice"] == [said] * told
    assert conclusions().advice[1] == []


def test_a_match_that_ends_before_its_first_step_has_a_debrief(played, worker):
    _, url, ann, _ = played([], turns=9)
    assert Client().get(url).status_code == 404
    ann.post("resign/")
    worker.run_all()
    assert "before anything could turn it" in words(Client().get(url))


def test_the_api_gives_the_debrief_once_it_is_ready(played, worker):
    match, _, ann, _ = played()
    headers = {"Authorization": f"Bearer {tokens.issue(ann.client.user, 'Test')}"}
    url = f"/api/v1/matches/{match.pk}/debrief"
    assert Client().get(url, headers=headers).status_code == 202
    worker.run_all()
    assert Client().get(url, headers=headers).json()["turning_points"][1] == {
        "step": 3,
        "since": 2,
        "period": "Step 3",
        "text": "Ben took the lead, 11 to 4.",
    }
