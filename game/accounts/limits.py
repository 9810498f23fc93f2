"""The site's own rate limits, which the setting RATE_LIMITS gives for each action."""

from collections.abc import Callable
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from limits import parse
from limits.strategies import MovingWindowRateLimiter

from game.accounts.limit_storage import CacheStorage

# One household's share of IPv6.
HOUSEHOLD_BITS = 64

_limiter = MovingWindowRateLimiter(CacheStorage())


class TooOftenError(Exception):
    """`RefuseTooOften` answers it with the 429 page."""


def allows(request: HttpRequest, action: str) -> bool:
    """Counts one use, for a caller that words its own refusal."""
    return all(
        _limiter.hit(parse(rate), action, per, _WHO[per](request))
        for per, rate in settings.RATE_LIMITS[action].items()
    )


def spend(request: HttpRequest, action: str) -> None:
    """Counts one use. Past the limit, the request ends here with the 429 page."""
    if not allows(request, action):
        raise TooOftenError


class RefuseTooOften(MiddlewareMixin):
    # Synchronous like the rest, or Django would change threads around it.
    async_capable = False

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooOftenError):
            return render(request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
        return None


def _address(request: HttpRequest) -> str:
    address = ip_address(request.META["REMOTE_ADDR"])
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), HOUSEHOLD_BITS), strict=False))
    return str(address)


_WHO: dict[str, Callable[[HttpRequest], str]] = {
    "user": lambda request: str(request.user.pk),
    "address": _address,
}
