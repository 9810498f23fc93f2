"""Who is asking."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from game.accounts.models import User


def visitor(request: HttpRequest) -> User | None:
    return request.user if request.user.is_authenticated else None


def account(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user
