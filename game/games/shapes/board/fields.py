"""An action as the fields that a control posts, and back."""

from django.http import QueryDict
from msgspec import to_builtins

from game.boards.posted import Posted
from game.boards.squares import read_action, write_cell
from game.games.shapes.rules.orders import Action
from game.games.shapes.rules.pieces import CARRIER_PLANES, GROUP
from game.games.shapes.rules.state import View

_NUMBERS = {"troops": (1, GROUP), "plane": (0, CARRIER_PLANES - 1)}


def fields_of(action: Action) -> str:
    return "&".join(
        f"{name}={value if isinstance(value, int | str) else write_cell(value)}"
        for name, value in to_builtins(action).items()
    )


def edit(view: View, draft: Action, posted: QueryDict) -> object:
    action = read_action(posted, words=("action", "piece"), squares=("from", "to", "stern", "bomb"))
    for name, bounds in _NUMBERS.items():
        if name in posted:
            action[name] = Posted(posted).whole(name, *bounds)
    return action
