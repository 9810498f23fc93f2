"""The home page, the lobby and its tables."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from game import rulesets
from game.accounts import limits
from game.accounts.guests import account_or_new_guest
from game.boards import board_for
from game.engine.errors import SetupError
from game.engine.ruleset import LEVELS
from game.lobby import presenters, selectors
from game.lobby.access import account, table_action, visitor
from game.lobby.forms import BotForm, SeatForm, TableForm, TicketForm
from game.lobby.services import instant, tables
from game.matches.errors import ConflictError
from game.matches.models import LONGEST_TITLE


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    running = [row for row in presenters.match_summaries(visitor(request)) if not row["over"]]
    return render(request, "home.html", {**_instant_forms(), "running": running})


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    ticket = _cleaned(TicketForm(request.POST))["ticket"]
    user = account_or_new_guest(request)
    limits.spend(request, "play_now")
    return redirect(instant.play_now(user, ticket))


@require_POST
def learn(request: HttpRequest, game: str) -> HttpResponse:
    tutorial = board_for(game).tutorial if game in rulesets.GAMES else None
    if tutorial is None:
        raise Http404
    ticket = _cleaned(TicketForm(request.POST))["ticket"]
    user = account_or_new_guest(request)
    limits.spend(request, "play_now")
    return redirect(instant.learn(user, ticket, game, tutorial))


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    context = {
        **_instant_forms(),
        "matches": presenters.match_summaries(user),
        "tables": [presenters.table_summary(row, user) for row in selectors.open_tables(user)],
    }
    template = "lobby/_lists.html" if _is_partial(request) else "lobby/lobby.html"
    return render(request, template, context)


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    game = request.GET.get("game", rulesets.GAMES[0])
    if game not in rulesets.GAMES:
        raise Http404
    ruleset, board, user = rulesets.ruleset_for(game), board_for(game), visitor(request)
    data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    name = f"{user}'s table"[:LONGEST_TITLE] if user else f"{ruleset.title} table"
    form = TableForm(data, seats=ruleset.seats, initial={"name": name}, label_suffix="")
    settings = board.settings_form(data, files, prefix="settings", label_suffix="")
    if all([form.is_valid(), settings.is_valid()]):
        try:
            return _create_table(request, game, form.cleaned_data, settings.cleaned_data)
        except SetupError as error:
            field = error.place.removeprefix("settings.")
            if field in settings.fields:
                settings.add_error(field, error.cause[:1].upper() + error.cause[1:])
            else:
                form.add_error(None, str(error))
        except ConflictError as error:
            form.add_error(None, str(error))
    context = {
        "game": game,
        "games": [(key, rulesets.ruleset_for(key).title) for key in rulesets.GAMES],
        "blurb": board.blurb,
        "has_maps": board.maps is not None,
        "form": form,
        "settings_form": settings,
    }
    return render(request, "lobby/new_table.html", context)


def _create_table(
    request: HttpRequest, game: str, chosen: dict[str, Any], settings: dict[str, Any]
) -> HttpResponse:
    raw = {key: value for key, value in settings.items() if value is not None}
    # A refused form leaves no guest behind.
    rulesets.ruleset_for(game).parse_settings(raw, chosen["seats"])
    host = account_or_new_guest(request)
    limits.spend(request, "new_table")
    return redirect(
        tables.create_table(
            host,
            chosen["ticket"],
            name=chosen["name"],
            game=game,
            size=chosen["seats"],
            settings=raw,
        )
    )


@require_safe
def table(request: HttpRequest, table_id: UUID) -> HttpResponse:
    found = selectors.find_table(table_id)
    if found is None:
        messages.warning(request, "That table has closed.")
        return _go(request, reverse("lobby:lobby"))
    details = presenters.table_details(found, visitor(request))
    if details["started"] and details["seated"]:
        return _go(request, reverse("matches:match", args=[found.match_id]))
    context = {
        "table": details,
        "levels": LEVELS,
        "link": request.build_absolute_uri(found.get_absolute_url()),
    }
    part = "lobby/_map.html" if request.GET.get("part") == "map" else "lobby/_places.html"
    template = part if _is_partial(request) else "lobby/table.html"
    return render(request, template, context)


@table_action
def join(request: HttpRequest, table_id: UUID) -> HttpResponse:
    tables.join(table_id, account_or_new_guest(request))
    return redirect("lobby:table", table_id)


@table_action
def leave(request: HttpRequest, table_id: UUID) -> HttpResponse:
    tables.leave(table_id, account(request))
    return redirect("lobby:lobby")


@table_action
def add_bot(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = account(request)
    bot = _cleaned(BotForm(request.GET.dict() | request.POST.dict()))
    tables.add_bot(table_id, user, bot["seat"], bot["level"])
    return redirect("lobby:table", table_id)


@table_action
def remove_bot(request: HttpRequest, table_id: UUID) -> HttpResponse:
    tables.remove_bot(table_id, account(request), _cleaned(SeatForm(request.POST))["seat"])
    return redirect("lobby:table", table_id)


@table_action
def start(request: HttpRequest, table_id: UUID) -> HttpResponse:
    return redirect(tables.start(table_id, account(request)))


def _instant_forms() -> dict[str, object]:
    return {
        "play": TicketForm(auto_id=False),
        "learn": TicketForm(auto_id=False),
        "tutorial_game": presenters.game_with_tutorial(),
    }


def _cleaned(form: Form) -> dict[str, Any]:
    """For forms that a player does not fill in by hand."""
    if not form.is_valid():
        raise BadRequest(f"The request has no valid {' or '.join(form.errors)}.")
    return form.cleaned_data


def _is_partial(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def _go(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if _is_partial(request) else redirect(url)
