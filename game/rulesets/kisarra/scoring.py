"""Frags, score and the end of the game."""

import math
from collections.abc import Sequence

from game.engine.ruleset import Outcome, rank
from game.rulesets.kisarra.settings import Settings
from game.rulesets.kisarra.state import State, Tally


def frag_factor(settings: Settings, turn: int) -> float:
    plateau = settings.turns // 4
    fallen = max(0, turn - plateau) / (settings.turns - plateau)
    return settings.frag_factor_max - fallen * (settings.frag_factor_max - settings.frag_factor_min)


def score_of(collected: float, frags: float) -> int:
    return math.floor(min(collected, frags) + 0.5)


def tally(state: State, seat: int) -> Tally:
    """Betirium spent on units is no part of what a player has collected."""
    player = state.players[seat]
    carried = sum(unit.cargo for unit in state.units.values() if unit.owner == seat)
    collected = player.stock + player.spent_on_supplies + carried
    return Tally(collected, player.frags, score_of(collected, player.frags))


def waiting_on(state: State) -> Sequence[int]:
    if state.over:
        return []
    return [seat for seat, player in enumerate(state.players) if not player.surrendered]


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    scores = [tally(state, seat).score for seat in range(len(state.players))]
    forfeits = [state.settings.surrender_forfeits and p.surrendered for p in state.players]
    merits = [(not forfeit, score) for forfeit, score in zip(forfeits, scores, strict=True)]
    return Outcome(ranks=rank(merits), scores=scores)
