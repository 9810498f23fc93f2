"""Levels, and the dealing and unlocking of inventions."""

from random import Random

from game.engine.ruleset import Seat
from game.games.starfall.rules.events import Invented, Researched
from game.games.starfall.rules.figures import EPSILON, level_cost
from game.games.starfall.rules.inventions import HAND_SIZE, INVENTIONS, surcharge
from game.games.starfall.rules.state import Locked, Player

LONGEST_LEAP = 2
"""A dealt invention is at most this many levels above the one held."""


def invest(seat: Seat, player: Player, points: float) -> list[Researched]:
    branch, before = player.research, player.tech[player.research]
    player.progress[branch] += points
    while player.progress[branch] >= (cost := level_cost(player.tech[branch] + 1)) - EPSILON:
        player.progress[branch] = max(0.0, player.progress[branch] - cost)
        player.tech[branch] += 1
    return [Researched(seat, branch, player.tech[branch])] if player.tech[branch] > before else []


def deal_first_hand(player: Player, rng: Random) -> None:
    for _ in range(HAND_SIZE):
        _deal(player, 0, rng)


def settle_inventions(seat: Seat, player: Player, rng: Random) -> list[Invented]:
    unlocked = []
    while True:
        met = [
            name
            for name, card in player.locked.items()
            if all(player.tech[branch] >= level for branch, level in card.requires.items())
        ]
        for name in met:
            level = max(player.locked.pop(name).level, player.inventions.get(name, 0))
            player.inventions[name] = level
            unlocked.append(Invented(seat, name, level))
        additions = player.additions
        while len(player.locked) < HAND_SIZE and _deal(player, surcharge(player.additions), rng):
            player.additions += 1
        if player.additions == additions:
            return unlocked


def _deal(player: Player, extra_levels: int, rng: Random) -> bool:
    open_types = [
        name
        for name, blueprint in INVENTIONS.items()
        if name not in player.locked and player.inventions.get(name, 0) < len(blueprint.grades)
    ]
    if not open_types:
        return False
    name = rng.choice(open_types)
    grades, held = INVENTIONS[name].grades, player.inventions.get(name, 0)
    level = rng.randint(held + 1, min(held + LONGEST_LEAP, len(grades)))
    requires = {branch: need + extra_levels for branch, need in grades[level - 1].requires.items()}
    player.locked[name] = Locked(level, requires)
    return True
