"""What pairings and standings are worked out from."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

Format = Literal["round_robin", "double_round_robin", "swiss", "knockout"]
Result = Literal["", "first", "second", "draw", "neither"]
Pair = tuple[int, int | None]
"""Entrants' ids, in the order of their seats. One with no opponent has a bye."""

_POINTS: dict[Result, tuple[float, float]] = {"first": (1, 0), "second": (0, 1), "draw": (0.5, 0.5)}


class Entrant(NamedTuple):
    id: int
    seed: int
    """From 0, the strongest first. In a round robin, a late entrant takes over a vacant one."""
    active: bool = True


class Game(NamedTuple):
    round: int
    first: int
    second: int | None
    result: Result = ""

    def points_of(self, entrant: int) -> float:
        return _POINTS.get(self.result, (0, 0))[entrant != self.first]

    def opponent_of(self, entrant: int) -> int | None:
        return self.second if entrant == self.first else self.first


class Seating:
    """Gives the first seat to whoever has had it less, or else not last time."""

    def __init__(self, games: Iterable[Game]) -> None:
        self.balance: Counter[int] = Counter()
        self._latest: Counter[int] = Counter()
        for game in sorted(games, key=lambda game: game.round):
            if game.second is not None:
                for entrant, side in ((game.first, 1), (game.second, -1)):
                    self.balance[entrant] += side
                    self._latest[entrant] = side

    def lean(self, entrant: int) -> tuple[int, int]:
        return self.balance[entrant], self._latest[entrant]

    def pair(self, one: int, other: int, board: int) -> Pair:
        in_order = (one, other) if board % 2 == 0 else (other, one)
        first, second = sorted(in_order, key=self.lean)
        return first, second
