"""A finished match's debrief. A part that is not ready yet asks again."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.lobby.access import is_partial
from game.matches.models import Match
from game.replays import selectors
from game.replays.access import finished, own_seat
from game.replays.models import Debrief
from game.replays.presenters import debrief as presenters
from game.replays.services import debriefing


@require_safe
def page(request: HttpRequest, key: UUID) -> HttpResponse:
    match = finished(request, key)
    seat, asked = own_seat(request, match), request.GET.get("seat", "")
    debrief = debriefing.ask_for(match)
    context = presenters.heading_of(match, seat, asked) | {"awaited": _is_awaited(debrief)}
    if conclusions := selectors.conclusions_in(debrief):
        context |= presenters.details_of(
            match, conclusions, presenters.seat_named(match, asked, seat)
        )
    template = "replays/_debrief.html" if is_partial(request) else "replays/debrief.html"
    return render(request, template, context)


@require_safe
def marks(request: HttpRequest, key: UUID) -> HttpResponse:
    return render(
        request, "boards/_scrubber_marks.html", {"marks": marks_of(finished(request, key))}
    )


def marks_of(match: Match) -> dict[str, object]:
    """The turning points on a replay's timeline."""
    debrief = debriefing.ask_for(match)
    conclusions = selectors.conclusions_in(debrief)
    return {
        "moments": presenters.moments_of(match, conclusions) if conclusions else [],
        "awaited_at": _is_awaited(debrief) and reverse("replays:marks", args=[match.watch_key]),
    }


def _is_awaited(debrief: Debrief | None) -> bool:
    return debrief is None or debrief.status == Debrief.Status.DUE
