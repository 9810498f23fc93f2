"""The editor's page, and what its script asks for. All of it is for the work's author alone."""

from http import HTTPStatus
from uuid import UUID, uuid4

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.accounts import limits
from game.boards import responses
from game.editor import presenters
from game.editor.access import own_work
from game.editor.forms import SaveForm
from game.editor.services import trials, works
from game.engine.errors import InputError
from game.games.editors import editor_for
from game.lobby.access import cleaned, sentence_of
from game.matches.errors import ConflictError

FRAME = "editor/edit.html"


@require_safe
@login_required
def edit(request: HttpRequest, work_id: UUID) -> HttpResponse:
    work = own_work(request, work_id)
    context = {"work": work, "document": works.document_of(work), "ticket": uuid4()}
    if not work.is_map:
        context |= presenters.mission_choices(work)
    kit = editor_for(work.game)
    if kit and (work.is_map or work.data.get("position")):
        return render(request, kit.template, kit.context() | context | {"frame": FRAME})
    return render(request, FRAME, context)


@require_POST
def save(request: HttpRequest, work_id: UUID) -> HttpResponse:
    work, asked = own_work(request, work_id), cleaned(SaveForm(request.POST))
    limits.spend(request, "edit_work")
    try:
        document = works.decoded(request.POST.get("document", "").encode())
        revision = works.save(work, asked["revision"], asked["ticket"], document)
    except works.StaleError as error:
        return responses.refusal(sentence_of(error), HTTPStatus.CONFLICT)
    except InputError as error:
        return responses.refusal(sentence_of(error), HTTPStatus.UNPROCESSABLE_ENTITY)
    return HttpResponse(str(revision), "text/plain")


@require_safe
def checks(request: HttpRequest, work_id: UUID) -> HttpResponse:
    work = own_work(request, work_id)
    limits.spend(request, "edit_work")
    context = {"work": work, "in_editor": True, **presenters.checks(work, work)}
    return render(request, "editor/_checks.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def trial(request: HttpRequest, work_id: UUID) -> HttpResponse:
    work = own_work(request, work_id)
    if not work.is_map:
        raise Http404
    if request.method == "POST":
        try:
            if not limits.allows(request, "test_map"):
                raise ConflictError(gettext("That is a lot of tests in an hour. Try again later."))
            trials.start(work)
        except ConflictError as error:
            return responses.refusal(sentence_of(error), HTTPStatus.CONFLICT)
    return render(request, "editor/_trial.html", presenters.trial(work, work))
