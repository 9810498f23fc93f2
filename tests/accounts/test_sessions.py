from datetime import timedelta

import pytest
import time_machine
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core import signing
from django.test import Client
from django.utils import timezone

from tests.realtime.test_sockets import is_let_in

SETTINGS = "/accounts/settings/"


def test_a_session_stored_by_an_earlier_release_still_opens(platform, client):
    data = signing.dumps({"name": "Ann"}, salt="django.contrib.sessions.SessionStore")
    tomorrow = timezone.now() + timedelta(days=1)
    Session.objects.create(pk="a" * 32, session_data=data, expire_date=tomorrow)
    client.cookies[settings.SESSION_COOKIE_NAME] = "a" * 32
    assert client.session.load() == {"name": "Ann"}


def test_an_expired_session_logs_nobody_in(log_in):
    ann = log_in("Ann")
    assert ann.get(SETTINGS).status_code == 200
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert ann.get(SETTINGS).status_code == 302


@pytest.mark.parametrize(
    "key", ["x" * 500, r'"with a \000 in it"', "ключ".encode().decode("latin-1")]
)
@pytest.mark.parametrize("name", ["sessionid", settings.SESSION_COOKIE_NAME], ids=len)
def test_a_garbled_cookie_is_a_visitor_who_is_not_logged_in(platform, name, key):
    assert Client().get(SETTINGS, HTTP_COOKIE=f"{name}={key}").status_code == 302


@pytest.fixture
def guest(platform, client):
    client.match = client.post("/play/").url
    return client


@pytest.mark.parametrize("name", ["sessionid", "sessionid_0fa0ther"])
def test_another_sites_cookie_is_left_alone(platform, client, name):
    client.cookies[name] = "a" * 32
    for response in (client.get("/"), client.post("/play/"), client.post("/accounts/logout/")):
        assert name not in response.cookies


@pytest.mark.parametrize("name", ["sessionid", "sessionid_0ldp1ace"])
def test_a_session_from_before_an_upgrade_or_a_move_is_taken_up(guest, name):
    key = guest.cookies.pop(settings.SESSION_COOKIE_NAME).value
    guest.cookies["sessionid_0fa0ther"], guest.cookies[name] = "a" * 32, key
    assert is_let_in(f"/ws{guest.match}", guest)
    assert guest.get(guest.match).cookies[settings.SESSION_COOKIE_NAME].value == key
    del guest.cookies[name]
    assert guest.get(guest.match).status_code == 200


def test_a_log_out_ends_a_session_under_its_old_name_too(log_in):
    ann = log_in("Ann")
    ann.cookies["sessionid"] = ann.cookies.pop(settings.SESSION_COOKIE_NAME).value
    ann.post("/accounts/logout/")
    ann.cookies.pop(settings.SESSION_COOKIE_NAME, None)
    assert ann.get(SETTINGS).status_code == 302


def test_a_session_in_use_never_runs_out_and_is_renewed_once_a_day(guest):
    start = timezone.now()
    for days in (300, 600, 900):
        with time_machine.travel(start + timedelta(days=days), tick=False):
            first, second = guest.get(guest.match), guest.get(guest.match)
        assert first.status_code == 200
        assert first.cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 365 * 24 * 60 * 60
        assert settings.SESSION_COOKIE_NAME not in second.cookies
