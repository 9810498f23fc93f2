"""What matches pay and what research costs."""

from collections.abc import Sequence
from datetime import timedelta
from heapq import heapreplace

QUBITS_BY_PLACE = {2: (10,), 3: (10, 4), 4: (10, 7, 4)}
"""By the number of seats. The last row also holds for larger matches."""
OTHER_PLACES_PAY = 1
MOST_A_DAY = 30
REPEAT_WINDOW = timedelta(days=7)
PAID_MEETINGS = 2
REPEATS_PAY = 1
RATED_MEETINGS = 3
FIRST_LEVEL_COSTS = 5
QUBITS_BY_MEDAL = {1: 2, 2: 1, 3: 1}
"""Each pays once for a mission, and a better medal brings the lesser ones with it."""
QUBITS_BY_BOT = {"easy": 2, "normal": 3, "hard": 5, "expert": 8}
ACHIEVEMENTS_PAY = 2


def place_of(rank: int, ranks: Sequence[int]) -> int:
    """A tie counts as the worst of the places that it covers."""
    return sum(other <= rank for other in ranks)


def qubits_for(place: int, seats: int) -> int:
    prizes = QUBITS_BY_PLACE.get(min(seats, max(QUBITS_BY_PLACE)), ())
    return prizes[place - 1] if place <= len(prizes) else OTHER_PLACES_PAY


def price_of(level: int) -> int:
    """Of reaching `level` from the one below."""
    return FIRST_LEVEL_COSTS + level - 1


def levels_for(balance: int, held: Sequence[int]) -> tuple[int, int]:
    """How many of the cheapest next levels a balance buys, and what the one after them lacks."""
    prices, count = sorted(price_of(level + 1) for level in held), 0
    while prices[0] <= balance:
        balance, count = balance - prices[0], count + 1
        heapreplace(prices, prices[0] + 1)
    return count, prices[0] - balance
