"""A table's page, and what its players and its host do there."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from game.accounts import limits
from game.accounts.access import account, visitor
from game.lobby import presenters, selectors
from game.lobby.access import cleaned, go_to, is_partial, newcomer, table_action
from game.lobby.forms import BotForm, InvitationForm, PlayerForm, SeatForm, SideForm
from game.lobby.services import launch, seating, sides, tables
from game.matches.errors import ConflictError
from game.matches.models import LEVEL_CHOICES


@require_safe
def page(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = visitor(request)
    found = selectors.find_table(table_id, user)
    if found is None:
        advice = "" if user else gettext("If you were invited, log in to find it in the lobby.")
        messages.warning(request, f"{tables.CLOSED} {advice}".strip())
        return go_to(request, reverse("lobby:lobby"))
    details = presenters.table_details(found, user)
    if found.match and (details["seated"] or (user and found.match.organizer_id == user.pk)):
        return go_to(request, found.match.get_absolute_url())
    context = {
        "table": details,
        "levels": LEVEL_CHOICES,
    }
    parts = {"map": "lobby/_map.html", "invite": "lobby/_invite.html", "title": "lobby/_title.html"}
    part = parts.get(request.GET.get("part", ""), "lobby/_places.html")
    return render(request, part if is_partial(request) else "lobby/table.html", context)


@table_action
def join(request: HttpRequest, table_id: UUID) -> HttpResponse:
    if visitor(request) is None:
        seating.check_room_for_a_guest(selectors.find_table(table_id, None))
    seating.join(table_id, newcomer(request))
    return redirect("lobby:table", table_id)


@table_action
def leave(request: HttpRequest, table_id: UUID) -> HttpResponse:
    tables.leave(table_id, account(request))
    return redirect("lobby:lobby")


@table_action
def add_bot(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = account(request)
    bot = cleaned(BotForm(request.GET.dict() | request.POST.dict()))
    seating.add_bot(table_id, user, bot["seat"], bot["level"])
    return redirect("lobby:table", table_id)


@table_action
def remove_bot(request: HttpRequest, table_id: UUID) -> HttpResponse:
    seating.remove_bot(table_id, account(request), cleaned(SeatForm(request.POST))["seat"])
    return redirect("lobby:table", table_id)


@table_action
def remove_player(request: HttpRequest, table_id: UUID) -> HttpResponse:
    seating.remove_player(table_id, account(request), cleaned(PlayerForm(request.POST))["player"])
    return redirect("lobby:table", table_id)


@table_action
def change_side(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = account(request)
    sides.change(table_id, user, **cleaned(SideForm(request.GET.dict() | request.POST.dict())))
    return redirect("lobby:table", table_id)


@table_action
def hand_over(request: HttpRequest, table_id: UUID) -> HttpResponse:
    seating.hand_over(table_id, account(request), cleaned(PlayerForm(request.POST))["player"])
    return redirect("lobby:table", table_id)


@table_action
def invite(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user, form = account(request), InvitationForm(request.POST)
    if not form.is_valid() or not form.cleaned_data["name"]:
        raise ConflictError(gettext("Type the names of the players to invite."))
    for name in form.cleaned_data["name"]:
        if not limits.allows(request, "invite"):
            raise ConflictError(
                gettext("That is a lot of invitations. Wait a minute, then try again.")
            )
        try:
            invited = seating.invite(table_id, user, name)
            messages.success(
                request,
                gettext("%(name)s will find the invitation in the lobby.") % {"name": invited},
            )
        except ConflictError as error:
            messages.error(request, str(error))
    return redirect("lobby:table", table_id)


@table_action
def cancel(request: HttpRequest, table_id: UUID) -> HttpResponse:
    tables.cancel(table_id, account(request))
    messages.success(request, gettext("The table is cancelled."))
    return redirect("lobby:lobby")


@table_action
def start(request: HttpRequest, table_id: UUID) -> HttpResponse:
    return redirect(launch.start(table_id, account(request)))
