"""Django's sessions and log-ins, read with less work. Anything unusual is left to Django."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from game.accounts.models import User
from game.accounts.written_queries import WrittenQuery

Handler = Callable[[HttpRequest], HttpResponse]

_SESSION = WrittenQuery(Session, "WHERE session_key = %s")
_USER = WrittenQuery(User, "WHERE id = %s")


class SessionStore(db.SessionStore):
    """The class's name salts what is stored, so it must stay the same as Django's."""

    def load(self) -> dict[str, Any]:
        row = _SESSION.first(self.session_key)
        if row is None or row.expire_date <= timezone.now():
            return super().load()
        return self.decode(row.session_data)


def find_the_account(get_response: Handler) -> Handler:
    """Goes after Django's authentication, which has not looked yet."""

    def middleware(request: HttpRequest) -> HttpResponse:
        session = request.session
        if session.get(BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS:
            user, signature = _USER.first(int(session[SESSION_KEY])), session.get(HASH_SESSION_KEY)
            if (
                user
                and user.is_active
                and constant_time_compare(signature or "", user.get_session_auth_hash())
            ):
                request.user = user
        return get_response(request)

    return middleware
