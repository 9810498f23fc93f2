"""A square grid: its squares in a drawing, in a query and in a posted action."""

import re
from collections.abc import Iterable

from django.http import QueryDict

from game.engine.errors import MalformedOrdersError
from game.engine.sentences import sentence

Cell = tuple[int, int]

CELL = 64
"""A square's side in the drawing's units."""

_CELL = re.compile(r"\s*(-?[0-9]{1,2})\s*,\s*(-?[0-9]{1,2})\s*")


def centre(at: Cell) -> tuple[int, int]:
    return at[1] * CELL + CELL // 2, at[0] * CELL + CELL // 2


def place(at: Cell) -> str:
    return "translate({} {})".format(*centre(at))


def grid_path(rows: int, columns: int, every: int = 1) -> str:
    height, width = rows * CELL, columns * CELL
    across = [f"M0 {y}H{width}" for y in range(0, height + 1, CELL * every)]
    return "".join(across + [f"M{x} 0V{height}" for x in range(0, width + 1, CELL * every)])


def write_cell(at: Cell) -> str:
    return f"{at[0]},{at[1]}"


def read_cell(text: str) -> Cell | None:
    found = _CELL.fullmatch(text)
    return (int(found[1]), int(found[2])) if found else None


def read_action(
    posted: QueryDict, *, words: Iterable[str], squares: Iterable[str]
) -> dict[str, object]:
    action: dict[str, object] = {name: posted[name] for name in words if name in posted}
    for name in squares:
        if name in posted:
            action[name] = read_cell(str(posted[name]))
            if action[name] is None:
                raise MalformedOrdersError(
                    name, sentence("a square is a row and a column, such as 2,0")
                )
    return action
