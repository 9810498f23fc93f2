"""Where things lie, in words, for players who do not see the map."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import atan2, tau

from django.utils.translation import gettext, pgettext_lazy

from game.boards.squares import Cell

_COMPASS = {
    "north": pgettext_lazy("compass", "north"),
    "north-east": pgettext_lazy("compass", "north-east"),
    "east": pgettext_lazy("compass", "east"),
    "south-east": pgettext_lazy("compass", "south-east"),
    "south": pgettext_lazy("compass", "south"),
    "south-west": pgettext_lazy("compass", "south-west"),
    "west": pgettext_lazy("compass", "west"),
    "north-west": pgettext_lazy("compass", "north-west"),
}


def compass(point: str) -> str:
    return str(_COMPASS[point])


def clockwise_from_north(points: int) -> str:
    return compass(list(_COMPASS)[points % len(_COMPASS)])


def bearing(east: float, south: float) -> str:
    """The nearest of the eight points."""
    return clockwise_from_north(round(atan2(east, -south) / tau * len(_COMPASS)))


def squares_apart(start: Cell, to: Cell) -> int:
    return max(abs(to[0] - start[0]), abs(to[1] - start[1]))


def offset(start: Cell | None, to: Cell) -> str:
    """Such as "2 north, 3 east", or nothing for the same square."""
    if start is None:
        return ""
    down, east = to[0] - start[0], to[1] - start[1]
    legs = [(abs(down), bearing(0, down)), (abs(east), bearing(east, 0))]
    # Translators: A number of squares and a point of the compass, as in "2 north".
    words = gettext("%(squares)s %(direction)s")
    return ", ".join(words % {"squares": count, "direction": way} for count, way in legs if count)


def runs(grounds: Sequence[str], column_name: Callable[[int], str] = str) -> str:
    """A row of a map, such as "0–3 plains, 4 hills"."""
    parts = []
    for ground, run in groupby(enumerate(grounds), key=lambda square: square[1]):
        first, *rest = (column_name(column) for column, _ in run)
        parts.append(f"{first}–{rest[-1]} {ground}" if rest else f"{first} {ground}")
    return ", ".join(parts)
