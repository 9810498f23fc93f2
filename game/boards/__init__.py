"""One package per game, between its views and its templates."""

from importlib import import_module

from game.boards.board import AnyBoard


def board_for(game: str) -> AnyBoard:
    board: AnyBoard = import_module(f"{__name__}.{game}.board").BOARD
    return board
