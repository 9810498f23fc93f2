"""The route of a game's manual."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from game.boards.board import Context
from game.rulesets import ruleset_for


def manual_routes(game: str, template: str, context: Callable[[], Context]) -> list[URLPattern]:
    """The template extends `boards/manual.html`."""

    @require_safe
    def manual(request: HttpRequest) -> HttpResponse:
        return render(request, template, context() | {"game_title": ruleset_for(game).title})

    return [path("", manual, name="manual")]
