"""The list of clubs, a club's page, and what its members do there."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from game.accounts import limits
from game.accounts.access import account, visitor
from game.accounts.models import User
from game.clubs.access import club_action, club_for, with_form
from game.clubs.forms import ClubForm, ItemForm, NoticeForm
from game.clubs.models import Club, Competition, Membership
from game.clubs.presenters import clubs as presenters
from game.clubs.selectors import clubs as selectors
from game.clubs.selectors import competitions
from game.clubs.services import clubs, keeping
from game.lobby.access import cleaned, is_partial, typed
from game.lobby.planning import Planning
from game.matches.errors import ConflictError

CLUBS_A_PAGE, EVENTS_LISTED = 20, 20


@require_safe
def directory(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    own = selectors.clubs_of(user)
    others = selectors.with_sizes(Club.objects.filter(public=True).exclude(pk__in=own))
    context = {
        "own": selectors.with_sizes(own),
        "page": Paginator(others, CLUBS_A_PAGE).get_page(request.GET.get("page")),
        "competitions": competitions.for_a_list(competitions.open_to(user), user)[:EVENTS_LISTED],
    }
    template = "clubs/_directory.html" if is_partial(request) else "clubs/directory.html"
    return render(request, template, context)


@with_form
@login_required
def new(request: HttpRequest) -> HttpResponse:
    form = ClubForm(request.POST or None, label_suffix="")
    if form.is_valid():
        limits.spend(request, "club_act")
        try:
            return redirect(clubs.found(account(request), **form.cleaned_data))
        except ConflictError as error:
            form.add_error(None, str(error))
    return render(request, "clubs/club_form.html", {"form": form})


@require_safe
def page(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = club_for(request, club_id)
    context = presenters.club_page(club, visitor(request))
    if not is_partial(request):
        return render(request, "clubs/club.html", context | {"form": NoticeForm(auto_id=False)})
    is_side = request.GET.get("part") == "side"
    return render(request, "clubs/_club_side.html" if is_side else "clubs/_club.html", context)


@with_form
def settings(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = club_for(request, club_id, (Membership.Role.OWNER,))
    initial = {name: getattr(club, name) for name in ("name", "public", "by_approval")}
    form = ClubForm(request.POST or None, initial=initial, label_suffix="")
    if form.is_valid():
        try:
            clubs.change(
                club_id, account(request), **{key: form.cleaned_data[key] for key in initial}
            )
            return redirect(club)
        except ConflictError as error:
            form.add_error(None, str(error))
    return render(request, "clubs/club_form.html", {"form": form, "club": club})


@club_action
def close(request: HttpRequest, club: Club) -> HttpResponse:
    clubs.close_as_owner(club.pk, account(request))
    return redirect("clubs:directory")


@club_action
def announce(request: HttpRequest, club: Club) -> None:
    keeping.post_notice(club.pk, account(request), **typed(NoticeForm(request.POST)))


@club_action
def discard(request: HttpRequest, club: Club) -> None:
    keeping.discard(club.pk, account(request), cleaned(ItemForm(request.POST))["item"])


@club_action
def open_table(request: HttpRequest, club: Club) -> HttpResponse:
    user, chosen = account(request), cleaned(ItemForm(request.POST))
    limits.spend(request, "new_table")
    return redirect(keeping.open_table(club.pk, user, chosen["ticket"], chosen["item"]))


@with_form
def new_rules(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club, planning = club_for(request, club_id, Membership.ORGANIZING), Planning(request)
    form = planning.table_form()
    del form.fields["visibility"]
    form.fields["name"].required, form.fields["name"].label = True, gettext("Name")
    if planning.is_valid_with(form):
        with planning.refusals_on(form):
            plan = planning.table_plan(form)
            keeping.save_rules(club_id, account(request), form.cleaned_data["ticket"], plan)
            return redirect(club)
    return render(request, "clubs/new_rules.html", planning.context(form) | {"club": club})


@require_safe
def trophies(request: HttpRequest, user_id: int) -> HttpResponse:
    """A part of a profile."""
    player = get_object_or_404(User, pk=user_id, erased_at=None)
    won: list[Competition] = list(competitions.trophies_of(player, visitor(request))[:100])
    return render(request, "clubs/_trophies.html", {"won": won})
