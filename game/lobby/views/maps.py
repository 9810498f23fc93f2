"""A table's map, which is for its host's eyes alone."""

from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from game.accounts import limits
from game.accounts.access import account
from game.boards import responses
from game.boards.board import MapKit
from game.boards.phrases import translated
from game.engine.errors import InputError
from game.games.boards import board_for
from game.lobby import selectors
from game.lobby.access import table_action
from game.lobby.models import Table
from game.lobby.services import maps
from game.matches.errors import ConflictError


@require_safe
def preview(request: HttpRequest, table_id: UUID) -> HttpResponse:
    table, kit = _own_map(request, table_id)
    return HttpResponse(kit.draw(table.map), "image/svg+xml")


@require_safe
def download(request: HttpRequest, table_id: UUID) -> HttpResponse:
    table, kit = _own_map(request, table_id)
    return responses.map_file(kit, table.map, table.name)


@table_action
def roll(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = account(request)
    _spend(request, "roll_map")
    maps.roll(table_id, user)
    return _back_to_the_map(table_id)


@table_action
def upload(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user, file = account(request), request.FILES.get("file")
    if file is None:
        raise ConflictError(gettext("Choose a map file first."))
    _spend(request, "upload_map")
    try:
        maps.upload(table_id, user, file.read(settings.LARGEST_UPLOAD_BYTES + 1))
    except InputError as error:
        refusal = gettext("“%(name)s” was not used, and nothing changed: %(cause)s.")
        raise ConflictError(refusal % {"name": file.name, "cause": translated(error)}) from None
    return _back_to_the_map(table_id)


@table_action
def discard(request: HttpRequest, table_id: UUID) -> HttpResponse:
    maps.discard(table_id, account(request))
    return _back_to_the_map(table_id)


def _own_map(request: HttpRequest, table_id: UUID) -> tuple[Table, MapKit]:
    user = account(request)
    table = selectors.find_table(table_id, user)
    if table is None or table.host != user or table.map is None:
        raise Http404
    kit = board_for(table.game).maps
    assert kit is not None
    return table, kit


def _spend(request: HttpRequest, action: str) -> None:
    if not limits.allows(request, action):
        raise ConflictError(
            gettext("That is a lot of maps in a short time. Wait a minute, then try again.")
        )


def _back_to_the_map(table_id: UUID) -> HttpResponse:
    return redirect(reverse("lobby:table", args=[table_id]) + "#map")
