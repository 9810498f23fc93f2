"""Judges a mission's match after each step."""

import msgspec

from game.engine import codec
from game.engine.missions import judging
from game.engine.ruleset import Outcome
from game.games import ruleset_for
from game.games.missions import kit_for
from game.matches import jobs, selectors
from game.matches.models import Attempt, Match
from game.matches.selectors import history


def judge(match: Match, step: int, result: jobs.Result) -> Outcome | None:
    """Stores the progress after a stored step, and gives the outcome once there is one.

    The caller holds the lock."""
    ruleset, mission = ruleset_for(match.game), selectors.mission_of(match.pk)
    state = codec.unpack(history.state_after(match, step), ruleset.state_type)
    before = selectors.progress_of(match.pk)
    progress = judging.judge(ruleset, kit_for(match.game), mission, before, state)
    Attempt.objects.filter(pk=match.pk).update(
        progress=msgspec.to_builtins(progress),
        medal=progress.medal,
        score=progress.score,
        turns=progress.turns_used,
    )
    if not progress.over:
        return None
    scores = result.standing.outcome if result.standing else jobs.all_tied(mission.seats)
    return judging.outcome_of(mission, progress, scores)
