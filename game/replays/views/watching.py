"""The shared replay, from any side."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.boards import responses
from game.games.boards import board_for
from game.matches import selectors
from game.matches.models import Match
from game.play.presenters import shell_around
from game.replays.access import finished, own_seat
from game.replays.presenters.sides import Side, sides_of, step_named, tabs_of, urls_of, viewpoint_of
from game.replays.views.debrief import marks_of

View = Callable[..., HttpResponse]


def from_a_side(view: View) -> View:
    @require_safe
    @wraps(view)
    def with_side(request: HttpRequest, key: UUID, side: str, **route: Any) -> HttpResponse:
        match = finished(request, key)
        chosen = sides_of(match).get(side)
        if chosen is None:
            raise Http404
        return view(request, match, chosen, **route)

    return with_side


@require_safe
def entrance(request: HttpRequest, key: UUID) -> HttpResponse:
    match = finished(request, key)
    tabs, seat = tabs_of(match), own_seat(request, match)
    side = tabs[0] if tabs[0].seat is None else tabs[seat or 0]
    at = request.GET.get("at")
    return redirect(f"{side.url}?at={step_named(match, at)}" if at else side.url)


@require_safe
def map_file(request: HttpRequest, key: UUID) -> HttpResponse:
    match = finished(request, key)
    kit = board_for(match.game).maps
    if kit is None or not match.settings.get("map"):
        raise Http404
    return responses.map_file(kit, match.settings["map"], match.name)


@from_a_side
def page(request: HttpRequest, match: Match, side: Side) -> HttpResponse:
    viewpoint = viewpoint_of(match, side, request.GET.get("at", ""), own_seat(request, match))
    watching = {
        "side": side,
        "last_step": match.step - 1,
        "sides": tabs_of(match),
        "key": match.watch_key,
        "marks": marks_of(match),
        "public_game": match.game if match.listed else "",
        "link": request.build_absolute_uri(side.url),
        "map_url": match.settings.get("map") and reverse("replays:map", args=[match.watch_key]),
    }
    final = selectors.final_view(match, side.seat, match.step - 1)
    shell = shell_around(selectors.visit_to(match), final)
    part = board_for(match.game).page
    return responses.board_page(
        request,
        part,
        viewpoint,
        urls_of(side),
        shell=shell,
        watching=watching,
        frame="replays/match.html",
    )


@from_a_side
def panel(request: HttpRequest, match: Match, side: Side, name: str) -> HttpResponse:
    part = board_for(match.game).panels.get(name)
    if part is None:
        raise Http404
    viewpoint = viewpoint_of(match, side, request.GET.get("at", ""), own_seat(request, match))
    return HttpResponse(responses.panel_text(part, viewpoint, urls_of(side), request.GET))


@from_a_side
def scene(request: HttpRequest, match: Match, side: Side) -> HttpResponse:
    viewpoint = viewpoint_of(match, side, request.GET.get("at", ""), own_seat(request, match))
    return responses.json(board_for(match.game).scene(viewpoint))


@from_a_side
def replay(request: HttpRequest, match: Match, side: Side, step: int) -> HttpResponse:
    report = selectors.final_report(match, side.seat, step)
    if report is None:
        raise Http404
    return responses.json(board_for(match.game).replay(report))
