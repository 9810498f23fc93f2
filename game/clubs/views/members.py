"""Joining and leaving a club, and its list of members."""

from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from game.accounts.access import account, visitor
from game.clubs.access import attempt, club_action, club_for, with_form
from game.clubs.forms import RoleForm
from game.clubs.models import Club, Competition, Membership
from game.clubs.selectors import clubs as selectors
from game.clubs.services import clubs, competitions
from game.lobby.access import cleaned, go_to, is_partial, newcomer

PEOPLE_A_PAGE = 50


@with_form
def by_link(request: HttpRequest, key: UUID) -> HttpResponse:
    return _joining(request, get_object_or_404(Club, join_key=key))


@with_form
def join(request: HttpRequest, club_id: UUID) -> HttpResponse:
    """A public club needs no link."""
    return _joining(request, club_for(request, club_id))


def _joining(request: HttpRequest, club: Club) -> HttpResponse:
    """With `enter` in the address, the same click enters one of the club's competitions."""
    competition = None
    with suppress(ValueError):
        competition = club.competitions.filter(pk=UUID(request.GET.get("enter", ""))).first()
    if request.method == "POST":
        attempt(request, lambda: _join(request, club, competition))
    role = selectors.role_of(visitor(request), club.pk)
    if role in Membership.INSIDE:
        return go_to(request, (competition or club).get_absolute_url())
    if request.method == "POST":
        return redirect(request.get_full_path())
    context = {"club": club, "competition": competition, "role": role}
    return render(request, "clubs/join.html", context)


def _join(request: HttpRequest, club: Club, competition: Competition | None) -> None:
    user = newcomer(request)
    if clubs.join(club.pk, user, competition) in Membership.INSIDE and competition:
        competitions.enter(competition.pk, user)


@club_action
def leave(request: HttpRequest, club: Club) -> HttpResponse:
    clubs.leave(club.pk, account(request))
    return redirect("clubs:directory")


@club_action
def replace_link(request: HttpRequest, club: Club) -> None:
    clubs.replace_link(club.pk, account(request))
    messages.success(request, gettext("The club has a new link, and the old one no longer works."))


@require_safe
def members(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = club_for(request, club_id, Membership.INSIDE)
    role = selectors.role_of(visitor(request), club_id)
    organizes = role in Membership.ORGANIZING
    people = [it for it in selectors.people_of(club) if organizes or it.role in Membership.INSIDE]
    page = Paginator(people, PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    context = {"club": club, "role": role, "organizes": organizes, "page": page}
    return render(
        request, "clubs/_members.html" if is_partial(request) else "clubs/members.html", context
    )


@club_action
def set_role(request: HttpRequest, club: Club) -> HttpResponse:
    user, chosen = account(request), cleaned(RoleForm(request.GET.dict() | request.POST.dict()))
    attempt(request, lambda: clubs.set_role(club.pk, user, chosen["person"], chosen["role"]))
    is_inside = selectors.role_of(user, club.pk) in Membership.INSIDE
    return redirect(reverse("clubs:members", args=[club.pk]) if is_inside else "clubs:directory")
