"""Chooses among formations by playing each on, by the real rules, through the enemy's reply."""

from random import Random

from game.games.hotciv.bots.doctrine import DOCTRINES
from game.games.hotciv.bots.goals import Goals
from game.games.hotciv.bots.picture import Picture
from game.games.hotciv.bots.skirmish import Skirmish
from game.games.hotciv.bots.tactics import Formation, best_of, formations
from game.games.hotciv.bots.turn import next_run, run_of
from game.games.hotciv.rules.foresight import state_of
from game.games.hotciv.rules.orders import Action, End
from game.games.hotciv.rules.resolving import resolve

MOST_RUNS = 6
"""A playout's turn ends after this many attacks."""
_MODEL = DOCTRINES["hard"]


def best_by_playouts(found: list[Formation]) -> Formation:
    """Standing still and falling back are tried too."""
    first = found[0]
    if first.is_quiet:
        return first
    skirmish, goals, rng = first.skirmish, first.goals, first.rng
    standing, falling_back = (Formation(skirmish, goals, rng) for _ in range(2))
    found = [*found, standing, falling_back.shift(-1).improve()]
    distinct = {each.line: each for each in reversed(found)}
    if len(distinct) == 1:
        return first
    seeds = [rng.getrandbits(32) for _ in range(first.picture.doctrine.playouts)]
    return max(distinct.values(), key=lambda each: _promise(each, seeds) + each.standing_value())


def _promise(formation: Formation, seeds: list[int]) -> float:
    """With dice to come, a few playouts are too noisy to be trusted alone."""
    picture, run = formation.picture, run_of(formation)
    certain = run[-1] == End()
    values = [_playout(picture, run, Random(seed)) for seed in (seeds[:1] if certain else seeds)]
    played = sum(values) / len(values)
    return (played + formation.fighting_value()) / 2


def _playout(picture: Picture, run: list[Action], rng: Random) -> float:
    state = state_of(picture.game)
    for runs in range(MOST_RUNS + 1):
        for action in run:
            state = resolve(state, {state.turn: action}, rng).state
            if state.ending:
                return float(state.ending.winner == picture.seat)
        if state.turn != picture.seat:
            break
        run = next_run(picture.foresee(state, _MODEL), rng) if runs < MOST_RUNS - 1 else [End()]
    return 1 - _best_reply(picture.foresee(state, _MODEL), rng)


def _best_reply(picture: Picture, rng: Random) -> float:
    return best_of(formations(Skirmish(picture), Goals(picture, rng), rng)).fighting_value()
