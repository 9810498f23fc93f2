"""My maps and missions, the ways to make one, and the gallery."""

from uuid import UUID

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.accounts import limits
from game.accounts.access import visitor
from game.accounts.guests import account_or_new_guest
from game.boards.phrases import translated
from game.clubs.selectors.clubs import clubs_of
from game.editor import presenters, selectors
from game.editor.access import work_action
from game.editor.forms import NewForm, SearchForm, UploadForm
from game.editor.models import Version, Work
from game.editor.services import works
from game.engine.errors import InputError
from game.lobby.access import cleaned, refusals_as_messages, sentence_of
from game.lobby.forms import TicketForm
from game.matches.errors import ConflictError
from game.replays.access import finished
from game.replays.forms import PracticeForm

CARDS_A_PAGE = 24


@require_http_methods(["GET", "HEAD", "POST"])
def mine(request: HttpRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = NewForm(data, (data or request.GET).get("game"))
    if form.is_valid():
        asked, generated = form.cleaned_data, form.cleaned_data["start"] == "generated"
        game, kind = asked["game"], asked["kind"]
        limits.spend(request, "new_work")
        try:
            contents = works.begun(game, kind, asked["size"], asked["seats"], generated=generated)
            return _open_new(request, asked["ticket"], game, kind, contents)
        except (InputError, ConflictError) as error:
            form.add_error(None, sentence_of(error))
    context = {
        "form": form,
        "upload": UploadForm(auto_id="upload_%s", label_suffix=""),
        "largest_bytes": settings.LARGEST_UPLOAD_BYTES,
        "cards": presenters.own_cards(selectors.works_of(visitor(request))),
    }
    return render(request, "editor/mine.html", context)


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    asked, file = cleaned(UploadForm(request.POST)), request.FILES.get("file")
    limits.spend(request, "new_work")
    with refusals_as_messages(request):
        if file is None:
            raise ConflictError(gettext("Choose a file first."))
        data = file.read(settings.LARGEST_UPLOAD_BYTES + 1)
        try:
            kind, contents = works.from_file(asked["game"], file.name or "", data)
        except InputError as error:
            refusal = gettext("“%(name)s” was not used, and nothing changed: %(cause)s.")
            raise ConflictError(refusal % {"name": file.name, "cause": translated(error)}) from None
        return _open_new(request, asked["ticket"], asked["game"], kind, contents)
    return redirect("editor:mine")


@work_action
def copy(request: HttpRequest, work: Work, version: Version) -> HttpResponse:
    """Of the work, of the `document` that a tab could not save, or as a mission on this map."""
    limits.spend(request, "new_work")
    kind, document = work.kind, works.document_of(version)
    if work.is_map and "as_mission" in request.POST:
        mission = selectors.kit_of(work).mission_on(version.data)
        kind, document = Work.Kind.MISSION, mission | {"title": version.title}
    unsaved = request.POST.get("document")
    contents = works.read(work.game, kind, works.decoded(unsaved.encode()) if unsaved else document)
    ticket = cleaned(TicketForm(request.POST))["ticket"]
    return _open_new(request, ticket, work.game, kind, contents)


@require_POST
def from_match(request: HttpRequest, key: UUID) -> HttpResponse:
    """Takes the form of "Play from here"."""
    match = finished(request, key)
    steps, seats = (dict.fromkeys(range(count), "") for count in (match.step, match.seats.count()))
    asked = cleaned(PracticeForm(request.POST, steps=steps, seats=seats))
    limits.spend(request, "new_work")
    with refusals_as_messages(request):
        contents = works.from_match(match, asked["step"], asked["seat"], asked["level"])
        return _open_new(request, asked["ticket"], match.game, Work.Kind.MISSION, contents)
    return redirect(f"{reverse('replays:practice', args=[key])}?at={asked['step']}")


@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    form, user = SearchForm(request.GET, label_suffix=""), visitor(request)
    asked, releases = form.asked(), selectors.listed_for(user)
    club = asked["club"] and get_object_or_404(clubs_of(user), pk=asked["club"])
    if club:
        releases = releases.filter(club=club)
    if asked["kind"]:
        releases = releases.filter(work__kind=asked["kind"])
    releases = selectors.search(releases, asked["q"], newest=asked["order"] == "new")
    page = Paginator(releases, CARDS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "club": club, "page": page, "cards": presenters.shared_cards(page)}
    return render(request, "editor/gallery.html", context | {"is_search": bool(asked["q"])})


def _open_new(
    request: HttpRequest, ticket: UUID, game: str, kind: str, contents: works.Contents
) -> HttpResponse:
    """Only now is a visitor made a guest, so that a refusal leaves none behind."""
    work = works.create(account_or_new_guest(request), ticket, game, kind, contents)
    return redirect("editor:edit", work.pk)
