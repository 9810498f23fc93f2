"""The rounds of any format."""

from collections.abc import Sequence

from game.clubs.formats import knockout, round_robin, swiss
from game.clubs.formats.games import Entrant, Format, Game, Pair


def rounds_for(format_: Format, entrants: Sequence[Entrant], asked: int = 0) -> int:
    """`asked` is a Swiss organizer's number, or 0 for enough to leave one unbeaten player."""
    if format_ == "knockout":
        return knockout.rounds_for(len(entrants))
    to_meet_all = round_robin.slots_for(entrants) - 1
    if format_ == "swiss":
        return min(asked or knockout.rounds_for(len(entrants)) + 1, to_meet_all)
    return to_meet_all * (2 if format_ == "double_round_robin" else 1)


def pairs_for(
    format_: Format, entrants: Sequence[Entrant], games: Sequence[Game], number: int
) -> list[Pair]:
    """Round `number`, from 1, after all the earlier `games` have their results."""
    if format_ == "knockout":
        return knockout.pairs(entrants, games, number)
    if format_ == "swiss":
        return swiss.pairs(entrants, games)
    return round_robin.pairs(entrants, number)
