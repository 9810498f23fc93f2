"""Chooses a way to play the turn by playing each, and the turns after it, by the real rules."""

from random import Random

from game.games.shapes.bots.building import ROOM_TO_ADVANCE
from game.games.shapes.bots.doctrine import DOCTRINES, STYLES, Doctrine
from game.games.shapes.bots.planning import plan
from game.games.shapes.bots.turn import GAME_WORTH, Turn
from game.games.shapes.rules.capture import grip
from game.games.shapes.rules.orders import Action, End
from game.games.shapes.rules.pieces import FORTS, GROUP
from game.games.shapes.rules.resolving import play_on
from game.games.shapes.rules.state import State
from game.games.shapes.rules.victory import is_over, scores

MOST_RUNS = 4
"""A playout's turn ends after this many battles."""
ROUNDS_PLAYED_OUT = 3
"""In these last rounds, playouts run to the end of the game."""
PROOF = 5
"""The points by which a style must beat the usual one, since one playout is partly luck."""
SIEGE_HOLDS = 0.5
UNPROVEN = 0.25
"""The share that counts of points and pieces. Turns to make bases in are scarcer than those."""
READY_SETTLERS = 3
"""What a full group is worth, above its troops."""
_MODEL = DOCTRINES["hard"]


def best_plan(state: State, doctrine: Doctrine, rng: Random) -> list[Action]:
    """Every playout has the same luck, and the rivals in it play as `hard`."""
    luck = rng.getrandbits(32)
    runs = dict.fromkeys(tuple(plan(state, style, Random(luck))) for style in STYLES)
    usual, *others = runs
    if not others:
        return list(usual)
    near_the_end = state.settings.rounds - state.round < ROUNDS_PLAYED_OUT
    turns = ROUNDS_PLAYED_OUT * len(state.points) if near_the_end else doctrine.turns_ahead
    values = {run: _playout(state, list(run), turns, luck) for run in runs}
    values[usual] += 0 if near_the_end else PROOF
    return list(max(values, key=values.__getitem__))


def _playout(state: State, run: list[Action], turns: int, luck: int) -> float:
    seat, judge = state.turn, Turn(state, _MODEL, Random(luck))
    for number in range(turns + 1):
        mover, rng = state.turn, Random(luck + number)
        doctrine = STYLES[0] if mover == seat else _MODEL
        for runs in range(MOST_RUNS + 1):
            run = run or (plan(state, doctrine, rng) if runs < MOST_RUNS else [End()])
            state, run = play_on(state, run, rng), []
            if is_over(state) or seat in state.out:
                return _result(judge, state, seat)
            if state.turn != mover:
                break
    return _lead(judge, state, seat)


def _result(judge: Turn, state: State, seat: int) -> float:
    totals = scores(Turn(state, _MODEL, judge.rng))
    lead = totals[seat] - max(score for other, score in enumerate(totals) if other != seat)
    return GAME_WORTH * ((lead > 0) - (lead < 0)) + lead


def _lead(judge: Turn, state: State, seat: int) -> float:
    """In points, over the mean of the rivals that were in at the start."""
    field = Turn(state, _MODEL, judge.rng)
    wealth = [
        field.score_worth * score + UNPROVEN * points
        for score, points in zip(scores(field), state.points, strict=True)
    ]
    for piece in state.pieces:
        if piece.kind not in FORTS:
            wealth[piece.owner] += UNPROVEN * field.worth(piece)
            wealth[piece.owner] += READY_SETTLERS * (piece.troops == GROUP)
            continue
        wealth[piece.owner] += field.income_worth * field.figures[piece.kind].income
        wealth[piece.owner] += ROOM_TO_ADVANCE * field.worth(piece) * (piece.kind == "base")
        for other in range(len(wealth)) if piece.kind != "home" else ():
            if other != piece.owner and grip(field, piece, other).closed:
                wealth[piece.owner] -= SIEGE_HOLDS * field.worth(piece)
                wealth[other] += SIEGE_HOLDS * field.worth(piece)
    return wealth[seat] - sum(wealth[other] for other in judge.rivals) / len(judge.rivals)
