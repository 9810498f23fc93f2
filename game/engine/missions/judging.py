"""How far a player has come with a mission's goals, step by step."""

from dataclasses import dataclass, replace
from typing import Literal

from msgspec import Struct

from game.engine.missions.format import Goal, Mission
from game.engine.missions.survey import AnyMissionKit, Survey, count, number
from game.engine.ruleset import AnyRuleset, Outcome


class Mark(Struct, frozen=True):
    state: Literal["open", "met", "failed"] = "open"
    value: float = 0
    """The goal's number, or for a `hold` the turns for which it has lasted."""
    settled: bool = False
    """Nothing that happens later can change it."""


class Progress(Struct, frozen=True, kw_only=True):
    first_turn: int
    turn: int
    turns_used: int = 0
    marks: list[Mark]
    """For the goals, and then the bonuses."""
    score: int = 0
    over: bool = False
    medal: int = 0


@dataclass(frozen=True)
class _Step:
    """What is so after one step."""

    truth: Survey
    known: Survey
    turns_used: int
    ends_turn: bool
    can_be_undone: bool
    won: bool | None
    """None while the game's own rules go on."""


def judge(
    ruleset: AnyRuleset,
    kit: AnyMissionKit,
    mission: Mission,
    before: Progress | None,
    state: object,
) -> Progress:
    """After each step, and with None for `before` at the start."""
    known = kit.survey(ruleset.view(state, mission.seat), None)
    outcome, goals = ruleset.outcome(state), [*mission.goals, *mission.bonuses]
    figures = {**known.figures, **_scores(ruleset, state, mission.seat)}
    ends_turn = before is not None and (known.turn > before.turn or outcome is not None)
    step = _Step(
        truth=replace(known, pieces=kit.pieces(state), figures=figures),
        known=known,
        turns_used=before.turn - before.first_turn + 1 if before else 0,
        ends_turn=ends_turn,
        can_be_undone=(
            ruleset.sequential and not ends_turn and mission.seat in ruleset.waiting_on(state)
        ),
        won=None if outcome is None else _is_only_winner(outcome, mission.seat),
    )
    earlier = before.marks if before else [Mark()] * len(goals)
    marks = [_mark(mission, goal, mark, step) for goal, mark in zip(goals, earlier, strict=True)]
    main = marks[: len(mission.goals)]
    met = all(mark.state == "met" for mark in main)
    ends_early = not (mission.to_the_end or all(goal.is_condition for goal in mission.goals))
    over = before is not None and (
        (met and ends_early)
        or any(mark.state == "failed" for mark in main)
        or outcome is not None
        or (ends_turn and step.turns_used >= mission.turns)
    )
    return Progress(
        first_turn=before.first_turn if before else known.turn,
        turn=known.turn,
        turns_used=step.turns_used,
        marks=marks,
        score=round(figures.get(mission.scoring.figure, 0)) if mission.scoring else 0,
        over=over,
        medal=1 + sum(mark.state == "met" for mark in marks[len(main) :]) if over and met else 0,
    )


def outcome_of(mission: Mission, progress: Progress, by_the_rules: Outcome) -> Outcome:
    """The goals decide who ranks first, whatever the scores say."""
    won = progress.medal > 0
    ranks = [1 if (seat == mission.seat) == won else 2 for seat in range(mission.seats)]
    return Outcome(ranks, by_the_rules.scores)


def _is_only_winner(outcome: Outcome, seat: int) -> bool:
    return outcome.ranks[seat] == 1 and outcome.ranks.count(1) == 1


def _scores(ruleset: AnyRuleset, state: object, seat: int) -> dict[str, float]:
    if ruleset.standing is None:
        return {}
    others = list(ruleset.standing(state).outcome.scores)
    own = others.pop(seat)
    return {"score": own, "lead": own - max(others, default=0)}


def _mark(mission: Mission, goal: Goal, before: Mark, step: _Step) -> Mark:
    if before.settled:
        return before
    value = number(mission, goal, step.known if goal.kind == "find" else step.truth)
    lasts = not step.can_be_undone
    match goal.kind:
        case "reach" | "find" if value >= goal.target:
            return Mark("met", value, lasts)
        case "collect" if value >= goal.target:
            return Mark("met", value)
        case "destroy" if value <= goal.target:
            return Mark("met", value)
        case "hold":
            return _held(mission, goal, before, value, step)
        case "survive" if value < goal.target:
            return Mark("failed", value, lasts)
        case "survive":
            turns_ended = step.turns_used - (not step.ends_turn)
            is_safe = not goal.turns or turns_ended >= goal.turns or step.won
            return Mark("met", value, bool(goal.turns)) if is_safe else Mark("open", value)
        case "avoid":
            return Mark("failed", value, lasts) if value > goal.target else Mark("met", value)
        case "within":
            return Mark("failed" if step.turns_used > goal.turns else "met", step.turns_used)
        case "win" if step.won is not None:
            return Mark("met" if step.won else "failed")
    return Mark("open", value)


def _held(mission: Mission, goal: Goal, before: Mark, value: float, step: _Step) -> Mark:
    if not step.ends_turn:
        return before
    opposed = goal.against is not None and count(mission, goal.against, step.truth)
    turns = before.value + 1 if value >= goal.target and not opposed else 0
    return Mark("met", turns, settled=True) if turns >= goal.turns else Mark("open", turns)
