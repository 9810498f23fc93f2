"""Maps for tables and competitions."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from game.accounts import limits
from game.accounts.access import account, visitor
from game.clubs.access import competition_for, with_form
from game.clubs.selectors.competitions import organizes
from game.clubs.services import competitions
from game.editor import presenters, selectors
from game.editor.access import visible
from game.editor.forms import ChoiceForm, SearchForm
from game.editor.models import Version, Work
from game.editor.services import playing, sharing
from game.games.editors import editor_for
from game.lobby.access import cleaned, newcomer, refusals_as_messages
from game.lobby.planning import Planning
from game.lobby.selectors import find_table
from game.lobby.services import tables
from game.matches.errors import ConflictError

MOST_LISTED = 24
FIXTURE_SEATS = 2


@with_form
def new_table(request: HttpRequest, work_id: UUID) -> HttpResponse:
    work, version = visible(request, work_id)
    if not work.is_map:
        raise Http404
    if request.GET.get("game") != work.game:
        return redirect(f"{request.path}?game={work.game}")
    planning = Planning(request)
    form = planning.table_form(name=version.title, seats=version.seats)
    form.fields["seats"].disabled = form.fields["rated"].disabled = True
    form.fields["rated"].help_text = gettext("A rated match needs a map that nobody has seen.")
    if planning.is_valid_with(form):
        with planning.refusals_on(form):
            plan = planning.table_plan(form)
            # A refused form leaves no guest behind.
            sharing.sound_map(work, version)
            tables.columns_of(plan, visitor(request))
            host = newcomer(request)
            limits.spend(request, "new_table")
            with transaction.atomic():
                table = tables.create_table(host, form.cleaned_data["ticket"], plan)
                playing.use_at_table(table.pk, host, work, version)
            return redirect(table)
    context = planning.context(form) | {"games": [], "has_maps": False, "title": version.title}
    return render(request, "editor/new_table.html", context)


@with_form
def for_table(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = account(request)
    table = find_table(table_id, user)
    if table is None or table.host != user or not editor_for(table.game):
        raise Http404
    back = f"{table.get_absolute_url()}#map"
    if request.method == "POST":
        with refusals_as_messages(request):
            playing.use_at_table(table_id, user, *_chosen(request, table.game))
            return redirect(back)
    return _offer(request, table.game, table.size, {"name": table.name, "back": back})


@with_form
def for_competition(request: HttpRequest, competition_id: UUID) -> HttpResponse:
    user, competition = account(request), competition_for(request, competition_id)
    if not organizes(user, competition):
        raise PermissionDenied
    if not editor_for(competition.game):
        raise Http404
    if request.method == "POST":
        with refusals_as_messages(request):
            if "unseen" in request.POST:
                competitions.choose_map(competition_id, user, None)
            else:
                chosen = _chosen(request, competition.game)
                playing.use_in_competition(competition_id, user, *chosen)
            return redirect(competition)
    context = {"name": competition.name, "back": competition.get_absolute_url()}
    return _offer(request, competition.game, FIXTURE_SEATS, context | {"competition": competition})


def _chosen(request: HttpRequest, game: str) -> tuple[Work, Version]:
    limits.spend(request, "upload_map")
    found = selectors.find(account(request), cleaned(ChoiceForm(request.POST))["work"])
    if found is None or not found[0].is_map or found[0].game != game:
        raise ConflictError(gettext("That map is no longer on offer."))
    return found


def _offer(request: HttpRequest, game: str, seats: int, context: dict[str, object]) -> HttpResponse:
    form = SearchForm(request.GET, label_suffix="")
    cards = presenters.maps_for(account(request), game, seats, form.asked()["q"], MOST_LISTED)
    return render(request, "editor/choose.html", {**context, **cards, "form": form, "seats": seats})
