"""A mission on the site, from its first click to its medals."""

import re

import pytest
from django.contrib.auth.hashers import make_password
from django.test import Client

from game.accounts.models import User
from game.matches.models import Match
from game.privacy.selectors import export_of
from game.progression.selectors import balance_of, ledger_of
from tests.players import Tab, at_once, text_of

FIRST = "/campaign/sealed_bids/first-bid/"


def play(client, worker, *bids, url=FIRST):
    tab = Tab(client, client.post(url).url)
    worker.run_all()
    for bid in bids:
        tab.refresh().edit(bid=bid)
        tab.send()
        worker.run_all()
    return tab.refresh()


def medal_of(tab):
    return re.search(r'class="award award-(\d)', tab.text)[1]


def test_a_visitor_starts_one_attempt_in_a_click_or_a_double_click(platform):
    client = Client()
    for page in ("/", "/games/", "/campaign/"):
        assert f'action="{FIRST}"' in text_of(client.get(page))
    urls = {client.post(FIRST).url for _ in range(2)}
    match = Match.objects.get()
    assert urls == {match.get_absolute_url()}
    assert match.seats.get(number=0).user.is_guest
    assert client.post("/campaign/sealed_bids/no-such/").status_code == 404


def test_two_requests_at_once_start_one_attempt(log_in):
    one, other = log_in("Ann"), log_in("Ann")
    answers = at_once(lambda: one.post(FIRST), lambda: other.post(FIRST))
    assert {answer.url for answer in answers} == {Match.objects.get().get_absolute_url()}


def test_the_hint_follows_the_draft_and_the_goal_its_count(log_in, worker):
    ann = play(log_in("Ann"), worker)
    assert "Make a bid." in ann.text
    ann.edit(bid=4)
    assert "Now send it." in ann.text
    ann.send()
    worker.run_all()
    assert "<b>4/10</b>" in ann.refresh().text
    assert "3 turns left" in ann.text


@pytest.mark.parametrize(
    ("bids", "medal", "qubits"),
    [((9, 9), "3", 4), ((5, 5), "2", 3), ((4, 4, 4), "1", 2), ((0, 0, 0, 9), "0", 0)],
)
def test_the_goals_end_the_match_and_the_bonuses_set_the_medal(log_in, worker, bids, medal, qubits):
    client = log_in("Ann")
    assert medal_of(play(client, worker, *bids)) == medal
    assert [seat.rank for seat in Match.objects.get().seats.all()] == ([1, 2] if qubits else [2, 1])
    assert balance_of(client.user) == qubits


def test_each_medal_pays_once_however_often_it_is_won_or_its_tasks_are_run(log_in, worker):
    client = log_in("Ann")
    play(client, worker, 4, 4, 4)
    ann = play(client, worker, 9)
    ann.edit(bid=9)
    ann.send()
    worker.queue.extend(list(worker.queue))
    worker.run_all()
    worker.sweep()
    worker.run_all()
    assert "Your best yet" in ann.refresh().text
    play(client, worker, 9, 9)
    assert [entry.amount for entry in ledger_of(client.user).reverse()] == [2, 1, 1]


def test_a_guests_medals_follow_them_and_none_is_paid_twice(log_in, worker):
    ann = log_in("Ann", password=make_password("a long password", hasher="md5"))
    play(ann, worker, 4, 4, 4)
    guest = Client()
    play(guest, worker, 9, 9)
    guest.post("/accounts/login/", {"login": "Ann", "password": "a long password"})
    assert not User.objects.filter(is_guest=True).exists()
    assert balance_of(ann.user) == 4
    assert "Gold medal" in text_of(ann.get("/campaign/"))
    play(ann, worker, 9, 9)
    assert balance_of(ann.user) == 4


def test_starting_again_ends_the_attempt_once(log_in, worker):
    client = log_in("Ann")
    old = play(client, worker, 1)
    first = Match.objects.get()
    assert f'name="give_up" value="{first.pk}"' in old.text
    urls = {client.post(FIRST, {"give_up": first.pk}).url for _ in range(2)}
    assert urls == {Match.objects.get(status="running").get_absolute_url()}
    assert medal_of(old.refresh()) == "0"


def test_nobody_ends_a_strangers_attempt(log_in, worker):
    play(log_in("Ann"), worker)
    log_in("Ben").post(FIRST, {"give_up": Match.objects.get().pk})
    assert Match.objects.filter(status="running").count() == 2


def test_a_win_leads_to_the_next_mission(log_in, worker):
    client = log_in("Ann")
    assert "Next: Second bid" in play(client, worker, 9, 9).text
    assert "<h2>Second bid</h2>" in text_of(client.get("/"))
    second = play(client, worker, 2, 2, 2, url="/campaign/sealed_bids/second-bid/")
    assert medal_of(second) == "1"


def test_a_sequential_mission_ends_in_the_middle_of_a_turn(sequential, log_in, worker):
    client = log_in("Ann")
    ann = Tab(client, client.post(FIRST).url)
    ann.act(bid=9)
    ann.act(bid=1)
    assert medal_of(ann) == "3"


def test_the_data_download_has_attempts_and_awards(log_in, worker):
    client = log_in("Ann")
    play(client, worker, 4, 4, 4)
    data = export_of(client.user)
    [attempt], [award] = data["matches"]["missions"], data["progression"]["awards"]
    assert (attempt["key"], attempt["medal"], attempt["turns"]) == ("sealed_bids/first-bid", 1, 3)
    assert award["for"] == "Bronze medal in First bid."
