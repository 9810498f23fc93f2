"""The form for a new table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from game.accounts import limits
from game.accounts.access import visitor
from game.accounts.models import User
from game.lobby.access import cleaned, newcomer
from game.lobby.forms import PlayerForm
from game.lobby.planning import Planning
from game.lobby.services import ownership, seating, tables
from game.matches.models import default_title

A_CHALLENGE = {"seats": 2, "teams": 0, "visibility": "invitation", "starts_itself": True}


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    user, rival = visitor(request), _challenged(request)
    last = (
        list(user.last_rules.order_by("-used_at")) if user and "afresh" not in request.GET else []
    )
    planning = Planning(request, last=last)
    form = planning.table_form(**A_CHALLENGE if rival else {})
    form.fields["name"].widget.attrs["placeholder"] = default_title(str(user or gettext("Guest")))
    if planning.is_valid_with(form):
        with planning.refusals_on(form):
            plan, ticket = planning.table_plan(form), form.cleaned_data["ticket"]
            # A refused form leaves no guest behind.
            tables.columns_of(plan, user)
            host = newcomer(request)
            limits.spend(request, "new_table")
            if rival:
                return redirect(seating.challenge(host, ticket, plan, rival))
            table = tables.create_table(host, ticket, plan)
            ownership.remember_rules(host, plan.game, planning.values(form))
            return redirect(table)
    return render(request, "lobby/new_table.html", planning.context(form) | {"rival": rival})


def _challenged(request: HttpRequest) -> User | None:
    if "challenge" not in request.GET:
        return None
    player = cleaned(PlayerForm({"player": request.GET["challenge"]}))["player"]
    return get_object_or_404(User, pk=player, is_active=True)
