"""A match's routes. The seat always comes from the session, and never from the request."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID, uuid4

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from game.accounts import limits
from game.boards import board_for
from game.boards.board import STAGE, Part
from game.engine.errors import OrdersError
from game.matches import presenters, responses, selectors
from game.matches.errors import ConflictError
from game.matches.forms import MomentForm
from game.matches.models import Seat
from game.matches.services import actions, orders, rehearsals
from game.rulesets import ruleset_for

View = Callable[..., HttpResponse]


def seated(view: View) -> View:
    @wraps(view)
    def with_seat(request: HttpRequest, match_id: UUID, **route: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            raise PermissionDenied
        seat = selectors.seat_of(request.user, match_id)
        if seat is None:
            raise Http404
        return view(request, seat, **route)

    return with_seat


@require_safe
@login_required
@ensure_csrf_cookie
@seated
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    # The shell is read before the draft: an old revision is refused, but a new one on an old
    # draft would be accepted.
    shell = presenters.shell_of(seat)
    return _part(request, seat, board_for(seat.match.game).page, shell=shell)


@require_safe
@seated
def status(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _status(request, seat)


@require_safe
@seated
def panel(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    part = board_for(seat.match.game).panels.get(name)
    if part is None:
        raise Http404
    return _part(request, seat, part)


@require_safe
@seated
def scene(request: HttpRequest, seat: Seat) -> HttpResponse:
    return responses.json(board_for(seat.match.game).scene(presenters.sitting_of(seat)))


@require_safe
@seated
def replay(request: HttpRequest, seat: Seat, step: int) -> HttpResponse:
    report = selectors.report_of(seat, step)
    if report is None:
        raise Http404
    return responses.json(board_for(seat.match.game).replay(report))


@require_POST
@seated
def draft(request: HttpRequest, seat: Seat) -> HttpResponse:
    if ruleset_for(seat.match.game).sequential:
        refusal = "In this game a move is played at once, and not drafted."
        return _status(request, seat, refusal, HTTPStatus.CONFLICT)
    return _act(request, seat, orders.edit_draft, _posted_edit(request, seat))


@require_POST
@seated
def act(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The stage, drawn for the query string, follows the status and saves the page a request."""
    response = _act(request, seat, actions.play, _posted_edit(request, seat))
    stage = board_for(seat.match.game).panels.get(STAGE)
    if stage and response.status_code == HTTPStatus.OK:
        response.write(b'<template id="fresh-stage">')
        response.write(_part(request, seat, stage).content + b"</template>")
    return response


@require_POST
@seated
def undo(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _act(request, seat, orders.undo)


@require_POST
@seated
def redo(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _act(request, seat, orders.redo)


@require_POST
@seated
def rehearse(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Its `Location` header says where the forecast will appear."""
    if not limits.allows(request, "rehearse"):
        refusal = "That is a lot of rehearsals in a short time. Wait a minute, then try again."
        return _status(request, seat, refusal, HTTPStatus.TOO_MANY_REQUESTS)
    rehearsal_id = uuid4()
    response = _act(request, seat, rehearsals.ask, rehearsal_id)
    if response.status_code == HTTPStatus.OK:
        response["Location"] = reverse("matches:forecast", args=[seat.match_id, rehearsal_id])
    return response


@require_safe
@seated
def forecast(request: HttpRequest, seat: Seat, rehearsal_id: UUID) -> HttpResponse:
    try:
        reports = selectors.forecast_of(seat, rehearsal_id)
    except ConflictError as error:
        return HttpResponse(str(error), "text/plain; charset=utf-8", HTTPStatus.CONFLICT)
    if reports is None:
        return HttpResponse(status=HTTPStatus.ACCEPTED)
    return responses.json([board_for(seat.match.game).replay(report) for report in reports])


@require_POST
@seated
def send(request: HttpRequest, seat: Seat) -> HttpResponse:
    sequential = ruleset_for(seat.match.game).sequential
    return _act(request, seat, actions.end_turn if sequential else orders.send)


@require_POST
@seated
def take_back(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _act(request, seat, orders.take_back)


def _posted_edit(request: HttpRequest, seat: Seat) -> Callable[[Any, Any], object]:
    return lambda view, current: board_for(seat.match.game).edit(view, current, request.POST)


def _act(
    request: HttpRequest, seat: Seat, service: Callable[..., None], *arguments: object
) -> HttpResponse:
    """Answers with the current status, whether the service agrees or refuses."""
    form = MomentForm(request.POST)
    if not form.is_valid():
        refusal = f"The request needs a whole number for {' and '.join(form.errors)}."
        return _status(request, seat, refusal, HTTPStatus.BAD_REQUEST)
    refusal, code = "", HTTPStatus.OK
    try:
        service(seat, form.cleaned_data["step"], form.cleaned_data["revision"], *arguments)
    except ConflictError as error:
        refusal, code = str(error), HTTPStatus.CONFLICT
    except OrdersError as error:
        refusal, code = str(error), HTTPStatus.UNPROCESSABLE_ENTITY
    seat.match.refresh_from_db()
    return _status(request, seat, refusal, code)


def _status(
    request: HttpRequest, seat: Seat, refusal: str = "", code: int = HTTPStatus.OK
) -> HttpResponse:
    context = {
        "shell": presenters.shell_of(seat),
        "urls": presenters.urls_of(seat),
        "refusal": refusal,
    }
    return render(request, "matches/status.html", context, status=code)


def _part(
    request: HttpRequest, seat: Seat, part: Part[Any, Any, Any], **extra: object
) -> HttpResponse:
    sitting, urls = presenters.sitting_of(seat), presenters.urls_of(seat)
    return responses.board_part(request, part, sitting, urls, **extra)
