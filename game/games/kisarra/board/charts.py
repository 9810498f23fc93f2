"""Betirium, frags and score by turn, as the shapes of kisarra/_chart.html."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec import UNSET

from game.boards.wording import number
from game.engine.teams import Team
from game.games.kisarra.rules.state import Tally
from game.games.kisarra.rules.view import View

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 292, 8, 108
_ROUND_STEPS = (1, 2, 3, 4, 5, 6, 8, 10)


@dataclass(frozen=True)
class Spell:
    """A run of turns in which the same half held the score down."""

    half: str
    first: int
    last: int
    x: str
    width: str


@dataclass(frozen=True)
class Chart:
    """Coordinates are text, which no locale reformats."""

    collected: str
    frags: str
    score: str
    spells: list[Spell]
    levels: list[tuple[str, str]]
    """The height and the label of each grid line."""
    turns: int
    latest: Tally


def limiting_half(tally: Tally) -> str:
    return "frags" if tally.frags <= tally.collected else "betirium"


def ceiling_of(histories: Sequence[Sequence[Tally]]) -> float:
    """A round figure that no line passes, so that several charts can share a scale."""
    highest = max([10.0, *(max(t.collected, t.frags) for history in histories for t in history)])
    magnitude = 10.0 ** math.floor(math.log10(highest))
    return next(step * magnitude for step in _ROUND_STEPS if step * magnitude >= highest)


def chart_of(history: Sequence[Tally], ceiling: float) -> Chart:
    """The lines rise from nothing at the start of the first turn."""

    def x(turn: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * turn / len(history)

    def y(figure: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * figure / ceiling

    def line(figures: Sequence[float]) -> str:
        return " ".join(f"{x(turn):.1f},{y(at):.1f}" for turn, at in enumerate([0, *figures]))

    spells = []
    for half, run in groupby(enumerate(history, start=1), lambda row: limiting_half(row[1])):
        turns = [turn for turn, _ in run]
        left, right = x(turns[0] - 1), x(turns[-1])
        spells.append(Spell(half, turns[0], turns[-1], f"{left:.1f}", f"{right - left:.1f}"))
    return Chart(
        collected=line([tally.collected for tally in history]),
        frags=line([tally.frags for tally in history]),
        score=f"{line([tally.score for tally in history])} {_RIGHT},{_BOTTOM}",
        spells=spells,
        levels=[
            (f"{y(level):.1f}", number(level, grouped=True)) for level in (0, ceiling / 2, ceiling)
        ],
        turns=len(history),
        latest=history[-1],
    )


@dataclass(frozen=True)
class Runner:
    seat: int
    name: str
    score: int
    line: str
    is_own: bool
    """The viewer's, or its team's."""


def sides_of(view: View, names: Sequence[str]) -> Iterator[tuple[int, Team, str]]:
    """Each team or lone player: the seat whose colour stands for it, its seats, and its name."""
    for team in view.settings.teams or [(seat,) for seat in range(view.seats)]:
        seat = next((each for each in team if each == view.seat), team[0])
        yield seat, team, " + ".join(names[each] for each in team)


def race_of(view: View, names: Sequence[str]) -> list[Runner]:
    """With open scores, the leader first. The lines fill a box of 100 by 30."""
    if view.scores is UNSET or view.past_scores is UNSET:
        return []
    highest = max([10, *(score for past in view.past_scores for score in past)])

    def line(past: Sequence[int]) -> str:
        points = enumerate([0, *past])
        turns = max(len(past), 1)
        return " ".join(f"{100 * n / turns:.1f},{30 - 30 * at / highest:.1f}" for n, at in points)

    runners = [
        Runner(seat, name, view.scores[seat], line(view.past_scores[seat]), view.seat in team)
        for seat, team, name in sides_of(view, names)
    ]
    return sorted(runners, key=lambda runner: -runner.score)
