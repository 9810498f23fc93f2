"""Chooses marches. Each garrison in turn takes its best split, given what the others will do."""

from random import Random
from typing import NamedTuple

import numpy as np

from game.engine.ruleset import Seat
from game.games.flanks.bots.doctrine import Doctrine
from game.games.flanks.bots.outlook import (
    HORIZONS,
    INDEX,
    Outlook,
    journeys,
    on_the_way,
    turns_into,
)
from game.games.flanks.bots.wargame import Array
from game.games.flanks.rules.orders import March
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, REGIONS, distance
from game.games.flanks.rules.state import Garrisons
from game.games.flanks.rules.troops import ARMOR, HELICOPTERS, Troops, less, only, troops_of
from game.games.flanks.rules.view import View

_HANDFULS = ((0, 1, 0), (0, 3, 0), (30, 0, 0), (100, 0, 0))
_RESERVE_SHARE = 0.75
"""Troops near home count in part as its guard, since they may not get back in time. A sum of
quarters is exact, so taking a move back leaves no crumbs."""
_WORTH_MOVING = 0.3
"""In points, so that troops do not shuffle for nothing."""


class _Move(NamedTuple):
    goal: str
    troops: Troops
    at_goal: Array
    """The troops by horizon and arm, as is `in_reserve`."""
    in_reserve: Array


class _Plan:
    def __init__(self, view: View, seat: Seat, outlook: Outlook, doctrine: Doctrine) -> None:
        self.view, self.outlook, self.doctrine = view, outlook, doctrine
        self.moves: dict[str, list[_Move]] = {}
        self.ours = on_the_way(view, seat)
        for origin in view.own:
            self.send_whole(origin, origin)

    def values(self, choices: list[list[_Move]], regions: list[int]) -> Array:
        """What these regions are worth with each choice of further moves."""
        ours = np.repeat(self.ours[None], len(choices), axis=0)
        for ledger, moves in zip(ours, choices, strict=True):
            self._count(ledger, moves, 1)
        values: Array = self.outlook.value(regions, ours[:, regions]).sum(axis=1)
        return values

    def assign(self, origin: str, moves: list[_Move]) -> None:
        self._count(self.ours, self.moves.get(origin, []), -1)
        self._count(self.ours, moves, 1)
        self.moves[origin] = moves

    def _count(self, ledger: Array, moves: list[_Move], sign: int) -> None:
        for move in moves:
            ledger[INDEX[move.goal]] += sign * move.at_goal
            ledger[self.outlook.home] += sign * move.in_reserve

    def send_whole(self, origin: str, goal: str) -> None:
        troops = self.view.own[origin]
        at_goal, in_reserve = self._arrivals(origin, [goal], [troops])
        self.assign(origin, [_Move(goal, troops, at_goal[0, 0], in_reserve[0, 0])])

    def reconsider(self, origin: str) -> None:
        self.assign(origin, [])
        choices = self._shortlist(origin)
        regions = {self.outlook.home, *(INDEX[move.goal] for each in choices for move in each)}
        marches = np.array([sum(move.goal != origin for move in each) for each in choices])
        scores = self.values(choices, sorted(regions)) - _WORTH_MOVING * marches
        self.assign(origin, choices[scores.argmax()])

    def _shortlist(self, origin: str) -> list[list[_Move]]:
        """The whole garrison to each goal, and the best two goals for each way to split it."""
        whole, goals = self.view.own[origin], [origin, *NEIGHBOURS[origin]]
        detachments = _detachments(whole, self.doctrine)
        parts = [only(whole), whole, *detachments, *(less(whole, part) for part in detachments)]
        regions = [INDEX[goal] for goal in goals] + [self.outlook.home] * len(goals)
        at_goal, in_reserve = self._arrivals(origin, goals, parts)
        ours = self.ours[regions] + np.concatenate([at_goal, in_reserve], axis=1)
        values = np.add(*np.hsplit(self.outlook.value(regions, ours), 2))
        gains = values - values[0]

        def move(part: int, place: int) -> _Move:
            return _Move(goals[place], parts[part], at_goal[part, place], in_reserve[part, place])

        choices = [[move(1, place)] for place in range(len(goals))]
        for part, rest in enumerate(range(2 + len(detachments), len(parts)), start=2):
            pairs = gains[part, :, None] + gains[rest]
            np.fill_diagonal(pairs, -np.inf)
            first, second = divmod(int(pairs.argmax()), len(goals))
            choices.append([move(part, first), move(rest, second)])
        return choices

    def _arrivals(self, origin: str, goals: list[str], parts: list[Troops]) -> tuple[Array, Array]:
        """At the goal and in reserve, each by part, goal, horizon and arm."""
        figures, regions = self.view.figures, [INDEX[goal] for goal in goals]
        counts = np.array(parts, float)[:, None, None, :]
        turns = (turns_into(figures)[regions, None] * (counts > 0)).max(axis=3, keepdims=True)
        turns[:, [goal == origin for goal in goals]] = 1
        way_home = journeys(figures)[self.outlook.home, regions, None]
        in_reserve = (turns + way_home <= HORIZONS[:, None]) * (way_home > 0) * _RESERVE_SHARE
        return counts * (turns <= HORIZONS[:, None]), counts * in_reserve


def _detachments(whole: Troops, doctrine: Doctrine) -> list[Troops]:
    half, quarter = (troops_of(count // divisor for count in whole) for divisor in (2, 4))
    parts = [half, only(whole, ARMOR), only(whole, HELICOPTERS), quarter, *_HANDFULS]
    return [
        part
        for part in dict.fromkeys(parts[: doctrine.splits])
        if any(part) and part != whole and min(less(whole, part)) >= 0
    ]


def plan_marches(
    view: View, seat: Seat, enemy: Garrisons, doctrine: Doctrine, rng: Random
) -> list[March]:
    def gets_thought(origin: str) -> bool:
        urgent = view.turn == 1 or distance(origin, HEADQUARTERS[seat]) <= 1
        return urgent or rng.random() < doctrine.diligence

    plan = _Plan(view, seat, Outlook(view, seat, enemy, doctrine, rng), doctrine)
    origins = list(filter(gets_thought, view.own))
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
        if move.goal != origin
    ]


def _try_together(plan: _Plan, origins: list[str], target: str) -> None:
    """No garrison alone would start an attack that needs several."""
    everywhere = list(INDEX.values())
    [before], moves = plan.values([[]], everywhere), dict(plan.moves)
    for origin in origins:
        plan.send_whole(origin, target)
    for origin in reversed(origins):
        plan.reconsider(origin)
    if plan.values([[]], everywhere)[0] < before:
        for origin in origins:
            plan.assign(origin, moves[origin])
