from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone

from game.accounts.models import User
from game.matches.models import Match
from tests.players import at_once, text_of

pytestmark = pytest.mark.usefixtures("platform")


def same_browser(client):
    twin = Client()
    twin.cookies["csrftoken"] = client.cookies["csrftoken"].value
    return twin


def test_one_click_seats_a_guest_against_a_normal_bot(client):
    assert client.get("/play/").status_code == 405
    page = text_of(client.post("/play/", follow=True))
    assert "Turn 1 of 3" in page
    assert "Normal bot" in page
    assert Match.objects.get().seats.get(number=0).user.is_guest


def test_a_double_click_makes_one_guest_and_one_match(client):
    client.get("/")
    halves, form = [same_browser(client), same_browser(client)], {"ticket": uuid4()}
    answers = at_once(*(partial(half.post, "/play/", form) for half in halves))
    assert (User.objects.count(), Match.objects.count()) == (1, 1)
    for half, answer in zip(halves, answers, strict=True):
        assert half.get(answer.url).status_code == 200


def test_an_old_cookie_does_not_lead_back_into_a_guest(client):
    client.get("/")
    later = same_browser(client)
    match = client.post("/play/").url
    User.objects.update(date_joined=timezone.now() - timedelta(minutes=1))
    later.post("/play/")
    assert later.get(match).status_code == 404


def test_a_ticket_is_no_way_into_anothers_match(client):
    form = {"ticket": uuid4()}
    assert client.post("/play/", form).url != Client().post("/play/", form).url


def test_new_guests_and_matches_are_rate_limited(settings, client):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {
        "new_guest": {"address": "2/hour"},
        "play_now": {"user": "2/hour"},
    }
    assert [client.post("/play/").status_code for _ in range(3)] == [302, 302, 429]
    assert Client().post("/play/").status_code == 302
    refused = Client().post("/play/")
    assert refused.status_code == 429
    assert "Wait a minute" in text_of(refused)
    assert (User.objects.count(), Match.objects.count()) == (2, 3)
