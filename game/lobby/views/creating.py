"""The form for a new table."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import capfirst
from django.views.decorators.http import require_http_methods

from game import games
from game.accounts import limits
from game.accounts.guests import account_or_new_guest
from game.engine.errors import SetupError
from game.games.boards import board_for
from game.lobby import presenters
from game.lobby.access import visitor
from game.lobby.forms import TableForm
from game.lobby.services import tables
from game.matches.clocks.forms import ClockForm
from game.matches.errors import ConflictError
from game.matches.models import default_title


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    game, preset = request.GET.get("game", games.flagship()), request.GET.get("preset", "")
    if game not in games.GAMES:
        raise Http404
    ruleset, board, user = games.ruleset_for(game), board_for(game), visitor(request)
    data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    filled = dict(board.presets.get(preset, {}))
    form = TableForm(data, ruleset=ruleset, initial=filled, label_suffix="")
    form.fields["name"].widget.attrs["placeholder"] = default_title(str(user or "Guest"))
    clock = ClockForm(data, prefix="clock", label_suffix="")
    settings = board.settings_form(data, files, prefix="settings", initial=filled, label_suffix="")
    if all([form.is_valid(), clock.is_valid(), settings.is_valid()]):
        try:
            return _create(request, game, form.cleaned_data, settings.cleaned_data, clock.clock())
        except SetupError as error:
            field, cause = error.place.removeprefix("settings."), f"{capfirst(error.cause)}."
            if field in settings.fields:
                settings.add_error(field, cause)
            elif field == "players":
                form.add_error("seats", cause)
            else:
                form.add_error(None, str(error))
        except ConflictError as error:
            form.add_error(None, str(error))
    context = {
        "game": game,
        "games": presenters.game_cards(),
        "blurb": board.blurb,
        "has_maps": board.maps is not None,
        "preset": preset,
        "presets": list(board.presets),
        "form": form,
        "clock_form": clock,
        "settings_form": settings,
    }
    return render(request, "lobby/new_table.html", context)


def _create(
    request: HttpRequest,
    game: str,
    chosen: dict[str, Any],
    settings: dict[str, Any],
    clock: dict[str, object],
) -> HttpResponse:
    plan = tables.Plan(
        name=chosen["name"],
        game=game,
        size=chosen["seats"],
        settings=board_for(game).raw_settings(settings),
        visibility=chosen["visibility"],
        rated=chosen["rated"],
        bonuses=chosen.get("bonuses", False),
        spectators=chosen["spectators"],
        spectator_delay=chosen.get("spectator_delay") or 0,
        clock=clock,
    )
    # A refused form leaves no guest behind.
    tables.columns_of(plan, visitor(request))
    host = account_or_new_guest(request)
    limits.spend(request, "new_table")
    return redirect(tables.create_table(host, chosen["ticket"], plan))
