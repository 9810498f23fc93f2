from http import HTTPStatus
from typing import cast
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game import games
from game.accounts import limits, tokens
from game.accounts.models import User
from game.api import openapi, scenario_files
from game.api.pages import reference
from game.api.pages.forms import TokenForm
from game.boards import responses
from game.matches.errors import ConflictError
from game.matches.selectors import finished_match


@csrf_exempt
@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return responses.json(openapi.document())


@csrf_exempt
@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    titles = {game: games.ruleset_for(game).title for game in games.GAMES}
    game, document = request.GET.get("game", ""), openapi.document()
    if game and game not in titles:
        raise Http404
    context = {
        "games": titles,
        "game": titles.get(game),
        "operations": [] if game else reference.operations_of(document),
        "definitions": reference.definitions_of(document, game),
        "root": request.build_absolute_uri("/api/v1"),
    }
    return render(request, "api/reference.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def list_tokens(request: HttpRequest) -> HttpResponse:
    """A new secret is in this one response, and neither in a redirect nor in the session."""
    user, secret = cast(User, request.user), ""
    form = TokenForm(user, request.POST if request.method == "POST" else None)
    if form.is_bound:
        limits.spend(request, "reauthenticate")
    if form.is_valid():
        try:
            secret, form = tokens.issue(user, form.cleaned_data["name"]), TokenForm(user)
        except ValidationError as error:
            form.add_error("name", error)
    context = {"form": form, "secret": secret, "tokens": user.tokens.all()}
    return render(request, "api/tokens.html", context)


@require_POST
@login_required
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens.revoke(cast(User, request.user), token_id)
    messages.success(request, gettext("The token is revoked."))
    return redirect("api:tokens")


@require_safe
def scenario_file(request: HttpRequest, key: UUID) -> HttpResponseBase:
    match = finished_match(key, request.user)
    if match is None:
        raise Http404
    try:
        return scenario_files.download(match)
    except ConflictError as error:
        return HttpResponse(str(error), "text/plain; charset=utf-8", HTTPStatus.CONFLICT)
