"""Lets a visitor act without signing up."""

from uuid import UUID

from allauth.account.adapter import get_adapter
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.crypto import salted_hmac

from game.accounts import limits, services
from game.accounts.models import User


def account_or_new_guest(request: HttpRequest) -> User:
    if request.user.is_authenticated:
        return request.user
    limits.spend(request, "new_guest")
    # Both halves of a double click carry the same CSRF secret, and logging in replaces it.
    get_token(request)
    key = salted_hmac("arrival", request.META["CSRF_COOKIE"], algorithm="sha256").hexdigest()
    guest = services.admit_guest(UUID(key[:32]))
    get_adapter().login(request, guest)
    return guest
