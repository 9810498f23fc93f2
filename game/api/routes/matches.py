from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from ninja import Router

from game.api import bodies, presenters, scenario_files, schemas, sending, waiting
from game.api.access import caller, seat_for, visit_for
from game.api.errors import JSON, RefusalError
from game.boards import responses
from game.games import ruleset_for
from game.matches import selectors
from game.matches.push import match_group
from game.matches.services import seats

router = Router(tags=["Matches"])

# The rules read the orders, so Ninja is only told what they look like.
ORDERS_BODY = {
    "requestBody": {
        "required": True,
        "content": {JSON: {"schema": {"$ref": "#/components/schemas/AnyOrders"}}},
    }
}


@router.get("/matches", response=list[schemas.Match])
def list_matches(request: HttpRequest) -> list[schemas.Match]:
    """My matches: those that wait for me, the others under way, and the latest 20 finished."""
    user = caller(request)
    return presenters.matches_of([seat.match for seat in selectors.seats_held_by(user)], user)


@router.get("/matches/{uuid:match_id}", response=schemas.Match)
def get_match(request: HttpRequest, match_id: UUID, wait: waiting.Seconds = 0) -> schemas.Match:
    """With `wait`, the answer is held until `my_turn` or `away` is true, or the match ends."""
    match = _shown(request, match_id)
    if not (match.my_turn or match.away or match.status == "finished"):
        waiting.hold(request, match_group(match_id), wait)
    return match


@router.get("/matches/{uuid:match_id}/view", response=schemas.StepView)
def get_view(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """What my seat knows now. A spectator gets what all the players know or, with a
    `spectator_delay`, everything as it was at an earlier step.
    """
    visit = visit_for(request, match_id)
    match, seat = visit.match, visit.seat
    view = selectors.view_of(seat) if seat else selectors.public_view(match)
    step = match.step if seat else selectors.public_step(match)
    ruleset, awaited = ruleset_for(match.game), seat and selectors.orders_of(seat)
    default = ruleset.default_orders(view) if awaited else None
    published = ruleset.publish_view(view)
    return responses.json({"step": step, "view": published, "default_orders": default})


@router.put(
    "/matches/{uuid:match_id}/orders/{int:step}", response=schemas.Match, openapi_extra=ORDERS_BODY
)
def send_orders(request: HttpRequest, match_id: UUID, step: int) -> schemas.Match:
    """Sending the same orders again succeeds and changes nothing, even after the step is played.
    Other orders replace them until the step closes. A sequential game's action is played at once.
    """
    seat = seat_for(request, match_id)
    sending.send(seat, step, bodies.read(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE))
    return _shown(request, match_id)


@router.get("/matches/{uuid:match_id}/reports/{int:step}", response=schemas.AnyReport)
def get_report(request: HttpRequest, match_id: UUID, step: int) -> HttpResponse:
    """What I saw of a step that has been played."""
    visit = visit_for(request, match_id)
    match, seat = visit.match, visit.seat
    report = selectors.report_of(seat, step) if seat else selectors.public_report(match, step)
    if report is None:
        cause = f"Steps count from 1, and {match.step - 1} have been played."
        if seat is None and 1 <= step < match.step:
            cause = f"Spectators see this match {match.spectator_delay} turns late."
        raise RefusalError("not_found", "step", cause)
    return responses.json(ruleset_for(match.game).publish_report(report))


@router.post("/matches/{uuid:match_id}/resign", response=schemas.Match)
def resign(request: HttpRequest, match_id: UUID) -> schemas.Match:
    """Gives up for good, and ranks last. Resigning again changes nothing."""
    seat = seat_for(request, match_id)
    if not seat.resigned:
        seats.resign(seat)
    return _shown(request, match_id)


@router.post("/matches/{uuid:match_id}/return", response=schemas.Match)
def return_to_seat(request: HttpRequest, match_id: UUID) -> schemas.Match:
    """Takes my seat back from the bot that keeps it after missed turns."""
    seat = seat_for(request, match_id)
    if seat.bot_level:
        seats.come_back(seat)
    return _shown(request, match_id)


@router.get("/matches/{uuid:match_id}/scenario", response=dict[str, Any])
def get_scenario(request: HttpRequest, match_id: UUID) -> HttpResponseBase:
    """A finished match as a file that `kisarra scenario` replays."""
    return scenario_files.download(visit_for(request, match_id).match)


def _shown(request: HttpRequest, match_id: UUID) -> schemas.Match:
    match = visit_for(request, match_id).match
    return presenters.matches_of([match], caller(request))[0]
