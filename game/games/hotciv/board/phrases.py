"""Names and small pieces of wording that the whole board shares."""

from game.games.hotciv.rules.land import COMPASS, LARGEST_SIDE, Cell

_STEMS = "Ash Bel Cor Dun Esk Fen Gal Hal Ith Kel Lor Mar Nor Orm Pel Ros"
_ENDINGS = "ton ford wick by mere ham gate holt dale mark ley stow burn fell moor dor"


def city_name(at: Cell) -> str:
    """Each cell has its own, so no name is stored, and neighbours do not sound alike."""
    row, column = at
    stem, ending = 2 * row + 3 * column + 11, row + 2 * column + 14
    return _STEMS.split()[stem % LARGEST_SIDE] + _ENDINGS.split()[ending % LARGEST_SIDE]


def year_in_words(year: int) -> str:
    return f"{-year} BC" if year < 0 else f"AD {year}"


def direction(start: Cell, to: Cell) -> str:
    return COMPASS[to[0] - start[0], to[1] - start[1]]
