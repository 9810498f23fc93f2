"""Each registered game's board. It stands apart from the registry, which needs no Django."""

from functools import cache
from importlib import import_module
from pathlib import Path

from django.template.loaders import filesystem
from django.urls import reverse

from game import games
from game.boards.board import AnyBoard


def board_for(game: str) -> AnyBoard:
    board: AnyBoard = import_module(f"{games.GAMES[game]}.board.board").BOARD
    return board


@cache
def manual_url(game: str) -> str:
    return reverse("lobby:manual", args=[game]) if board_for(game).manual else ""


class TemplateLoader(filesystem.Loader):
    def get_dirs(self) -> list[str | Path]:
        return [*games.folders("templates")]
