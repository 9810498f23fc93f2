"""A mission's places on a square grid."""

from collections.abc import Callable, Collection, Iterable, Sequence
from math import dist

from game.boards.bearings import offset
from game.boards.board import Context
from game.boards.coast import border_path
from game.boards.squares import CELL, Cell
from game.engine.missions.format import Place

_LABEL_GAP = 9


class Places:
    def __init__(self, places: Sequence[Place], grid: Collection[Cell]) -> None:
        self._labelled = [
            (place.label, cells)
            for place in places
            if (cells := {at for at in grid if _covers(place, at)})
        ]
        self.cells = {at for _, cells in self._labelled for at in cells}

    @property
    def marks(self) -> list[Context]:
        """For `boards/_places.html`. Each label stands on its place's northern edge."""
        marks: list[Context] = []
        for label, cells in self._labelled:
            top = min(row for row, _ in cells)
            columns = [column for row, column in cells if row == top]
            x = (min(columns) + max(columns) + 1) * CELL // 2
            y = max(top * CELL - _LABEL_GAP, 0)
            marks.append({"label": label, "outline": border_path(cells), "x": x, "y": y})
        return marks

    def in_words(self, start: Cell | None, name: Callable[[Cell], str]) -> list[Context]:
        """For `boards/_text_squares.html`: each place by its square that is nearest to `start`."""
        lines: list[Context] = []
        for label, cells in self._labelled:
            at = min(sorted(cells), key=lambda cell: dist(cell, start or cell))
            lines.append({"label": f"{label}: {name(at)}", "offset": offset(start, at)})
        return lines

    def best_step(self, start: Cell, steps: Iterable[Cell], taken: Collection[Cell]) -> Cell | None:
        """The one that comes nearest to a free square of a place, for a hint to ring."""
        free = self.cells.difference(taken)
        if start in self.cells or not free:
            return None
        return min(steps, key=lambda to: (min(dist(to, at) for at in free), to), default=None)


def _covers(place: Place, at: Cell) -> bool:
    return any(dist(at, point) <= place.radius for point in place.points)
