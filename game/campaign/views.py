from collections.abc import Callable
from datetime import date
from uuid import UUID, uuid4

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from game.accounts import limits
from game.accounts.access import visitor
from game.accounts.guests import account_or_new_guest
from game.accounts.models import User
from game.campaign import presenters, selectors
from game.campaign.models import Challenge, today
from game.campaign.services import daily, missions
from game.matches import selectors as matches
from game.matches.errors import ConflictError
from game.matches.models import Match
from game.progression import records

PLACES_A_PAGE = 50
DAYS_A_PAGE = 30


class StartForm(forms.Form):
    give_up = forms.UUIDField(required=False)


@require_safe
def campaign(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    chapters = presenters.chapters(user)
    context = {
        "ladders": [(ladder, uuid4()) for ladder in records.ladders_of(user)],
        "achievements": records.achievements_of(user),
        "chapters": chapters,
        "won": sum(chapter.won for chapter in chapters),
        "missions": sum(len(chapter.missions) for chapter in chapters),
    }
    return render(request, "campaign/campaign.html", context)


@require_POST
def start(request: HttpRequest, game: str, name: str) -> HttpResponse:
    listed = selectors.listed_as(f"{game}/{name}")
    if listed is None:
        raise Http404
    return _begin(
        request,
        lambda user, give_up: missions.start(
            user, game, listed.key, listed.mission, give_up=give_up
        ),
    )


@require_safe
def day(request: HttpRequest, day: date | None = None) -> HttpResponse:
    user, challenge = visitor(request), _challenge(day or today())
    shown = presenters.day_of(challenge, selectors.first_attempt(user, challenge))
    streak = selectors.streak_of(user)
    places = Paginator(selectors.scoreboard(challenge), PLACES_A_PAGE)
    context = {
        "day": shown,
        "streak": streak,
        "to_paste": presenters.to_paste(shown, streak, request.build_absolute_uri("/")),
        "place": user and selectors.place_of(user, challenge),
        "page": places.get_page(request.GET.get("page")),
        "replays_open": shown.medal is not None or challenge.closes_at <= timezone.now(),
    }
    return render(request, "campaign/day.html", context)


@require_POST
def start_day(request: HttpRequest, day: date) -> HttpResponse:
    challenge = _challenge(day)
    return _begin(request, lambda user, give_up: daily.start(user, challenge, give_up))


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    page = Paginator(selectors.days_on_offer(), DAYS_A_PAGE).get_page(request.GET.get("page"))
    user, challenges, counted = visitor(request), selectors.challenges_of(list(page)), {}
    if user:
        own = matches.attempts_by(user).filter(match__mission__in=[it.key for it in challenges])
        counted = {it.match.mission: it for it in own.filter(ranked=True).select_related("match")}
    days = [presenters.day_of(each, counted.get(each.key)) for each in challenges]
    return render(request, "campaign/archive.html", {"page": page, "days": days})


def _challenge(day: date) -> Challenge:
    if day not in selectors.days_on_offer():
        raise Http404
    return selectors.challenges_of([day])[0]


def _begin(request: HttpRequest, begin: Callable[[User, UUID | None], Match]) -> HttpResponse:
    form = StartForm(request.POST)
    user = account_or_new_guest(request)
    limits.spend(request, "start_mission")
    try:
        return redirect(begin(user, form.cleaned_data["give_up"] if form.is_valid() else None))
    except ConflictError as error:
        messages.error(request, str(error))
        return redirect("lobby:lobby")
