"""Names and small pieces of wording that the whole board shares."""

from django.utils.translation import gettext

from game.boards.bearings import compass
from game.games.hotciv.rules.land import COMPASS, LARGEST_SIDE, TERRAIN_NAMES, Cell
from game.games.hotciv.rules.pieces import NAMES, Kind
from game.games.hotciv.rules.settings import SIDES

_STEMS = "Ash Bel Cor Dun Esk Fen Gal Hal Ith Kel Lor Mar Nor Orm Pel Ros"
_ENDINGS = "ton ford wick by mere ham gate holt dale mark ley stow burn fell moor dor"


def city_name(at: Cell) -> str:
    """Each cell has its own, so no name is stored, and neighbours do not sound alike."""
    row, column = at
    stem, ending = 2 * row + 3 * column + 11, row + 2 * column + 14
    return _STEMS.split()[stem % LARGEST_SIDE] + _ENDINGS.split()[ending % LARGEST_SIDE]


def year_in_words(year: int) -> str:
    return (
        gettext("%(year)s BC") % {"year": -year}
        if year < 0
        else gettext("AD %(year)s") % {"year": year}
    )


def direction(start: Cell, to: Cell) -> str:
    return compass(COMPASS[to[0] - start[0], to[1] - start[1]])


def unit_name(kind: Kind) -> str:
    return gettext(NAMES[kind])


def side_name(seat: int) -> str:
    return gettext(SIDES[seat])


def terrain_name(tile: str) -> str:
    return gettext(TERRAIN_NAMES[tile])


def square_name(at: Cell) -> str:
    return gettext("row %(row)s, column %(column)s") % {"row": at[0], "column": at[1]}
