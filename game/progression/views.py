from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from game import games
from game.accounts.access import visitor
from game.accounts.models import User
from game.progression import presenters, records, selectors, tariff
from game.progression.errors import RefusedError
from game.progression.forms import EmblemForm, PurchaseForm
from game.progression.models import Entry
from game.progression.services import ledger, wardrobe
from game.quantum import BONUSES, title_of

ENTRIES_A_PAGE = 10
MATCHES_A_PAGE = 20
RATINGS_A_PAGE = 50


@require_safe
def store(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    stamp = selectors.stamp_of(user) if user else ""
    balance = selectors.balance_of(user) if user else 0
    entries = selectors.ledger_of(user) if user else Entry.objects.none()
    context = {
        "stamp": stamp,
        "balance": balance,
        "offers": presenters.offers(selectors.levels_of(user) if user else {}, balance),
        "page": Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page")),
        "bought": request.GET.get("bought"),
        "emblems": presenters.emblems_for(user, balance),
        "prizes": presenters.prize_table(),
        "tariff": tariff,
        "come_back": request.path,
    }
    return render(request, "progression/store.html", context)


@require_POST
def buy(request: HttpRequest) -> HttpResponse:
    form, page = PurchaseForm(request.POST), reverse("progression:store")
    if not request.user.is_authenticated:
        messages.error(request, gettext("Log in to spend your qubits."))
    elif not form.is_valid():
        messages.error(
            request, gettext("The store has no such research or level. Nothing was spent.")
        )
    else:
        try:
            ledger.buy(request.user, **form.cleaned_data)
        except RefusedError as refusal:
            messages.error(
                request, gettext("%(refusal)s Nothing was spent.") % {"refusal": refusal}
            )
        else:
            bonus = form.cleaned_data["bonus"]
            return redirect(f"{page}?bought={bonus}#{bonus}")
    return redirect(page)


@require_POST
def wear(request: HttpRequest) -> HttpResponse:
    form, page = EmblemForm(request.POST), reverse("progression:store")
    if not request.user.is_authenticated:
        messages.error(request, gettext("Log in to spend your qubits."))
    elif not form.is_valid():
        messages.error(request, gettext("The store has no such emblem. Nothing was spent."))
    else:
        try:
            wardrobe.wear(request.user, form.cleaned_data["emblem"])
        except RefusedError as refusal:
            messages.error(request, str(refusal))
        else:
            return redirect(f"{page}#emblems")
    return redirect(page)


@require_safe
def profile(request: HttpRequest, user_id: int) -> HttpResponse:
    player = get_object_or_404(User, pk=user_id, is_active=True)
    own = request.user == player
    history = Paginator(selectors.history_of(player, listed_only=not own), MATCHES_A_PAGE)
    page, levels = history.get_page(request.GET.get("page")), selectors.levels_of(player)
    context = {
        "player": player,
        "own": own,
        "stamp": selectors.stamp_of(player) if own else "",
        "balance": selectors.balance_of(player) if own else None,
        "ratings": presenters.ratings_of(player),
        "best_runs": [
            (presenters.title_of_game(run.game), run.waves)
            for run in selectors.best_runs_of(player)
        ],
        "levels": [
            (bonus, gettext(title_of(bonus)), levels[bonus]) for bonus in BONUSES if bonus in levels
        ],
        "medals": records.medals_of(player),
        "records": records.records_of(player, listed_only=not own),
        "beaten": [
            (ladder.title, won[-1].title)
            for ladder in records.ladders_of(player)
            if (won := [rung for rung in ladder.rungs if rung.beaten])
        ],
        "achievements": [
            (title, earned)
            for title, deeds in records.achievements_of(player)
            if (earned := [deed for deed in deeds if deed.earned])
        ],
        "page": page,
        "history": [presenters.played(seat, own=own) for seat in page],
    }
    return render(request, "progression/profile.html", context)


@require_safe
def leaderboard(request: HttpRequest, game: str | None = None) -> HttpResponse:
    game = game or games.flagship()
    if game not in games.GAMES:
        raise Http404
    ratings = Paginator(selectors.leaderboard(game), RATINGS_A_PAGE)
    mine = request.user.ratings.filter(game=game).first() if request.user.is_authenticated else None
    context = {
        "game": game,
        "title": presenters.title_of_game(game),
        "games": [(key, presenters.title_of_game(key)) for key in games.GAMES],
        "page": ratings.get_page(request.GET.get("page")),
        "mine": mine,
        "my_place": mine and selectors.place_of(mine),
        "tariff": tariff,
    }
    return render(request, "progression/leaderboard.html", context)
