"""The calendar. Years before the common era are negative."""

from itertools import chain

from game.games.hotciv.rules.settings import Ageing

FIRST_YEAR = -4000
CENTURY = 100
_SLOWING = tuple(
    chain(
        range(FIRST_YEAR, 0, CENTURY),
        (-1, 1),
        range(50, 1750, 50),
        range(1750, 1900, 25),
        range(1900, 1971, 5),
    )
)


def year_after(rounds: int, ageing: Ageing) -> int:
    if ageing == "linear":
        return FIRST_YEAR + CENTURY * rounds
    listed = min(rounds, len(_SLOWING) - 1)
    return _SLOWING[listed] + rounds - listed
