"""Who may use a match's route. The seat comes from the session, and never from the request."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from game.matches import selectors
from game.matches.selectors import Visit

View = Callable[..., HttpResponse]


def visiting(view: View) -> View:
    @wraps(view)
    def with_visit(request: HttpRequest, match_id: UUID, **route: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            raise PermissionDenied
        visit = selectors.visit_of(request.user, match_id)
        if visit is None and selectors.lost_a_seat(request.user, match_id):
            return render(request, "matches/seat_lost.html", status=HTTPStatus.NOT_FOUND)
        if visit is None:
            raise Http404
        return view(request, visit, **route)

    return with_visit


def seated(view: View) -> View:
    @visiting
    @wraps(view)
    def with_seat(request: HttpRequest, visit: Visit, **route: Any) -> HttpResponse:
        if visit.seat is None:
            raise Http404
        return view(request, visit.seat, **route)

    return with_seat
