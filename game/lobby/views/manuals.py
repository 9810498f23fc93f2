"""Each game's manual."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game import games
from game.games.boards import board_for


@require_safe
def manual(request: HttpRequest, game: str) -> HttpResponse:
    found = board_for(game).manual if game in games.GAMES else None
    if found is None:
        raise Http404
    title = games.ruleset_for(game).title
    return render(request, found.template, found.context() | {"game_title": title})
