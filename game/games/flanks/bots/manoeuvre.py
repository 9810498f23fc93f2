"""Chooses marches. Each garrison in turn takes its best split, given what the others will do."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.engine.ruleset import Seat
from game.games.flanks.bots.doctrine import Doctrine
from game.games.flanks.bots.geography import INDEX, journeys, turns_into
from game.games.flanks.bots.outlook import HORIZONS, Outlook, on_the_way
from game.games.flanks.bots.race import Race
from game.games.flanks.bots.wargame import Array
from game.games.flanks.rules.orders import March
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, REGIONS, distance, enemy_of
from game.games.flanks.rules.troops import (
    ARMOR,
    HELICOPTERS,
    INFANTRY,
    Troops,
    less,
    only,
    troops_of,
)
from game.games.flanks.rules.view import View

_HANDFULS = ((0, 1, 0), (0, 3, 0), (30, 0, 0), (100, 0, 0), (0, 0, 1))
_WORTH_MOVING = 0.3
"""In points, so that troops do not shuffle for nothing."""
_EVERYWHERE = list(INDEX.values())
_ARMY_SHARE = 0.04
"""A garrison with this much of a side's health takes part in its great moves."""


class _Move(NamedTuple):
    goal: str
    troops: Troops
    at_goal: Array
    """The troops by horizon and arm."""
    in_race: Array
    """By headquarters, turn and arm."""


class _Plan:
    def __init__(self, view: View, seat: Seat, outlook: Outlook, doctrine: Doctrine) -> None:
        self.view, self.outlook, self.doctrine = view, outlook, doctrine
        self.race = Race(view, seat, doctrine)
        self.moves: dict[str, list[_Move]] = {}
        self.ours, self.in_race = on_the_way(view, seat), self.race.columns(seat)
        for origin in view.own:
            self.send_whole(origin, origin)

    @property
    def value(self) -> float:
        ground = self.outlook.value(_EVERYWHERE, self.ours[None]).sum()
        return float(ground + self.race.value(self.in_race))

    def assign(self, origin: str, moves: list[_Move]) -> None:
        for sign, counted in ((-1, self.moves.get(origin, [])), (1, moves)):
            for move in counted:
                self.ours[INDEX[move.goal]] += sign * move.at_goal
                self.in_race += sign * move.in_race
        self.moves[origin] = moves

    def send_whole(self, origin: str, goal: str) -> None:
        troops = self.view.own[origin]
        at_goal, in_race = self._arrivals(origin, [goal], [troops])
        self.assign(origin, [_Move(goal, troops, at_goal[0, 0], in_race[0, 0])])

    def reconsider(self, origin: str) -> None:
        whole = self.view.own[origin]
        self.assign(origin, [])
        self.assign(origin, self._best_split(origin, whole, _detachments(whole, self.doctrine)))

    def detach_another(self, origin: str) -> None:
        """A garrison that has split by one arm may split again by another."""
        if len(self.moves[origin]) != 2:
            return
        party, rest = self.moves[origin]
        unsplit = only(rest.troops, *(arm for arm, count in enumerate(party.troops) if not count))
        parts = [
            each for each in _HANDFULS if min(less(unsplit, each)) >= 0 and each != rest.troops
        ]
        if parts:
            self.assign(origin, [party])
            self.assign(origin, [party, *self._best_split(origin, rest.troops, parts)])

    def _best_split(self, origin: str, whole: Troops, detachments: list[Troops]) -> list[_Move]:
        """Weighs the whole to each goal, and each detachment and the rest to each pair of goals."""
        goals = [origin, *NEIGHBOURS[origin]]
        regions, count = [INDEX[goal] for goal in goals], len(detachments)
        parts = [only(whole), whole, *detachments, *(less(whole, part) for part in detachments)]
        at_goal, in_race = self._arrivals(origin, goals, parts)
        ground = self.outlook.value(regions, self.ours[regions] + at_goal)
        ground = ground - ground[0]
        ground[:, 1:] -= _WORTH_MOVING
        # A detachment's part in the race is weighed beside the rest, if that goes to its best goal.
        alone = ground[1:] + self.race.value(self.in_race + in_race[1:])
        rest_goals = alone[1 + count :].argmax(axis=1)
        main_goal = int(alone[0].argmax())

        def move(part: int, place: int) -> _Move:
            return _Move(goals[place], parts[part], at_goal[part, place], in_race[part, place])

        if not count:
            return [move(1, main_goal)]
        rests = np.arange(2 + count, len(parts))
        beside = self.in_race + in_race[rests, rest_goals][:, None] + in_race[2 : 2 + count]
        pairs = self.race.value(beside) + ground[2 : 2 + count] + ground[rests, rest_goals][:, None]
        pairs[range(count), rest_goals] = -np.inf
        part, place = divmod(int(pairs.argmax()), len(goals))
        if pairs[part, place] <= alone[0, main_goal]:
            return [move(1, main_goal)]
        return [move(2 + part, place), move(rests[part], rest_goals[part])]

    def _arrivals(self, origin: str, goals: list[str], parts: list[Troops]) -> tuple[Array, Array]:
        """At the goal and in the race, each by part and goal first."""
        regions, counts = [INDEX[goal] for goal in goals], np.array(parts, float)[:, None]
        turns = (turns_into(self.view.figures)[regions] * (counts > 0)).max(axis=2)
        turns[:, [goal == origin for goal in goals]] = 1
        at_goal = counts[:, :, None] * (turns[..., None, None] <= HORIZONS[:, None])
        return at_goal, counts[:, :, None, None] * self.race.in_time(regions, turns)

    def try_together(self, goals: Mapping[str, str]) -> None:
        """No garrison alone would start a move that needs several."""
        if all([move.goal for move in self.moves[name]] == [goals[name]] for name in goals):
            return
        before, moves = self.value, dict(self.moves)
        for origin, goal in goals.items():
            self.send_whole(origin, goal)
        for origin in reversed(list(goals)):
            self.reconsider(origin)
        if self.value < before:
            for origin in goals:
                self.assign(origin, moves[origin])

    def step_towards(self, origin: str, goal: str) -> str:
        figures, troops = self.view.figures, self.view.own[origin]
        turns = journeys(figures)[INDEX[goal], :, INFANTRY]
        if origin == goal:
            return goal
        return min(
            NEIGHBOURS[origin], key=lambda to: figures.march_turns(troops, to) + turns[INDEX[to]]
        )


def _detachments(whole: Troops, doctrine: Doctrine) -> list[Troops]:
    half, quarter = (troops_of(count // divisor for count in whole) for divisor in (2, 4))
    parts = [half, only(whole, ARMOR), only(whole, HELICOPTERS), quarter, *_HANDFULS]
    return [
        part
        for part in dict.fromkeys(parts[: doctrine.splits])
        if any(part) and part != whole and min(less(whole, part)) >= 0
    ]


def plan_marches(
    view: View, seat: Seat, doctrine: Doctrine, rng: Random, forecasts: Sequence[Array] = ()
) -> list[March]:
    def gets_thought(origin: str) -> bool:
        urgent = view.turn == 1 or distance(origin, HEADQUARTERS[seat]) <= 1
        return urgent or rng.random() < doctrine.diligence

    plan = _Plan(view, seat, Outlook(view, seat, doctrine, rng, forecasts), doctrine)
    health = {name: view.figures.health_of(troops) for name, troops in view.own.items()}
    origins = sorted(filter(gets_thought, view.own), key=lambda name: (-health[name], rng.random()))
    for origin in origins:
        plan.reconsider(origin)
    armies = [name for name in origins if health[name] >= _ARMY_SHARE * sum(health.values())]
    if doctrine.combines and len(armies) > 1:
        for goals in _great_moves(plan, seat, armies):
            plan.try_together(goals)
    for origin in armies if doctrine.combines else ():
        plan.detach_another(origin)
    return [
        March(origin, move.goal, move.troops)
        for origin, moves in plan.moves.items()
        for move in moves
        if move.goal != origin
    ]


def _great_moves(plan: _Plan, seat: Seat, armies: list[str]) -> list[dict[str, str]]:
    """The two that promise most of: all for a headquarters, and all in reach into one region."""
    moves = [
        {origin: plan.step_towards(origin, HEADQUARTERS[side]) for origin in armies}
        for side in (seat, enemy_of(seat))
    ]
    for goal in REGIONS:
        near = [origin for origin in armies if distance(origin, goal) <= 1]
        if len(near) > 1 and (armies[0] in near or REGIONS[goal].points > 1):
            moves.append(dict.fromkeys(near, goal))
    kept, values = dict(plan.moves), []
    for goals in moves:
        for origin, goal in goals.items():
            plan.send_whole(origin, goal)
        values.append(plan.value)
        for origin in goals:
            plan.assign(origin, kept[origin])
    return [moves[index] for index in np.argsort(values, kind="stable")[:-3:-1]]
