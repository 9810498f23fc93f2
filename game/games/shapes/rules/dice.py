"""Battles. A side's fighters are its troops, and its vehicle if it has one."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

from game.games.shapes.rules.events import Throw

MOST_DICE = 3
FACES = range(1, 7)


def losses(throw: Throw) -> tuple[int, int]:
    """The attacker's and the defender's."""
    wins = [ours > theirs for ours, theirs in zip(*throw, strict=False)]
    return wins.count(False), wins.count(True)


def fight(attackers: int, defenders: int, rng: Random) -> tuple[int, int, tuple[Throw, ...]]:
    """Gives the fighters left on each side, and the throws."""
    throws = []
    while attackers and defenders:
        throws.append((_roll(attackers, rng), _roll(defenders, rng)))
        ours, theirs = losses(throws[-1])
        attackers, defenders = attackers - ours, defenders - theirs
    return attackers, defenders, tuple(throws)


def _roll(fighters: int, rng: Random) -> tuple[int, ...]:
    dice = (rng.choice(FACES) for _ in range(min(fighters, MOST_DICE)))
    return tuple(sorted(dice, reverse=True))


@cache
def odds(attackers: int, defenders: int) -> float:
    """The attacker's chance of winning."""
    if not attackers or not defenders:
        return float(not defenders)
    results: Counter[tuple[int, int]] = Counter()
    for (ours, ways), (theirs, their_ways) in product(_rolls(attackers), _rolls(defenders)):
        results[losses((ours, theirs))] += ways * their_ways
    won = sum(ways * odds(attackers - a, defenders - d) for (a, d), ways in results.items())
    return won / results.total()


def _rolls(fighters: int) -> list[tuple[tuple[int, ...], int]]:
    every = product(FACES, repeat=min(fighters, MOST_DICE))
    return list(Counter(tuple(sorted(roll, reverse=True)) for roll in every).items())
