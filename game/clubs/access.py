"""Who is asking at a club or a competition, and how a refusal reaches them."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods, require_POST

from game.accounts import limits
from game.accounts.access import visitor
from game.clubs.models import Club, Competition
from game.clubs.selectors import clubs, competitions
from game.lobby.access import refusals_as_messages

View = Callable[..., HttpResponse]

with_form = require_http_methods(["GET", "HEAD", "POST"])


def club_for(request: HttpRequest, club_id: UUID, roles: tuple[str, ...] = ()) -> Club:
    """A private club is not found by an outsider. With `roles`, the visitor must have one."""
    club = get_object_or_404(clubs.visible_to(visitor(request)), pk=club_id)
    if roles and clubs.role_of(visitor(request), club_id) not in roles:
        raise PermissionDenied
    return club


def competition_for(request: HttpRequest, competition_id: UUID) -> Competition:
    found = competitions.find(competition_id, visitor(request))
    if found is None:
        raise Http404
    return found


def club_action(view: Callable[[HttpRequest, Club], HttpResponse | None]) -> View:
    @require_POST
    @wraps(view)
    def act(request: HttpRequest, club_id: UUID) -> HttpResponse:
        club = club_for(request, club_id)
        return attempt(request, lambda: view(request, club)) or redirect(club)

    return act


def competition_action(view: Callable[[HttpRequest, Competition], HttpResponse | None]) -> View:
    @require_POST
    @wraps(view)
    def act(request: HttpRequest, competition_id: UUID) -> HttpResponse:
        competition = competition_for(request, competition_id)
        return attempt(request, lambda: view(request, competition)) or redirect(competition)

    return act


def attempt(request: HttpRequest, act: Callable[[], HttpResponse | None]) -> HttpResponse | None:
    """A refusal becomes a message on the next page."""
    if request.user.is_authenticated:
        limits.spend(request, "club_act")
    with refusals_as_messages(request):
        return act()
    return None
