"""A competition's form and page, and what its entrants and organizers do there."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from game.accounts import limits
from game.accounts.access import account, visitor
from game.clubs.access import attempt, club_for, competition_action, competition_for, with_form
from game.clubs.forms import CompetitionClockForm, CompetitionForm, CorrectionForm, EntryForm
from game.clubs.models import Competition, Membership
from game.clubs.presenters import competitions as presenters
from game.clubs.presenters import spreadsheet
from game.clubs.selectors import competitions as selectors
from game.clubs.services import competitions, corrections
from game.lobby.access import cleaned, is_partial, newcomer
from game.lobby.planning import Planning
from game.matches.errors import ConflictError

COMING_LISTED = 3


@with_form
@login_required
def new(request: HttpRequest, club_id: UUID | None = None) -> HttpResponse:
    club = club_for(request, club_id, Membership.ORGANIZING) if club_id else None
    planning = Planning(request, CompetitionClockForm)
    form = CompetitionForm(planning.data, label_suffix="")
    if planning.is_valid_with(form):
        details = dict(form.cleaned_data)
        plan = planning.plan(name=details.pop("name"), size=2, rated=details.pop("rated"))
        limits.spend(request, "new_table")
        with planning.refusals_on(form):
            return redirect(competitions.create(account(request), club=club, plan=plan, **details))
    return render(request, "clubs/new_competition.html", planning.context(form) | {"club": club})


@require_safe
def page(request: HttpRequest, competition_id: UUID) -> HttpResponse:
    competition = competition_for(request, competition_id)
    shown = presenters.Page(selectors.sheet_of(competition), visitor(request), request.GET)
    context = {
        "competition": competition,
        "shown": shown,
    }
    template = "clubs/_competition.html" if is_partial(request) else "clubs/competition.html"
    return render(request, template, context)


@require_safe
def coming(request: HttpRequest) -> HttpResponse:
    """A part of the lobby."""
    user = visitor(request)
    unfinished = selectors.open_to(user).filter(status__in=Competition.UNFINISHED)
    listed = selectors.for_a_list(unfinished, user).filter(Q(is_mine=True) | Q(status="open"))
    return render(request, "clubs/_coming.html", {"competitions": listed[:COMING_LISTED]})


@require_safe
def download(request: HttpRequest, competition_id: UUID, what: str) -> HttpResponse:
    sheet = selectors.sheet_of(competition_for(request, competition_id))
    return HttpResponse(
        spreadsheet.standings(sheet) if what == "standings" else spreadsheet.results(sheet),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{what}.csv"'},
    )


@competition_action
def enter(request: HttpRequest, competition: Competition) -> None:
    if visitor(request) is None and (competition.rated or competition.club_id):
        raise ConflictError(gettext("Log in or sign up to enter."))
    competitions.enter(competition.pk, newcomer(request))


@competition_action
def withdraw(request: HttpRequest, competition: Competition) -> None:
    competitions.withdraw_from(Competition.objects.filter(pk=competition.pk), account(request))


@competition_action
def remove(request: HttpRequest, competition: Competition) -> None:
    competitions.remove(competition.pk, account(request), cleaned(EntryForm(request.POST))["entry"])


@competition_action
def start(request: HttpRequest, competition: Competition) -> None:
    competitions.start_now(competition.pk, account(request))


@competition_action
def cancel(request: HttpRequest, competition: Competition) -> None:
    competitions.cancel(competition.pk, account(request))


@with_form
def correct(request: HttpRequest, competition_id: UUID, fixture_id: int) -> HttpResponse:
    competition, user = competition_for(request, competition_id), account(request)
    if not selectors.organizes(user, competition):
        raise PermissionDenied
    fixture = get_object_or_404(competition.fixtures.exclude(second=None), pk=fixture_id)
    form = CorrectionForm(request.POST or None, fixture)
    if form.is_valid():

        def record() -> None:
            corrections.correct(competition_id, user, fixture_id, **form.cleaned_data)
            messages.success(request, gettext("The result is corrected."))

        attempt(request, record)
        return redirect(competition)
    context = {"competition": competition, "fixture": fixture, "form": form}
    return render(request, "clubs/correct.html", context)
