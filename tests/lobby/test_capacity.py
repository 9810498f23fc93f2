"""An account's running matches are limited, whichever way it gets a seat."""

import pytest

from game.accounts import tokens
from game.matches.models import Match
from tests.lobby.tables import act, open_table
from tests.players import at_once, text_of

FULL = "You play in 2 running matches, which is the limit. Finish or resign one first."


@pytest.fixture(autouse=True)
def two_at_most(monkeypatch):
    monkeypatch.setattr("game.matches.services.capacity.MOST_RUNNING_MATCHES", 2)


def test_every_way_to_a_seat_is_refused_at_the_limit_and_resigning_makes_room(
    ann, log_in, start_match
):
    ben = log_in("Ben")
    over, tab = start_match("Ann", "easy")
    tab.post("resign/")
    own, joined, free = open_table(ann), open_table(ben), open_table(ben)
    act(ann, own, "add-bot", seat=1, level="easy")
    act(ann, joined, "join")
    start_match("Ann", "easy")
    _, tab = start_match("Ann", "easy")

    rematch = f"/tables/rematch/{over.pk}/"
    for path in (
        "/play/",
        "/campaign/kisarra/first-light/",
        "/tables/new/",
        f"{own}start/",
        f"{free}join/",
        rematch,
    ):
        assert FULL in text_of(ann.post(path, {"seats": 2}, follow=True)), path
    assert "Ann plays in 2 running matches" in act(ben, joined, "start")
    bearer = {"Authorization": f"Bearer {tokens.issue(ann.user, 'bot')}"}
    for path in ("/tables", f"{own}start", f"{free}join"):
        answer = ann.post(f"/api/v1{path}", {"game": "flanks"}, "application/json", headers=bearer)
        assert (answer.status_code, answer.json()["cause"]) == (409, FULL), path
    assert Match.objects.count() == 3

    tab.post("resign/")
    assert ben.post(f"{joined}start/").url.startswith("/matches/")


def test_two_requests_at_once_do_not_share_the_last_place(log_in):
    browsers = [log_in("Ann") for _ in range(4)]

    at_once(*(lambda browser=browser: browser.post("/play/") for browser in browsers))

    assert Match.objects.count() == 2
