"""A work's own page, which is the link that its author shares, and what is done there."""

import json
from uuid import UUID, uuid4

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from game.accounts import limits
from game.accounts.access import account
from game.accounts.guests import account_or_new_guest
from game.boards import responses
from game.editor import missions, presenters, selectors
from game.editor.access import own_work, visible, work_action
from game.editor.forms import PlayForm, ReportForm, ShareForm
from game.editor.models import Release, Version, Work
from game.editor.services import playing, sharing
from game.engine import codec
from game.lobby.access import cleaned, refusals_as_messages
from game.matches.errors import ConflictError
from game.matches.models import LEVEL_CHOICES

PLACES_A_PAGE = 50


@require_safe
def page(request: HttpRequest, work_id: UUID) -> HttpResponse:
    work, version = visible(request, work_id)
    card = presenters.Card(work, version, selectors.release_of(work))
    context = {
        "work": work,
        "card": card,
        "ticket": uuid4(),
        "levels": LEVEL_CHOICES,
        "report": ReportForm(),
        **presenters.checks(work, version),
    }
    if version is work:
        context["audiences"] = ShareForm(None, work.author, card.release)
    if work.is_map:
        context |= presenters.trial(work, version)
    elif key := selectors.key_of(work, card.release if card.is_shared and card.release else work):
        places = Paginator(selectors.scoreboard(key), PLACES_A_PAGE)
        context["page"] = places.get_page(request.GET.get("page"))
    return render(request, "editor/work.html", context)


@require_safe
def preview(request: HttpRequest, work_id: UUID) -> HttpResponse:
    work, version = visible(request, work_id)
    if "shared" in request.GET and version is work:
        version = selectors.release_of(work) or work
    if svg := presenters.drawing(work, version):
        return HttpResponse(svg, "image/svg+xml")
    return redirect(static(f"{work.game}/emblem.svg"))


@require_safe
def download(request: HttpRequest, work_id: UUID) -> HttpResponse:
    """Only what can be played, so that a downloaded file is taken wherever such files are."""
    work, version = visible(request, work_id)
    with refusals_as_messages(request):
        if work.is_map:
            file = sharing.sound_map(work, version)
            return responses.map_file(selectors.kit_of(work).maps, file, version.title)
        data = codec.plain(missions.finished(work.game, version.data))
        text = json.dumps(data, ensure_ascii=False, indent=1)
        return responses.json_file(f"{text}\n", version.title, "mission")
    return redirect(work)


@work_action
def play(request: HttpRequest, work: Work, version: Version) -> HttpResponse:
    asked, user = cleaned(PlayForm(request.POST)), account_or_new_guest(request)
    if not work.is_map:
        limits.spend(request, "start_mission")
        return redirect(playing.attempt(user, work, version, asked["give_up"]))
    limits.spend(request, "play_now")
    level = asked["level"] or "normal"
    return redirect(playing.against_bots(user, asked["ticket"], work, version, level))


@work_action
def report(request: HttpRequest, work: Work, version: Version) -> HttpResponse:
    user, asked = account(request), cleaned(ReportForm(request.POST))
    if not isinstance(version, Release):
        raise ConflictError(gettext("It is your own."))
    limits.spend(request, "report")
    sharing.report(version, user, asked["reason"])
    messages.success(request, gettext("Thank you. An admin will look at it."))
    return redirect(work)


@require_POST
def share(request: HttpRequest, work_id: UUID) -> HttpResponse:
    work = own_work(request, work_id)
    form = ShareForm(request.POST, work.author, None)
    limits.spend(request, "new_work")
    with refusals_as_messages(request):
        if not form.is_valid():
            raise ConflictError(gettext("Choose who can see it."))
        sharing.share(work, **form.cleaned_data)
    return redirect(f"{work.get_absolute_url()}#sharing")


@require_POST
def delete(request: HttpRequest, work_id: UUID) -> HttpResponse:
    """Deleting it again changes nothing."""
    account(request).works.filter(pk=work_id).delete()
    return redirect("editor:mine")
