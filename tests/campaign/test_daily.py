"""The daily challenge."""

import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.contrib.auth.hashers import make_password
from django.test import Client

from game import games
from game.campaign import selectors
from game.campaign.models import Challenge
from game.matches.models import Match
from game.privacy.services import erase
from tests.players import Tab, text_of

START = "/daily/2030-05-10/start/"


@pytest.fixture(autouse=True)
def clock(platform, monkeypatch):
    monkeypatch.setattr(games, "GAMES", {"sealed_bids": "tests.sealed_bids"})
    with time_machine.travel(datetime(2030, 5, 10, 12, tzinfo=UTC)) as traveller:
        yield traveller


def finish(tab, worker, bid):
    tab.edit(bid=bid)
    tab.send()
    worker.run_all()
    return tab.refresh()


def play(client, worker, bid, url=START):
    return finish(Tab(client, client.post(url).url), worker, bid)


def scoreboard(day="2030-05-10"):
    page = text_of(Client().get(f"/daily/{day}/"))
    row = r"<td>(\d+)</td>\s*<th.*?<bdi>(.*?)</bdi>.*?</svg>\s*</td>\s*<td>(-?\d+)</td>"
    return re.findall(row, page, re.DOTALL)


def test_everybody_has_the_same_seed_which_the_date_does_not_give(log_in):
    for name in ("Ann", "Ben"):
        log_in(name).post(START)
    [seed] = set(Match.objects.values_list("seed", flat=True))
    assert str(seed) not in text_of(log_in("Ann").get("/daily/"))
    Challenge.objects.all().delete()
    log_in("Cy").post(START)
    assert Match.objects.exclude(seed=seed).count() == 1


def test_only_an_accounts_first_attempt_is_on_the_scoreboard(log_in, worker):
    for name, bid in (("Ann", 4), ("Ben", 6), ("Cy", 4), ("Ann", 9), ("Dee", 1)):
        play(log_in(name), worker, bid)
    play(Client(), worker, 9)
    places = [("1", "Ben", "4"), ("2", "Ann", "2"), ("2", "Cy", "2"), ("4", "Dee", "-1")]
    assert scoreboard() == places
    own = text_of(log_in("Cy").get("/daily/"))
    assert "Place 2" in own
    assert "Sealed bids: ★☆☆ Lead 2 · 1 turn http://testserver/daily/2030-05-10/" in own
    erase(log_in("Ben").user)
    assert scoreboard()[0] == ("1", "Ann", "2")


def test_giving_up_uses_the_attempt_that_counts(log_in, worker):
    ann = log_in("Ann")
    ann.post(START)
    finish(Tab(ann, ann.post(START, {"give_up": Match.objects.get().pk}).url), worker, 9)
    assert (scoreboard(), selectors.streak_of(ann.user)) == ([], 0)


def test_a_guest_who_logs_in_keeps_the_earlier_attempt(log_in, worker):
    guest = Client()
    play(guest, worker, 3)
    play(log_in("Ann", password=make_password("a long password", hasher="md5")), worker, 9)
    guest.post("/accounts/login/", {"login": "Ann", "password": "a long password"})
    assert scoreboard() == [("1", "Ann", "1")]


def test_a_replay_opens_once_you_have_finished_or_the_day_is_over(log_in, worker, clock):
    play(log_in("Ann"), worker, 5)
    watch = f"/watch/{Match.objects.get().watch_key}/"
    routes = ("", "all/", "all/scene/", "debrief/", "play/", "scenario.json")
    ben = log_in("Ben")
    begun = Tab(ben, ben.post(START).url)

    def refused(client):
        return {client.get(watch + route).status_code == 403 for route in routes}

    assert refused(ben) == refused(Client()) == {True}
    assert watch not in text_of(ben.get("/daily/"))
    assert "once you have finished" in text_of(ben.get(watch))
    finish(begun, worker, 1)
    assert (refused(ben), refused(Client())) == ({False}, {True})
    clock.shift(timedelta(hours=13))
    assert refused(Client()) == {False}


@pytest.mark.parametrize(("minutes", "counts"), [(20, True), (40, False)])
def test_an_attempt_may_end_a_little_after_midnight(log_in, worker, clock, minutes, counts):
    ann = log_in("Ann")
    begun = Tab(ann, ann.post(START).url)
    clock.shift(timedelta(hours=12, minutes=minutes))
    finish(begun, worker, 5)
    assert (bool(scoreboard()), selectors.streak_of(ann.user)) == (counts, counts)


def test_a_streak_needs_every_day_and_the_archive_is_only_practice(log_in, worker, clock):
    ann, streaks = log_in("Ann"), []
    for day, plays in ((10, True), (11, True), (12, False), (13, False)):
        if plays:
            play(ann, worker, 5, f"/daily/2030-05-{day}/start/")
        streaks.append(selectors.streak_of(ann.user))
        clock.shift(timedelta(days=1))
    assert streaks == [1, 2, 2, 0]
    play(ann, worker, 5, "/daily/2030-05-13/start/")
    assert (scoreboard("2030-05-13"), selectors.streak_of(ann.user)) == ([], 0)
    assert text_of(ann.get("/daily/archive/")).count("Lead 3 · 1 turn") == 2


@pytest.mark.parametrize("day", ["2030-05-11", "2020-01-01", "2030-02-31"])
def test_no_other_day_can_be_opened(log_in, day):
    assert log_in("Ann").get(f"/daily/{day}/").status_code == 404
    assert log_in("Ann").post(f"/daily/{day}/start/").status_code == 404
