"""Every achievement, under the key of its award."""

from typing import Any

from game import games
from game.boards.achievements import IN_ANY_GAME, Achievement
from game.games.boards import board_for

ANY_GAME = "any"


def of_group(group: str) -> dict[str, Achievement[Any]]:
    """A game's own, or with ANY_GAME the shared ones."""
    listed = IN_ANY_GAME if group == ANY_GAME else board_for(group).achievements
    return {f"achievement/{group}/{each.key}": each for each in listed}


def groups() -> list[str]:
    return [ANY_GAME, *games.GAMES]
