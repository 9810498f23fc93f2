"""Chooses marches. Each garrison in turn takes its best split, given what the others will do."""

from random import Random
from typing import NamedTuple

import numpy as np

from game.engine.ruleset import Seat
from game.rulesets.flanks.bots.doctrine import Doctrine
from game.rulesets.flanks.bots.outlook import (
    HORIZONS,
    INDEX,
    Outlook,
    journeys,
    on_the_way,
    turns_into,
)
from game.rulesets.flanks.bots.wargame import Array
from game.rulesets.flanks.orders import March
from game.rulesets.flanks.regions import HEADQUARTERS, NEIGHBOURS, REGIONS, distance
from game.rulesets.flanks.state import Garrisons
from game.rulesets.flanks.troops import ARMOR, ARMS, HELICOPTERS, Troops, less, only, troops_of
from game.rulesets.flanks.view import View

_HANDFULS = ((0, 1, 0), (0, 3, 0), (30, 0, 0), (100, 0, 0))
_RESERVE_SHARE = 0.5
"""Troops near home count in part as its guard, since they may not get back in time."""
_WORTH_MOVING = 0.3
"""In points, so that troops do not shuffle for nothing."""


class _Move(NamedTuple):
    goal: str
    troops: Troops
    arrivals: Array
    """At the goal and, as a reserve, at home; then by horizon and arm."""


class _Plan:
    def __init__(self, view: View, seat: Seat, outlook: Outlook, doctrine: Doctrine) -> None:
        self.view, self.outlook, self.doctrine = view, outlook, doctrine
        self.moves: dict[str, list[_Move]] = {}
        self.ours = on_the_way(view, seat)
        for origin in view.own:
            self.send_whole(origin, origin)

    def value(self) -> float:
        return float(self.outlook.value(list(INDEX.values()), self.ours[None]).sum())

    def assign(self, origin: str, moves: list[_Move]) -> None:
        for move in self.moves.get(origin, ()):
            self._count(move, -1)
        for move in moves:
            self._count(move, 1)
        self.moves[origin] = moves

    def _count(self, move: _Move, sign: int) -> None:
        self.ours[INDEX[move.goal]] += sign * move.arrivals[0]
        self.ours[self.outlook.home] += sign * move.arrivals[1]

    def send_whole(self, origin: str, goal: str) -> None:
        troops = self.view.own[origin]
        self.assign(
            origin, [_Move(goal, troops, self._arrivals(origin, [goal], [troops])[0, :, 0])]
        )

    def reconsider(self, origin: str) -> None:
        self.assign(origin, [])
        whole, goals = self.view.own[origin], [origin, *NEIGHBOURS[origin]]
        detachments = _detachments(whole, self.doctrine)
        parts = [*detachments, *(less(whole, part) for part in detachments)]
        regions = [INDEX[goal] for goal in goals] + [self.outlook.home] * len(goals)
        arrivals = self._arrivals(origin, goals, parts)
        ours = self.ours[regions] + np.concatenate(arrivals.swapaxes(0, 1), axis=1)
        values = sum(np.hsplit(self.outlook.value(regions, ours), 2))
        # The first detachment is nobody, so its values are those of leaving each region be.
        gains = values - values[0]
        gains[1:, 1:] -= _WORTH_MOVING
        first, second = np.split(gains, 2)
        pairs = first[:, :, None] + second[:, None, :]
        pairs[1:, range(len(goals)), range(len(goals))] = -np.inf
        split, *places = np.unravel_index(pairs.argmax(), pairs.shape)
        chosen = zip((split, split + len(detachments)), places, strict=True)
        self.assign(origin, [_Move(goals[at], parts[i], arrivals[i, :, at]) for i, at in chosen])

    def _arrivals(self, origin: str, goals: list[str], parts: list[Troops]) -> Array:
        """By part, then goal or home, goal, horizon and arm. A part keeps its slowest pace."""
        figures, home = self.view.figures, self.outlook.home
        regions = [INDEX[goal] for goal in goals]
        counts = np.array(parts, float)[:, None, None, :]
        turns = (turns_into(figures)[regions, None] * (counts > 0)).max(axis=3, keepdims=True)
        turns[:, [goal == origin for goal in goals]] = 1
        way_home = journeys(figures)[home, regions, None]
        in_reserve = (turns + way_home <= HORIZONS[:, None]) * (way_home > 0) * _RESERVE_SHARE
        return np.stack([counts * (turns <= HORIZONS[:, None]), counts * in_reserve], axis=1)


def _detachments(whole: Troops, doctrine: Doctrine) -> list[Troops]:
    parts = [only(whole), troops_of(count // 2 for count in whole), only(whole, ARMOR)]
    if doctrine.raids:
        parts += [troops_of(count // 4 for count in whole), only(whole, HELICOPTERS)]
        parts += [part for part in _HANDFULS if all(part[arm] <= whole[arm] for arm in ARMS)]
    return [part for part in dict.fromkeys(parts) if part != whole]


def plan_marches(
    view: View, seat: Seat, enemy: Garrisons, doctrine: Doctrine, rng: Random
) -> list[March]:
    plan = _Plan(view, seat, Outlook(view, seat, enemy, doctrine, rng), doctrine)
    origins = [
        name
        for name in view.own
        if distance(name, HEADQUARTERS[seat]) <= 1
        or view.turn == 1
        or rng.random() < doctrine.diligence
    ]
    origins.sort(key=lambda name: (-view.figures.health_of(view.own[name]), rng.random()))
    for origin in origins:
        plan.reconsider(origin)
    targets = [
        name
        for name in REGIONS
        if view.owners[name] != seat and sum(other in origins for other in NEIGHBOURS[name]) > 1
    ]
    targets.sort(key=lambda name: -plan.outlook.worth[INDEX[name]])
    for target in targets[: doctrine.joint_attacks]:
        _try_together(plan, [name for name in origins if name in NEIGHBOURS[target]], target)
    return [
        March(origin, move.goal, move.troops)
        for origin, moves in plan.moves.items()
        for move in moves
        if move.goal != origin and any(move.troops)
    ]


def _try_together(plan: _Plan, origins: list[str], target: str) -> None:
    """No garrison alone would start an attack that needs several."""
    value, moves = plan.value(), dict(plan.moves)
    for origin in origins:
        plan.send_whole(origin, target)
    for origin in reversed(origins):
        plan.reconsider(origin)
    if plan.value() < value:
        for origin in origins:
            plan.assign(origin, moves[origin])
