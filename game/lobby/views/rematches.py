"""Playing again after a match."""

from collections.abc import Callable
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game.accounts import limits
from game.accounts.access import account
from game.lobby.access import refusals_as_messages
from game.lobby.models import Table
from game.lobby.services import rematches
from game.matches import selectors as matches


@require_POST
def rematch(request: HttpRequest, match_id: UUID) -> HttpResponse:
    return _play_again(request, match_id, rematches.rematch)


@require_POST
def sequel(request: HttpRequest, match_id: UUID) -> HttpResponse:
    return _play_again(request, match_id, rematches.sequel)


def _play_again(
    request: HttpRequest, match_id: UUID, service: Callable[..., Table]
) -> HttpResponse:
    user = account(request)
    seat = matches.seat_of(user, match_id)
    if seat is None:
        raise Http404
    limits.spend(request, "new_table")
    with refusals_as_messages(request):
        return redirect(service(seat, user, accepting="accept" in request.POST))
    return redirect("lobby:lobby")
