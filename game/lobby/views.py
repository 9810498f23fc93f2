"""The home page, the lobby and its tables."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from game import rulesets
from game.accounts import limits
from game.accounts.guests import account_or_new_guest
from game.accounts.models import User
from game.boards import board_for
from game.engine.errors import SetupError
from game.engine.ruleset import LEVELS
from game.lobby import presenters, selectors, services
from game.lobby.forms import BotForm, SeatForm, TableForm, TicketForm
from game.matches.errors import ConflictError
from game.matches.models import LONGEST_TITLE

TableView = Callable[[HttpRequest, UUID], HttpResponse]


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    running = [row for row in presenters.match_summaries(_visitor(request)) if not row["over"]]
    return render(request, "home.html", {"play": TicketForm(), "running": running})


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    ticket = _cleaned(TicketForm(request.POST))["ticket"]
    user = account_or_new_guest(request)
    limits.spend(request, "play_now")
    return redirect(services.play_now(user, ticket))


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    user = _visitor(request)
    context = {
        "play": TicketForm(),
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
    ruleset, board, user = rulesets.ruleset_for(game), board_for(game), _visitor(request)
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
        services.create_table(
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
    details = presenters.table_details(found, _visitor(request))
    if details["started"] and details["seated"]:
        return _go(request, reverse("matches:match", args=[found.match_id]))
    context = {
        "table": details,
        "levels": LEVELS,
        "link": request.build_absolute_uri(found.get_absolute_url()),
    }
    template = "lobby/_places.html" if _is_partial(request) else "lobby/table.html"
    return render(request, template, context)


def table_action(view: TableView) -> TableView:
    """A POST whose refusal is shown on the table's page."""

    @require_POST
    @wraps(view)
    def act(request: HttpRequest, table_id: UUID) -> HttpResponse:
        try:
            return view(request, table_id)
        except (ConflictError, SetupError) as error:
            messages.error(request, str(error))
            if selectors.find_table(table_id) is None:
                return redirect("lobby:lobby")
            return redirect("lobby:table", table_id)

    return act


@table_action
def join(request: HttpRequest, table_id: UUID) -> HttpResponse:
    services.join(table_id, account_or_new_guest(request))
    return redirect("lobby:table", table_id)


@table_action
def leave(request: HttpRequest, table_id: UUID) -> HttpResponse:
    services.leave(table_id, _account(request))
    return redirect("lobby:lobby")


@table_action
def add_bot(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = _account(request)
    bot = _cleaned(BotForm(request.GET.dict() | request.POST.dict()))
    services.add_bot(table_id, user, bot["seat"], bot["level"])
    return redirect("lobby:table", table_id)


@table_action
def remove_bot(request: HttpRequest, table_id: UUID) -> HttpResponse:
    services.remove_bot(table_id, _account(request), _cleaned(SeatForm(request.POST))["seat"])
    return redirect("lobby:table", table_id)


@table_action
def start(request: HttpRequest, table_id: UUID) -> HttpResponse:
    return redirect(services.start(table_id, _account(request)))


def _visitor(request: HttpRequest) -> User | None:
    return request.user if request.user.is_authenticated else None


def _account(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user


def _cleaned(form: Form) -> dict[str, Any]:
    """For forms that a player does not fill in by hand."""
    if not form.is_valid():
        raise BadRequest(f"The request has no valid {' or '.join(form.errors)}.")
    return form.cleaned_data


def _is_partial(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def _go(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if _is_partial(request) else redirect(url)
