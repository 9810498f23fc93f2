from http import HTTPStatus
from uuid import UUID, uuid4

from django.http import HttpRequest, HttpResponse
from ninja import Router

from game.accounts import limits
from game.api import presenters, schemas
from game.api.access import caller, visit_for
from game.api.errors import RefusalError
from game.matches.models import Match
from game.replays import selectors
from game.replays.findings import Conclusions
from game.replays.models import Debrief
from game.replays.presenters.debrief import moments_of
from game.replays.services import debriefing, practice
from game.replays.wording import Wording

router = Router(tags=["Matches"])


@router.get("/matches/{uuid:match_id}/debrief", response={200: schemas.Debrief, 202: None})
def get_debrief(request: HttpRequest, match_id: UUID) -> schemas.Debrief | HttpResponse:
    """A finished match's lead, turning points, losses and advice. 202 while it is worked out."""
    match = visit_for(request, match_id).match
    if not match.is_over:
        raise RefusalError("conflict", "match_id", "A match has no debrief until it is over.")
    debrief = debriefing.ask_for(match)
    if conclusions := selectors.conclusions_in(debrief):
        return _published(match, conclusions)
    if debrief and debrief.status == Debrief.Status.FAILED:
        raise RefusalError("conflict", "match_id", "This match's debrief could not be worked out.")
    return HttpResponse(status=HTTPStatus.ACCEPTED, headers={"Retry-After": "2"})


@router.post("/matches/{uuid:match_id}/practice", response={201: schemas.Match})
def start_practice(
    request: HttpRequest, match_id: UUID, asked: schemas.NewPractice
) -> schemas.Match:
    """Takes a seat against bots at a step of a finished match. It is unrated and pays nothing."""
    source, user = visit_for(request, match_id).match, caller(request)
    practice.check(source, asked.step, asked.seat)
    if not limits.allows(request, "play_now"):
        raise RefusalError("rate_limited", "request", "That is a lot of matches. Wait a minute.")
    ticket = asked.ticket or uuid4()
    match = practice.start(user, ticket, source, asked.step, asked.seat, asked.level)
    return presenters.matches_of([Match.objects.get(pk=match.pk)], user)[0]


def _published(match: Match, conclusions: Conclusions) -> schemas.Debrief:
    wording = Wording(match.game)
    return schemas.Debrief(
        measure=wording.say(conclusions.measure),
        readings=[
            schemas.Reading(step=each.step, period=wording.say(each.period), values=each.values)
            for each in conclusions.readings
        ],
        turning_points=[
            schemas.TurningPoint(
                step=each.step, since=each.since, period=each.period, text=each.text
            )
            for each in moments_of(match, conclusions)
        ],
        seats=[
            schemas.SeatDebrief(
                destroyed=toll.destroyed,
                lost=toll.lost,
                advice=[
                    schemas.Advice(
                        kind=fact.kind,
                        figures=fact.arguments,
                        text=wording.say(fact),
                        tip=wording.tip(fact),
                    )
                    for fact in advice
                ],
            )
            for toll, advice in zip(conclusions.tolls, conclusions.advice, strict=True)
        ],
    )
