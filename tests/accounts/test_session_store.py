"""The site's quicker reading of sessions agrees with Django's own."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from game.accounts.sessions import SessionStore


def test_a_session_that_django_stored_is_read_until_it_expires(platform):
    stored = db.SessionStore()
    stored["seat"] = 3
    stored.create()
    assert SessionStore(stored.session_key)["seat"] == 3

    Session.objects.update(expire_date=timezone.now())
    expired = SessionStore(stored.session_key)
    assert (dict(expired.items()), expired.session_key) == ({}, None)
