"""Which of an account's devices a browser is. A cookie says, since a log-in renews the session."""

from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.accounts.models import User
from game.devices.services import devices


def this_device(request: HttpRequest) -> UUID | None:
    with suppress(ValueError):
        return UUID(request.COOKIES.get(_name(), ""))
    return None


def remember(response: HttpResponse, device_id: UUID) -> None:
    response.set_cookie(
        _name(),
        str(device_id),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def forget_this_device(request: HttpRequest, user: User | None, **signal: object) -> None:
    if user and (device_id := this_device(request)):
        devices.remove(user, device_id)


def _name() -> str:
    return settings.SESSION_COOKIE_NAME.replace("sessionid", "device")
