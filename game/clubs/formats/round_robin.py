"""Everybody meets everybody, by the circle method."""

from collections.abc import Sequence

from game.clubs.formats.games import Entrant, Pair


def slots_for(entrants: Sequence[Entrant]) -> int:
    """With an odd field, whoever meets the empty slot rests."""
    count = max(entrant.seed for entrant in entrants) + 1
    return count + count % 2


def pairs(entrants: Sequence[Entrant], number: int) -> list[Pair]:
    """For round `number`, from 1. The second time round, seats are swapped."""
    slots = slots_for(entrants)
    lap, turn = divmod(number - 1, slots - 1)
    holders = {entrant.seed: entrant for entrant in sorted(entrants, key=lambda it: it.active)}
    found: list[Pair] = []
    for one, other in _circle(slots, turn):
        if one in holders and other in holders and (holders[one].active or holders[other].active):
            first, second = (other, one) if lap % 2 else (one, other)
            found.append((holders[first].id, holders[second].id))
    return found


def _circle(slots: int, turn: int) -> list[tuple[int, int]]:
    """The last slot stands still. The others step half-way round, so their seats alternate."""
    last = slots - 1
    pivot = turn * (slots // 2) % last
    across = [((pivot + step) % last, (pivot - step) % last) for step in range(1, slots // 2)]
    return [(last, pivot) if turn % 2 else (pivot, last), *across]
