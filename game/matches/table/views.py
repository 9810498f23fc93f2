"""Each act answers with the match's status, as a move does."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from uuid import UUID

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.accounts import limits
from game.accounts.guests import account_or_new_guest
from game.matches import clocks, selectors
from game.matches.access import View, seated, visiting
from game.matches.errors import ConflictError
from game.matches.models import Seat
from game.matches.organizing import role, substitutes
from game.matches.selectors import Visit
from game.matches.table.presenters import table_of
from game.matches.views import current_status
from game.rulesets import ruleset_for


@require_safe
@visiting
def table(request: HttpRequest, visit: Visit) -> HttpResponse:
    assert request.user.is_authenticated
    return render(request, "matches/table/table.html", table_of(visit, request.user))


def by_player(service: Callable[..., None], form: type[Form] = Form) -> View:
    """The service takes the seat, and then the form's fields by name."""

    @require_POST
    @seated
    def view(request: HttpRequest, seat: Seat) -> HttpResponse:
        return _perform(request, seat.match_id, partial(service, seat), form)

    return view


def by_organizer(service: Callable[..., None], form: type[Form] = Form) -> View:
    """The service takes the match's id and the account, and then the form's fields by name."""

    @require_POST
    @visiting
    def view(request: HttpRequest, visit: Visit) -> HttpResponse:
        match_id = visit.match.pk
        if visit.match.organizer_id != request.user.pk:
            return current_status(request, match_id, role.ONLY_THE_ORGANIZER, HTTPStatus.FORBIDDEN)
        return _perform(request, match_id, partial(service, match_id, request.user), form)

    return view


@require_http_methods(["GET", "HEAD", "POST"])
def substitute(request: HttpRequest, invitation: UUID) -> HttpResponse:
    """The link is the only permission that this asks for."""
    seat = selectors.offered_seat(invitation)
    if seat is None:
        context = {"refusal": substitutes.SPENT}
        return render(request, "matches/substitute.html", context, status=HTTPStatus.NOT_FOUND)
    match = seat.match
    refusal = substitutes.obstacle(seat, request.user if request.user.is_authenticated else None)
    if request.method == "POST" and not refusal:
        try:
            substitutes.accept(invitation, account_or_new_guest(request))
        except ConflictError as error:
            refusal = str(error)
        else:
            return redirect(match)
    offer = {
        "match": match.name,
        "game": ruleset_for(match.game).title,
        "seat": seat.number,
        "players": selectors.player_names(selectors.seats_of(match)),
        "pace": clocks.describe(match.clock),
    }
    code = HTTPStatus.CONFLICT if request.method == "POST" else HTTPStatus.OK
    return render(
        request, "matches/substitute.html", {"offer": offer, "refusal": refusal}, status=code
    )


def _perform(
    request: HttpRequest, match_id: UUID, act: Callable[..., None], form_class: type[Form]
) -> HttpResponse:
    if not limits.allows(request, "table_act"):
        refusal = "That is a lot of changes in a short time. Wait a minute, then try again."
        return current_status(request, match_id, refusal, HTTPStatus.TOO_MANY_REQUESTS)
    form = form_class(request.POST)
    if not form.is_valid():
        refusal = " ".join(f"{name.capitalize()}: {form.errors[name][0]}" for name in form.errors)
        return current_status(request, match_id, refusal, HTTPStatus.BAD_REQUEST)
    try:
        act(**form.cleaned_data)
    except ConflictError as error:
        return current_status(request, match_id, str(error), HTTPStatus.CONFLICT)
    return current_status(request, match_id)
