"""Who is asking for a work, and how a refusal reaches them."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from game.accounts.access import account, visitor
from game.editor import selectors
from game.editor.models import Version, Work
from game.lobby.access import refusals_as_messages


def own_work(request: HttpRequest, work_id: UUID) -> Work:
    return get_object_or_404(account(request).works, pk=work_id)


def visible(request: HttpRequest, work_id: UUID) -> tuple[Work, Version]:
    """A private work answers exactly as one that does not exist."""
    found = selectors.find(visitor(request), work_id)
    if found is None:
        raise Http404
    return found


def work_action(
    view: Callable[[HttpRequest, Work, Version], HttpResponse],
) -> Callable[..., HttpResponse]:
    """A POST by anyone who can see the work, whose refusal is shown on the work's page."""

    @require_POST
    @wraps(view)
    def act(request: HttpRequest, work_id: UUID) -> HttpResponse:
        work, version = visible(request, work_id)
        with refusals_as_messages(request):
            return view(request, work, version)
        return redirect(work)

    return act
