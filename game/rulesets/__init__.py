"""The registry of games. Each key names a package here and one in `game.boards`."""

from importlib import import_module

from game.engine.errors import SetupError
from game.engine.ruleset import AnyRuleset

GAMES = ("kisarra", "starfall", "hotciv", "flanks", "shapes")
"""The first is the one that Play now starts."""


def ruleset_for(game: str) -> AnyRuleset:
    if game not in GAMES:
        raise SetupError("game", f"unknown game {game[:40]!r}; choose from {', '.join(GAMES)}")
    ruleset: AnyRuleset = import_module(f"{__name__}.{game}.ruleset").RULESET
    return ruleset
