"""Each act answers with the match's status, as a move does."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from uuid import UUID

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.accounts import browsers, limits
from game.accounts.access import visitor
from game.accounts.guests import account_or_new_guest
from game.games import ruleset_for
from game.matches import clocks, selectors
from game.matches.errors import ConflictError
from game.matches.models import Seat
from game.matches.selectors import Visit
from game.organizing import role, substitutes
from game.play.access import View, seated, visiting
from game.play.acts.presenters import table_of
from game.play.views import current_status


@require_safe
@visiting
def table(request: HttpRequest, visit: Visit) -> HttpResponse:
    assert request.user.is_authenticated
    return render(request, "play/acts/section.html", table_of(visit, request.user))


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
            return current_status(
                request, match_id, str(role.ONLY_THE_ORGANIZER), HTTPStatus.FORBIDDEN
            )
        return _perform(request, match_id, partial(service, match_id, request.user), form)

    return view


@require_http_methods(["GET", "HEAD", "POST"])
def substitute(request: HttpRequest, invitation: UUID) -> HttpResponse:
    """The link is the only permission that this asks for."""
    user = visitor(request)
    seat, known = selectors.offered_seat(invitation), browsers.accounts_known(request)
    if seat is None:
        return _offer_page(request, {"refusal": substitutes.SPENT}, HTTPStatus.NOT_FOUND)
    match, refusal = seat.match, substitutes.obstacle(seat, user, known)
    if request.method == "POST" and not refusal:
        try:
            is_seated = substitutes.accept(invitation, account_or_new_guest(request), known)
        except ConflictError as error:
            refusal = str(error)
        else:
            return redirect(match if is_seated else request.path)
    candidacy = user.candidacies.filter(seat=seat).first() if user else None
    is_cleared = candidacy is not None and substitutes.is_cleared(candidacy)
    if is_cleared and not refusal and substitutes.has_orders_in(seat):
        refusal = str(substitutes.ORDERS_ARE_IN)
    offer = {
        "match": match.name,
        "game": ruleset_for(match.game).title,
        "seat": seat.number,
        "players": selectors.player_names(selectors.seats_of(match)),
        "pace": clocks.describe(match.clock),
        "until": candidacy and candidacy.until,
        "cleared": is_cleared,
    }
    code = HTTPStatus.CONFLICT if request.method == "POST" else HTTPStatus.OK
    return _offer_page(request, {"offer": offer, "refusal": refusal}, code)


def _offer_page(request: HttpRequest, context: dict[str, object], code: int) -> HttpResponse:
    if getattr(request, "htmx", False):
        return render(request, "play/_substitute_offer.html", context)
    return render(request, "play/substitute.html", context, status=code)


def _perform(
    request: HttpRequest, match_id: UUID, act: Callable[..., None], form_class: type[Form]
) -> HttpResponse:
    if not limits.allows(request, "table_act"):
        refusal = gettext(
            "That is a lot of changes in a short time. Wait a minute, then try again."
        )
        return current_status(request, match_id, refusal, HTTPStatus.TOO_MANY_REQUESTS)
    form = form_class(request.GET.dict() | request.POST.dict())
    if not form.is_valid():
        refusal = " ".join(f"{name.capitalize()}: {form.errors[name][0]}" for name in form.errors)
        return current_status(request, match_id, refusal, HTTPStatus.BAD_REQUEST)
    try:
        act(**form.cleaned_data)
    except ConflictError as error:
        return current_status(request, match_id, str(error), HTTPStatus.CONFLICT)
    return current_status(request, match_id)
