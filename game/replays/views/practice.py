"""The form that takes a seat at a step of a finished match."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import capfirst
from django.views.decorators.http import require_http_methods

from game.accounts import limits
from game.accounts.guests import account_or_new_guest
from game.boards.phrases import translated
from game.engine.errors import SetupError
from game.matches import selectors as matches
from game.matches.errors import ConflictError
from game.replays.access import finished, own_seat
from game.replays.forms import PracticeForm
from game.replays.presenters.debrief import seat_named
from game.replays.presenters.practice import starts_around, usual_level
from game.replays.presenters.sides import step_named
from game.replays.services import practice


@require_http_methods(["GET", "HEAD", "POST"])
def play_on(request: HttpRequest, key: UUID) -> HttpResponse:
    match = finished(request, key)
    step = step_named(match, request.GET.get("at", ""))
    starts = starts_around(match, step)
    likely = seat_named(match, request.GET.get("seat", ""), own_seat(request, match))
    form = PracticeForm(
        request.POST if request.method == "POST" else None,
        label_suffix="",
        steps=starts,
        seats=dict(enumerate(matches.player_names(matches.seats_of(match)))),
        initial={
            "step": next(iter(starts), None),
            "seat": likely,
            "level": usual_level(match, likely),
        },
    )
    if form.is_valid():
        ticket, after, seat, level = (form.cleaned_data[name] for name in form.fields)
        try:
            # A refused form leaves no guest behind.
            practice.check(match, after, seat)
            user = account_or_new_guest(request)
            limits.spend(request, "play_now")
            return redirect(practice.start(user, ticket, match, after, seat, level))
        except SetupError as error:
            form.add_error(error.place, f"{capfirst(translated(error.cause))}.")
        except ConflictError as error:
            form.add_error(None, str(error))
    context = {"form": form, "name": match.name, "key": key, "step": step}
    return render(request, "replays/practice.html", context)
