"""Who is asking at a table, and how a refusal reaches them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from game.accounts.access import visitor
from game.accounts.forms import GuestNameForm
from game.accounts.guests import account_or_new_guest
from game.accounts.models import User
from game.accounts.services import name_guest
from game.boards.phrases import translated
from game.engine.errors import InputError
from game.lobby import selectors
from game.matches.errors import ConflictError

TableView = Callable[[HttpRequest, UUID], HttpResponse]


def newcomer(request: HttpRequest) -> User:
    """The visitor, who becomes a guest if need be, under the name that `_guest_name.html` asks."""
    name = typed(GuestNameForm(request.POST))["guest_name"]
    user = account_or_new_guest(request)
    if user.is_nameless and name:
        name_guest(user, name)
    return user


def cleaned(form: Form) -> dict[str, Any]:
    """For forms that a player does not fill in by hand."""
    if not form.is_valid():
        raise BadRequest(
            gettext("The request has no valid %(names)s.") % {"names": ", ".join(form.errors)}
        )
    return form.cleaned_data


def typed(form: Form) -> dict[str, Any]:
    """For what a player types beside a button. Raises ConflictError with its first fault."""
    for errors in form.errors.values():
        raise ConflictError(errors[0])
    return form.cleaned_data


def is_partial(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Takes the whole page there, also when only a part of it was asked for."""
    return HttpResponseClientRedirect(url) if is_partial(request) else redirect(url)


def sentence_of(error: InputError | ConflictError) -> str:
    if isinstance(error, ConflictError):
        return str(error)
    return f"{translated(error) if error.place else capfirst(translated(error))}."


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except (ConflictError, InputError) as error:
        messages.error(request, sentence_of(error))


def table_action(view: TableView) -> TableView:
    """A POST whose refusal is shown on the table's page."""

    @require_POST
    @wraps(view)
    def act(request: HttpRequest, table_id: UUID) -> HttpResponse:
        with refusals_as_messages(request):
            return view(request, table_id)
        if selectors.find_table(table_id, visitor(request)) is None:
            return redirect("lobby:lobby")
        return redirect("lobby:table", table_id)

    return act
