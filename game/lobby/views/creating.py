"""The form for a new table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from game.accounts import limits
from game.accounts.guests import account_or_new_guest
from game.lobby.access import visitor
from game.lobby.planning import Planning
from game.lobby.services import tables
from game.matches.models import default_title


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    planning, user = Planning(request), visitor(request)
    form = planning.table_form()
    form.fields["name"].widget.attrs["placeholder"] = default_title(str(user or "Guest"))
    if planning.is_valid_with(form):
        with planning.refusals_on(form):
            plan = planning.table_plan(form)
            # A refused form leaves no guest behind.
            tables.columns_of(plan, user)
            host = account_or_new_guest(request)
            limits.spend(request, "new_table")
            return redirect(tables.create_table(host, form.cleaned_data["ticket"], plan))
    return render(request, "lobby/new_table.html", planning.context(form))
