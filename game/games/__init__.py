"""The registry of games. Each is one package, with a `ruleset` module and a `board` package."""

from importlib import import_module, resources
from pathlib import Path

from game.engine.errors import SetupError
from game.engine.ruleset import AnyRuleset

GAMES = {
    "kisarra": "game.games.kisarra",
    "starfall": "game.games.starfall",
    "hotciv": "game.games.hotciv",
    "flanks": "game.games.flanks",
    "shapes": "game.games.shapes",
}
"""Packages, by the key that matches and addresses know them by."""


def flagship() -> str:
    """The first game is the one that Play now starts."""
    return next(iter(GAMES))


def ruleset_for(game: str) -> AnyRuleset:
    if game not in GAMES:
        raise SetupError("game", f"unknown game {game[:40]!r}; choose from {', '.join(GAMES)}")
    ruleset: AnyRuleset = import_module(f"{GAMES[game]}.ruleset").RULESET
    return ruleset


def folders(name: str) -> list[Path]:
    """Every game's folder of this name, such as `static`."""
    return [Path(str(resources.files(package) / name)) for package in GAMES.values()]
