"""The fields that the board's controls post, and their reading as an action."""

import re

from django.http import QueryDict

from game.engine.errors import MalformedOrdersError
from game.rulesets.hotciv.land import Cell
from game.rulesets.hotciv.orders import Action
from game.rulesets.hotciv.view import View

_CELL = re.compile(r"\s*(-?[0-9]{1,2})\s*,\s*(-?[0-9]{1,2})\s*")


def write_cell(at: Cell) -> str:
    return f"{at[0]},{at[1]}"


def read_cell(text: str) -> Cell | None:
    found = _CELL.fullmatch(text)
    return (int(found[1]), int(found[2])) if found else None


def edit(view: View, draft: Action, posted: QueryDict) -> dict[str, object]:
    action: dict[str, object] = {
        name: posted[name] for name in ("action", "unit", "focus") if name in posted
    }
    for name in ("from", "to", "at"):
        if name in posted:
            action[name] = read_cell(str(posted[name]))
            if action[name] is None:
                raise MalformedOrdersError(name, "a square is a row and a column, such as 2,0")
    return action
