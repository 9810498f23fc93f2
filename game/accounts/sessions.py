"""Django's sessions in the database, read with a prepared query."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import CharField, DateTimeField
from django.utils import timezone

from game.prepared import Blank, Prepared

_UNEXPIRED = Prepared(
    Session.objects.filter(pk=Blank("key", CharField), expire_date__gt=Blank("now", DateTimeField))
)


# The class's name salts every stored session's signature, so it must stay Django's.
class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        session = _UNEXPIRED.first(key=self.session_key, now=timezone.now())
        if session is None:
            self._session_key = None
        return session

    def _validate_session_key(self, key: str | None) -> bool:
        """PostgreSQL would fail on a null character, which a cookie can spell."""
        return bool(key and key.isalnum() and super()._validate_session_key(key))  # type: ignore[misc]
