"""The home page, the lobby, and matches that start in one click."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from game.accounts import limits
from game.accounts.access import visitor
from game.accounts.guests import account_or_new_guest
from game.boards import responses
from game.lobby import presenters, selectors
from game.lobby.access import cleaned, is_partial
from game.lobby.forms import FilterForm, PlayNowForm, TicketForm
from game.lobby.services import instant
from game.matches.errors import ConflictError
from game.matches.models import LEVEL_CHOICES
from game.progression.selectors import levels_of, stamp_of


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    running = [row for row in presenters.match_summaries(visitor(request)) if not row["over"]]
    return render(request, "home.html", {**_instant_forms(request), "running": running})


@require_safe
def game_list(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/games.html", _instant_forms(request))


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    chosen = cleaned(PlayNowForm(request.POST))
    user = account_or_new_guest(request)
    limits.spend(request, "play_now")
    try:
        return redirect(instant.play_now(user, **chosen))
    except ConflictError as error:
        return _refuse(request, error)


def _refuse(request: HttpRequest, error: ConflictError) -> HttpResponse:
    messages.error(request, str(error))
    return redirect("lobby:lobby")


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    user, filters = visitor(request), FilterForm(request.GET, label_suffix="")
    filters.is_valid()
    page = selectors.public_tables(user, filters.cleaned_data)
    context = {
        **_instant_forms(request),
        "filters": filters,
        "filtered": any(value for key, value in filters.cleaned_data.items() if key != "page"),
        "page": page,
        "matches": presenters.match_summaries(user),
        "own_tables": [presenters.table_summary(row, user) for row in selectors.own_tables(user)],
        "tables": [presenters.table_summary(row, user) for row in page],
        "to_watch": [
            presenters.match_summary(match) | {"label": gettext("Watch")}
            for match in selectors.matches_to_watch(user)
        ],
    }
    template = "lobby/_lists.html" if is_partial(request) else "lobby/lobby.html"
    return render(request, template, context)


@require_safe
@never_cache
def own_account(request: HttpRequest) -> HttpResponse:
    """What any open page shows of its visitor, or null if they are no longer logged in."""
    user = visitor(request)
    return responses.json(
        user
        and {
            "name": user.username,
            "invitations": selectors.count_invitations(user),
            "call": presenters.call_to(selectors.search_of(user)),
            "stamp": stamp_of(user),
        }
    )


def _instant_forms(request: HttpRequest) -> dict[str, object]:
    user = visitor(request)
    return {
        "has_levels": SimpleLazyObject(lambda: bool(user and levels_of(user))),
        "play": TicketForm(auto_id=False),
        "games": [game | {"form": TicketForm(auto_id=False)} for game in presenters.game_cards()],
        "levels": LEVEL_CHOICES,
    }
