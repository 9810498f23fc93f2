"""What a mission adds to its match's page: the goals, a hint, and places for the board to mark."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from django.utils.translation import ngettext

from game.engine.missions.format import Goal, Mission, Place
from game.engine.missions.hints import hint_for
from game.engine.missions.judging import Mark, Progress
from game.games.missions import kit_for
from game.matches import selectors
from game.matches.models import Match
from game.matches.selectors import Visit


@dataclass(frozen=True)
class GoalLine:
    text: str
    state: str
    """`open`, `met` or `failed`; or `kept`, for a condition that can still be lost."""
    count: str


@dataclass(frozen=True)
class ShownHint:
    text: str
    point: str
    button: str
    show: str


@dataclass(frozen=True)
class Briefing:
    key: str
    title: str
    story: Sequence[str]
    ending: str
    goals: Sequence[GoalLine]
    bonuses: Sequence[GoalLine]
    turns: int
    turns_left: int
    has_hints: bool
    hint: ShownHint | None


def places_of(match: Match) -> list[Place]:
    places = selectors.mission_of(match.pk).places.values() if match.mission else ()
    words = match.mission_words
    return [msgspec.structs.replace(it, label=words(it.label)) for it in places if it.label]


def briefing_of(visit: Visit) -> Briefing:
    match = visit.match
    mission, progress = selectors.mission_of(match.pk), selectors.progress_of(match.pk)
    goals = [*mission.goals, *mission.bonuses]
    marks = progress.marks if progress else [Mark()] * len(goals)
    lines = [_line(goal, mark, match) for goal, mark in zip(goals, marks, strict=True)]
    return Briefing(
        key=match.mission,
        title=match.mission_words(mission.title),
        story=match.mission_words(mission.briefing).split("\n"),
        ending=match.mission_words(mission.ending),
        goals=lines[: len(mission.goals)],
        bonuses=lines[len(mission.goals) :],
        turns=mission.turns,
        turns_left=mission.turns - (progress.turn - progress.first_turn if progress else 0),
        has_hints=bool(mission.hints),
        hint=_hint(visit, mission, progress) if progress else None,
    )


def _hint(visit: Visit, mission: Mission, progress: Progress) -> ShownHint | None:
    seat, orders = visit.seat, visit.unsent
    if seat is None or orders is None or not mission.hints:
        return None
    known = kit_for(visit.match.game).survey(
        selectors.view_of(seat), selectors.draft_of(seat, orders)
    )
    if (hint := hint_for(mission, progress, known)) is None:
        return None
    words = visit.match.mission_words
    return ShownHint(words(hint.text), _json(hint.point), words(hint.button), _json(hint.show))


def _line(goal: Goal, mark: Mark, match: Match) -> GoalLine:
    is_kept = goal.is_condition and mark.state == "met" and not match.is_over
    count = _count(goal, mark) if mark.state == "open" else ""
    return GoalLine(match.mission_words(goal.text), "kept" if is_kept else mark.state, count)


def _count(goal: Goal, mark: Mark) -> str:
    value = int(mark.value)
    if goal.kind == "destroy":
        left = value - int(goal.target)
        return ngettext("%(count)d to go", "%(count)d to go", left) % {"count": left}
    target = goal.turns if goal.kind == "hold" else int(goal.target)
    is_counted = goal.kind in ("reach", "find", "collect", "hold") and target > 1
    return f"{value}/{target}" if is_counted else ""


def _json(data: object) -> str:
    return msgspec.json.encode(data).decode()
