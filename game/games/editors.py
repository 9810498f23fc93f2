"""The games whose maps can be drawn: those with a `board/editor/kit.py`."""

from importlib import import_module
from importlib.resources import files

from game import games
from game.boards.editing import EditorKit


def editor_for(game: str) -> EditorKit | None:
    package = games.GAMES[game]
    if not (files(package) / "board" / "editor" / "kit.py").is_file():
        return None
    kit: EditorKit = import_module(f"{package}.board.editor.kit").KIT
    return kit


def editable_games() -> list[str]:
    return [game for game in games.GAMES if editor_for(game)]
