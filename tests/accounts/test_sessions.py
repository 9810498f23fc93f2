from datetime import timedelta

import pytest
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from game.accounts.sessions import SessionStore

SETTINGS = "/accounts/settings/"


def test_a_session_stored_by_djangos_own_engine_still_opens(platform):
    earlier = db.SessionStore()
    earlier["name"] = "Ann"
    earlier.create()
    assert SessionStore(earlier.session_key).load() == {"name": "Ann"}


def test_an_expired_session_logs_nobody_in(log_in):
    ann = log_in("Ann")
    assert ann.get(SETTINGS).status_code == 200
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert ann.get(SETTINGS).status_code == 302


def test_a_made_up_key_is_never_adopted(platform):
    session = SessionStore("chosenbythevisitor")
    session["name"] = "Ann"
    session.save()
    assert Session.objects.get().pk != "chosenbythevisitor"


@pytest.mark.parametrize(
    "key", ["x" * 500, r'"with a \000 in it"', "ключ".encode().decode("latin-1")]
)
def test_a_garbled_cookie_is_a_visitor_who_is_not_logged_in(platform, key):
    assert Client().get(SETTINGS, HTTP_COOKIE=f"sessionid={key}").status_code == 302
