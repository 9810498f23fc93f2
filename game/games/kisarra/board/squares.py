"""Places in words: by grid square, distance and bearing. text/squares.js reads the same names."""

import math
from string import ascii_uppercase

from django.utils.translation import gettext

from game.games.kisarra.board.phrases import compass_point
from game.games.kisarra.rules.measures import CELL_KM, Cell, Point, bearing, cell_of, centre
from game.games.kisarra.rules.view import View


def square_name(cell: Cell) -> str:
    """A1 is in the north-west, and the column after Z is AA."""
    rounds, letter = divmod(cell[0], len(ascii_uppercase))
    first = ascii_uppercase[rounds - 1] if rounds else ""
    return f"{first}{ascii_uppercase[letter]}{cell[1] + 1}"


def square_at(view: View, point: Point) -> str:
    return square_name(cell_of(point, len(view.map)))


def home_of(view: View) -> Point:
    """What distances are told from. A viewer with no side has the middle of the map."""
    return centre(view.me.base) if view.me else (len(view.map) * CELL_KM / 2,) * 2


def located(view: View, point: Point, origin: Point) -> str:
    square, km = square_at(view, point), round(math.dist(origin, point))
    if not km:
        return square
    # Translators: A grid square and where it lies, such as "C4, 30 km north-east".
    words = gettext("%(square)s, %(km)d km %(direction)s")
    return words % {"square": square, "km": km, "direction": compass_point(bearing(origin, point))}
