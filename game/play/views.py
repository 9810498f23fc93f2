"""A match's page, and the routes by which it is played."""

from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from uuid import UUID, uuid4

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from game.accounts import limits
from game.boards import responses
from game.boards.board import STAGE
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
from game.play.parts import SCENE, Parts


@require_safe
@login_required
@ensure_csrf_cookie
@visiting
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    board, parts = board_for(visit.match.game), Parts(visit)
    response = responses.board_page(
        request,
        board.page,
        parts.viewpoint,
        parts.urls,
        shell=presenters.shell_of(visit),
        may_chat=visit.seat is not None or visit.match.organizer_id == request.user.pk,
        seat_held=visit.seat is not None,
        frame="play/match.html",
        enclosed=parts.enclosed(board.opening_parts),
    )
    return _stamped(response, visit)


@require_safe
@visiting
def status(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _status(request, visit)


@require_safe
@visiting
def panel(request: HttpRequest, visit: Visit, name: str) -> HttpResponse:
    return _stamped(HttpResponse(_panel(request, visit, name)), visit)


@require_safe
@visiting
def scene(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _stamped(HttpResponse(Parts(visit).text(SCENE), "application/json"), visit)


@require_safe
@visiting
def parts(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The scene and panels at once. Each `part` is the end of an address that would give one."""
    addresses = request.GET.getlist("part")
    if len({address.partition("?")[0] for address in addresses}) < len(addresses):
        raise BadRequest("A part is asked for twice.")
    return _stamped(responses.json(list(map(Parts(visit).text, addresses))), visit)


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
    has_stage = STAGE in board_for(seat.match.game).panels
    return _act(request, seat, sending.send, _posted_edit(request, seat), with_stage=has_stage)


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
    with_stage: bool = False,
) -> HttpResponse:
    """Reads the match afresh. An act can cost the one who did it their way in."""
    assert request.user.is_authenticated
    visit = selectors.visit_of(request.user, match_id)
    if visit is None:
        return HttpResponse(status=HTTPStatus.NOT_FOUND if refusal else HTTPStatus.NO_CONTENT)
    response = _status(request, visit, refusal, code)
    if with_stage and not refusal:
        response.write(f'<template id="fresh-stage">{_panel(request, visit, STAGE)}</template>')
    return response


def _posted_edit(request: HttpRequest, seat: Seat) -> drafts.Edit:
    return lambda view, current: board_for(seat.match.game).edit(view, current, request.POST)


def _act(
    request: HttpRequest,
    seat: Seat,
    service: Callable[..., Visit | None],
    *arguments: object,
    with_stage: bool = False,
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
    return current_status(request, seat.match_id, refusal, code, with_stage)


def _status(
    request: HttpRequest, visit: Visit, refusal: str = "", code: int = HTTPStatus.OK
) -> HttpResponse:
    """The page names in `Match-Parts` what it would ask for next, and that comes along.

    With `Match-Step`, it needs them only if the match has left that step."""
    parts, wanted = Parts(visit), request.headers.get("Match-Parts", "").split()
    if request.headers.get("Match-Step") == str(_step_shown(visit)):
        wanted = []
    context = {
        "shell": presenters.shell_of(visit),
        "urls": parts.urls,
        "refusal": refusal,
        "enclosed": parts.enclosed(wanted),
    }
    return _stamped(render(request, "play/status.html", context, status=code), visit)


def _panel(request: HttpRequest, visit: Visit, name: str) -> str:
    return Parts(visit).text(f"panels/{name}/?{request.GET.urlencode()}")


def _stamped(response: HttpResponse, visit: Visit) -> HttpResponse:
    """A press on this part of the board will name the step and the revision that it shows."""
    revision = visit.orders.revision if visit.orders else 0
    response["Match-Moment"] = f"{_step_shown(visit)} {revision}"
    return response


def _step_shown(visit: Visit) -> int:
    return visit.match.step if visit.seat else selectors.public_step(visit.match)
