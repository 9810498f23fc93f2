"""Find an opponent, and what a player can do from another's profile."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.accounts import limits
from game.accounts.access import account, visitor
from game.accounts.models import User
from game.chat.selectors import blocked_by
from game.games import GAMES, ruleset_for
from game.lobby import presenters, selectors
from game.lobby.access import cleaned, go_to, is_partial, newcomer
from game.lobby.forms import OfferForm, SearchForm, TicketForm
from game.lobby.models import SEARCH_CLOCKS, Search
from game.lobby.services import searching
from game.matches import clocks
from game.matches.errors import ConflictError


@require_http_methods(["GET", "HEAD", "POST"])
def find(request: HttpRequest) -> HttpResponse:
    user, form = visitor(request), SearchForm(request.POST or None, label_suffix="")
    if user is None or user.is_guest:
        del form.fields["rated"]
    if form.is_valid():
        try:
            user = newcomer(request)
            limits.spend(request, "new_table")
            searching.begin(user, **form.cleaned_data)
            return redirect("lobby:find")
        except ConflictError as error:
            form.add_error(None, str(error))
    search = selectors.search_of(user)
    if search and not search.match_id:
        template = "lobby/_search.html" if is_partial(request) else "lobby/searching.html"
        return render(request, template, presenters.search_details(search) | {"play": TicketForm()})
    if search and (is_partial(request) or request.GET.get("offer") == str(search.offer)):
        return go_to(request, reverse("play:match", args=[search.match_id]))
    if not is_partial(request):
        return render(request, "lobby/find.html", {"form": form, "waiting": _waiting()})
    messages.info(request, gettext("Your search has ended."))
    return go_to(request, reverse("lobby:find"))


def _waiting() -> list[tuple[str, str, bool, int]]:
    """Counts alone, so that a newcomer can choose what others have."""
    rows = Search.objects.filter(offer=None, game__in=GAMES).values_list("game", "clock", "rated")
    return [
        (ruleset_for(game).title, clocks.describe(SEARCH_CLOCKS[clock].clock), rated, count)
        for game, clock, rated, count in rows.annotate(Count("pk")).order_by("game", "clock")
    ]


@require_POST
def confirm(request: HttpRequest) -> HttpResponse:
    user, offer = account(request), cleaned(OfferForm(request.POST))["offer"]
    try:
        searching.confirm(user, offer)
    except ConflictError as error:
        messages.warning(request, str(error))
    return redirect(f"{reverse('lobby:find')}?offer={offer}")


@require_POST
def stop(request: HttpRequest) -> HttpResponse:
    searching.stop(account(request))
    return redirect("lobby:find")


@require_safe
def player_acts(request: HttpRequest, user_id: int) -> HttpResponse:
    """A part of a profile."""
    player, user = get_object_or_404(User, pk=user_id, erased_at=None), visitor(request)
    is_blocked = user is not None and blocked_by(user).contains(player)
    return render(request, "lobby/_player_acts.html", {"player": player, "blocked": is_blocked})
