"""Keeps a session, which is all that a guest has, from running out in use or going astray.

Sites on other ports of a host share its cookies, so each site's has a name of its own. The name
follows the secret key and the database's address, and a session under any other site's name, or
under plain `sessionid`, is taken up if it is this site's. No other name is ever written or deleted.
"""

from collections.abc import Callable, Mapping

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

Handler = Callable[[HttpRequest], HttpResponse]

PREFIX = "sessionid"
RENEWED_ON = "renewed_on"


def without_garbled(cookies: Mapping[str, str]) -> dict[str, str]:
    """PostgreSQL would fail on a key with a null character, which a cookie can spell."""
    return {
        name: value
        for name, value in cookies.items()
        if value.isalnum() or not name.startswith(PREFIX)
    }


def strays(cookies: Mapping[str, str]) -> list[str]:
    """The keys that may be this site's, in a browser that has none under the site's own name."""
    if settings.SESSION_COOKIE_NAME in cookies:
        return []
    return [key for name, key in cookies.items() if name.startswith(PREFIX)]


def own_among(keys: list[str]) -> dict[str, str]:
    """The cookie to add for whichever of them is this site's, if any is."""
    live = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    key = live.order_by("-expire_date").values_list("pk", flat=True).first()
    return {settings.SESSION_COOKIE_NAME: key} if key else {}


def take_up_session(get_response: Handler) -> Handler:
    """Goes before Django's session middleware."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.COOKIES = without_garbled(request.COOKIES)
        if keys := strays(request.COOKIES):
            request.COOKIES |= own_among(keys)
        return get_response(request)

    return middleware


def note_renewal(request: HttpRequest, **signal: object) -> None:
    request.session[RENEWED_ON] = _today()


def _today() -> str:
    return timezone.now().date().isoformat()


def renew_session(get_response: Handler) -> Handler:
    """Goes after Django's, which then stores the session and sends its cookie, for a year more."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session = request.session
        taken_up = f"{settings.SESSION_COOKIE_NAME}=" not in request.headers.get("Cookie", "")
        if SESSION_KEY in session and (taken_up or session.get(RENEWED_ON) != _today()):
            note_renewal(request)
        return response

    return middleware
