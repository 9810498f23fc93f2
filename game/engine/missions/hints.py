"""Chooses the hint that fits. Nothing records which were shown, so no order of play loses them."""

from dataclasses import replace

from game.engine.missions.format import Condition, Hint, Mission
from game.engine.missions.judging import Progress
from game.engine.missions.survey import Survey, number


def hint_for(mission: Mission, progress: Progress, known: Survey) -> Hint | None:
    """The first whose conditions all hold in what the player knows."""
    met = {f"goal_{n}": mark.state == "met" for n, mark in enumerate(progress.marks, 1)}
    figures = {**known.figures, **met, "turn": known.turn - progress.first_turn + 1}
    known = replace(known, figures=figures)
    for hint in mission.hints:
        if all(_holds(each, number(mission, each, known)) for each in hint.when):
            return hint
    return None


def _holds(condition: Condition, value: float) -> bool:
    least, most = condition.least, condition.most
    if most is None:
        return value >= (1 if least is None else least)
    return value <= most and (least is None or value >= least)
