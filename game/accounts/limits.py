"""The site's own rate limits, kept beside allauth's in ACCOUNT_RATE_LIMITS."""

from allauth.core import ratelimit
from allauth.core.exceptions import ImmediateHttpResponse
from django.http import HttpRequest


def spend(request: HttpRequest, action: str) -> None:
    """Counts one use. Past the limit, the request ends here with the 429 page."""
    if refusal := ratelimit.consume_or_429(request, action=action):
        raise ImmediateHttpResponse(refusal)


def allows(request: HttpRequest, action: str) -> bool:
    """Counts one use, for a caller that words its own refusal."""
    return bool(ratelimit.consume(request, action=action))
