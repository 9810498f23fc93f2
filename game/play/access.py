"""Who may use a match's route. The seat comes from the session, and never from the request."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from game.accounts.models import User
from game.matches import selectors

View = Callable[..., HttpResponse]


def visiting(view: View) -> View:
    @wraps(view)
    def with_visit(request: HttpRequest, match_id: UUID, **route: Any) -> HttpResponse:
        visit = selectors.visit_of(_account(request), match_id)
        return view(request, visit, **route) if visit else _shut_out(request, match_id)

    return with_visit


def playing(view: View) -> View:
    """As `visiting`, for those with a seat, which the view gets too."""

    @visiting
    @wraps(view)
    def with_seat(request: HttpRequest, visit: selectors.Visit, **route: Any) -> HttpResponse:
        if visit.seat is None:
            return _shut_out(request, visit.match.pk)
        return view(request, visit, visit.seat, **route)

    return with_seat


def seated(view: View) -> View:
    return playing(wraps(view)(lambda request, _, seat, **route: view(request, seat, **route)))


def _account(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user


def _shut_out(request: HttpRequest, match_id: UUID) -> HttpResponse:
    if not selectors.lost_a_seat(_account(request), match_id):
        raise Http404
    return render(request, "play/seat_lost.html", status=HTTPStatus.NOT_FOUND)
