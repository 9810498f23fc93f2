"""Scores, and the end of the game."""

from collections import Counter

from game.engine.ruleset import Outcome, Standing, rank
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.state import State


def is_conquered(state: State) -> bool:
    return len(state.out) == len(state.points) - 1


def is_over(state: State) -> bool:
    return is_conquered(state) or state.round > state.settings.rounds


def waiting_on(state: State) -> list[int]:
    return [] if is_over(state) else [state.turn]


def scores(field: Field) -> list[int]:
    totals = Counter(field.territory.values())
    for piece in field.pieces:
        totals[piece.owner] += field.figures[piece.kind].score
    return [totals[seat] for seat in range(len(field.purses))]


def _result(state: State) -> Outcome:
    totals = scores(Field(state))
    lasted = [state.out.index(s) if s in state.out else len(totals) for s in range(len(totals))]
    return Outcome(rank(list(zip(lasted, totals, strict=True))), totals)


def outcome(state: State) -> Outcome | None:
    return _result(state) if is_over(state) else None


def standing(state: State) -> Standing:
    early = state.round <= state.settings.rounds / 4
    return Standing(outcome=_result(state), early=early, out=list(state.out))
