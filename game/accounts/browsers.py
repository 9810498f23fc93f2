"""Remembers which accounts a browser has been logged in to, since logging out ends its session."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

ACCOUNTS_REMEMBERED = 10

Handler = Callable[[HttpRequest], HttpResponse]


def accounts_known(request: HttpRequest) -> list[int]:
    """Their ids, the latest last."""
    return [
        int(each) for each in (request.get_signed_cookie(_cookie(), "") or "").split("-") if each
    ]


def remember_accounts(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        # A log-out leaves no account on the request, and a log-in finds none there.
        before = request.user.pk
        response = get_response(request)
        if "Authorization" in request.headers and before is None:
            return response
        known = accounts_known(request)
        if fresh := {before, request.user.pk} - {None, *known}:
            response.set_signed_cookie(
                _cookie(),
                "-".join(map(str, [*known, *fresh][-ACCOUNTS_REMEMBERED:])),
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def _cookie() -> str:
    """Sites on other ports of this host share its cookies, so each has a name of its own."""
    return f"known_{salted_hmac('known', '', algorithm='sha256').hexdigest()[:8]}"
