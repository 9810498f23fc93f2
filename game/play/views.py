"""A match's page, and the routes by which it is played."""

from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from typing import Any
from uuid import UUID, uuid4

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from game.accounts import limits
from game.boards import responses
from game.boards.board import STAGE, Part
from game.boards.phrases import translated
from game.engine.errors import OrdersError
from game.games import ruleset_for
from game.games.boards import board_for
from game.matches import selectors
from game.matches.errors import ConflictError
from game.matches.models import Seat
from game.matches.selectors import Visit
from game.matches.services import drafts, moments, rehearsals, sending, skipping
from game.play import presenters, teams
from game.play.access import playing, seated, visiting
from game.play.forms import MomentForm


@require_safe
@login_required
@ensure_csrf_cookie
@visiting
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    shell = presenters.shell_of(visit)
    return _part(
        request, visit, board_for(visit.match.game).page, shell=shell, frame="play/match.html"
    )


@require_safe
@visiting
def status(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _status(request, visit)


@require_safe
@visiting
def panel(request: HttpRequest, visit: Visit, name: str) -> HttpResponse:
    part = board_for(visit.match.game).panels.get(name)
    if part is None:
        raise Http404
    return _part(request, visit, part)


@require_safe
@visiting
def scene(request: HttpRequest, visit: Visit) -> HttpResponse:
    data = board_for(visit.match.game).scene(presenters.viewpoint_of(visit))
    return _stamped(responses.json(data), visit)


@require_safe
@visiting
def parts(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The scene and panels at once. Each `part` is the end of an address that would give one."""
    board, addresses = board_for(visit.match.game), request.GET.getlist("part")
    viewpoint, urls = presenters.viewpoint_of(visit), presenters.urls_of(visit.match)
    panels = {f"panels/{name}/": part for name, part in board.panels.items()}
    texts = {}
    for path, _, query in (address.partition("?") for address in addresses):
        if path in texts:
            raise BadRequest(f"{path} is asked for twice.")
        if path == "scene/":
            answer = responses.json(board.scene(viewpoint))
        elif path in panels:
            answer = responses.board_part(request, panels[path], viewpoint, urls, QueryDict(query))
        else:
            raise Http404
        texts[path] = answer.content.decode()
    return _stamped(responses.json(list(texts.values())), visit)


@require_safe
@visiting
def replay(request: HttpRequest, visit: Visit, step: int) -> HttpResponse:
    match, seat = visit.match, visit.seat
    report = selectors.report_of(seat, step) if seat else selectors.public_report(match, step)
    if report is None:
        raise Http404
    return responses.json(board_for(match.game).replay(report))


@require_safe
@playing
def team(request: HttpRequest, visit: Visit, seat: Seat) -> HttpResponse:
    assert request.user.is_authenticated
    return responses.json(teams.layer_of(visit, seat, request.user))


@require_POST
@playing
def draft(request: HttpRequest, visit: Visit, seat: Seat) -> HttpResponse:
    if ruleset_for(seat.match.game).sequential:
        refusal = gettext("In this game a move is played at once, and not drafted.")
        return _status(request, visit, refusal, HTTPStatus.CONFLICT)

    def edit(seat: Seat, moment: moments.Moment) -> Visit:
        saved = drafts.edit(seat, moment, _posted_edit(request, seat), visit.unsent)
        return replace(visit, orders=saved)

    return _act(request, seat, edit)


@require_POST
@seated
def act(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The stage, drawn for the query string, follows the status and saves the page a request."""
    if not ruleset_for(seat.match.game).sequential:
        refusal = gettext("In this game, orders are drafted and then sent together.")
        return current_status(request, seat.match_id, refusal, HTTPStatus.CONFLICT)
    stage = board_for(seat.match.game).panels.get(STAGE)
    return _act(request, seat, sending.send, _posted_edit(request, seat), stage=stage)


@require_POST
@seated
def undo(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _act(request, seat, drafts.undo)


@require_POST
@seated
def redo(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _act(request, seat, drafts.redo)


@require_POST
@seated
def rehearse(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Its `Location` header says where the forecast will appear."""
    if not limits.allows(request, "rehearse"):
        refusal = gettext(
            "That is a lot of rehearsals in a short time. Wait a minute, then try again."
        )
        return current_status(request, seat.match_id, refusal, HTTPStatus.TOO_MANY_REQUESTS)
    rehearsal_id = uuid4()
    response = _act(request, seat, rehearsals.ask, rehearsal_id)
    if response.status_code == HTTPStatus.OK:
        response["Location"] = reverse("play:forecast", args=[seat.match_id, rehearsal_id])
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
    return _act(request, seat, sending.send)


@require_POST
@seated
def take_back(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _act(request, seat, sending.take_back)


@require_POST
@seated
def skip(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _act(request, seat, skipping.start)


def current_status(
    request: HttpRequest,
    match_id: UUID,
    refusal: str = "",
    code: int = HTTPStatus.OK,
    stage: Part[Any, Any, Any] | None = None,
) -> HttpResponse:
    """Reads the match afresh. An act can cost the one who did it their way in."""
    assert request.user.is_authenticated
    visit = selectors.visit_of(request.user, match_id)
    if visit is None:
        return HttpResponse(status=HTTPStatus.NOT_FOUND if refusal else HTTPStatus.NO_CONTENT)
    response = _status(request, visit, refusal, code)
    if stage and not refusal:
        response.write(b'<template id="fresh-stage">')
        response.write(_part(request, visit, stage).content + b"</template>")
    return response


def _posted_edit(request: HttpRequest, seat: Seat) -> drafts.Edit:
    return lambda view, current: board_for(seat.match.game).edit(view, current, request.POST)


def _act(
    request: HttpRequest,
    seat: Seat,
    service: Callable[..., Visit | None],
    *arguments: object,
    stage: Part[Any, Any, Any] | None = None,
) -> HttpResponse:
    """Answers with the current status, whether the service agrees or refuses.

    A service that knows all that it has changed gives the visit, which saves reading it again."""
    form = MomentForm(request.POST)
    if not form.is_valid():
        return current_status(request, seat.match_id, form.refusal(), HTTPStatus.BAD_REQUEST)
    moment = moments.Moment(**form.cleaned_data)
    refusal, code = "", HTTPStatus.OK
    try:
        if visit := service(seat, moment, *arguments):
            return _status(request, visit)
    except ConflictError as error:
        # A page that got no answer asks again, and is then at odds with its own first request.
        if not moments.was_taken(seat, moment):
            refusal, code = str(error), HTTPStatus.CONFLICT
    except OrdersError as error:
        refusal, code = translated(error), HTTPStatus.UNPROCESSABLE_ENTITY
    return current_status(request, seat.match_id, refusal, code, stage)


def _status(
    request: HttpRequest, visit: Visit, refusal: str = "", code: int = HTTPStatus.OK
) -> HttpResponse:
    context = {
        "shell": presenters.shell_of(visit),
        "urls": presenters.urls_of(visit.match),
        "refusal": refusal,
    }
    return _stamped(render(request, "play/status.html", context, status=code), visit)


def _part(
    request: HttpRequest, visit: Visit, part: Part[Any, Any, Any], **extra: object
) -> HttpResponse:
    viewpoint, urls = presenters.viewpoint_of(visit), presenters.urls_of(visit.match)
    return _stamped(responses.board_part(request, part, viewpoint, urls, None, **extra), visit)


def _stamped(response: HttpResponse, visit: Visit) -> HttpResponse:
    """A press on this part of the board will name the step and the revision that it shows."""
    response["Match-Moment"] = f"{visit.match.step} {visit.orders.revision if visit.orders else 0}"
    return response
