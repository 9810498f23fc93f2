"""A running match answers 404 here, exactly as one that does not exist."""

from uuid import UUID

from django.http import Http404, HttpRequest

from game.matches import selectors
from game.matches.models import Match


def finished(request: HttpRequest, key: UUID) -> Match:
    match = selectors.finished_match(key, request.user)
    if match is None:
        raise Http404
    return match


def own_seat(request: HttpRequest, match: Match) -> int | None:
    seat = selectors.seat_of(request.user, match.pk) if request.user.is_authenticated else None
    return seat.number if seat else None
