"""One step: an action, and the change of turn that it may bring."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from game.engine.ruleset import Resolution
from game.games.shapes.rules.capture import capture
from game.games.shapes.rules.effects import carry_out, claim
from game.games.shapes.rules.events import Event, Report
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.orders import Action, Claim, End, Found, Undo
from game.games.shapes.rules.state import State
from game.games.shapes.rules.undo import reversal, undone
from game.games.shapes.rules.victory import is_over

MOST_CARRIED = 5

_Step = tuple[State, list[Event]]


def resolve(state: State, orders: Mapping[int, Action], rng: Random) -> Resolution[State, Report]:
    after, events = _play(state, orders[state.turn], rng)
    report = Report(tuple(events))
    viewers = (None, *range(len(state.points)))
    return Resolution(after, events, dict.fromkeys(viewers, report), report)


def play_on(state: State, actions: Sequence[Action], rng: Random) -> State:
    """Legal actions of one turn, with no reports and no way to undo them."""
    field, last = Field(state), actions[-1]
    for action in actions[:-1]:
        assert not isinstance(action, End | Undo | Claim)
        carry_out(field, action, rng)
    return _play(_settled(field), last, rng)[0]


def _play(state: State, action: Action, rng: Random) -> _Step:
    if isinstance(action, Undo):
        return undone(state), [Event("undone", state.turn)]
    field = Field(state)
    if isinstance(action, Claim):
        claim(field, action.to)
    elif not isinstance(action, End):
        carry_out(field, action, rng)
    after = _settled(field)
    if isinstance(action, End | Claim | Found) and not is_over(after):
        following, opening = _next_turn(after)
        return following, [*field.events, Event("ended", state.turn), *opening]
    final = any(event.kind in ("fought", "conquered") for event in field.events)
    reversals = () if final else (*state.reversals, reversal(state, after))
    return replace(after, acted=state.acted + 1, reversals=reversals), field.events


def _next_turn(state: State) -> _Step:
    seats = [seat for seat in range(len(state.points)) if seat not in state.out]
    turn = next((seat for seat in seats if seat > state.turn), seats[0])
    # A beaten seat's last turn stays on show until its place comes round again.
    passed = range(state.turn + 1, turn + 1 + len(state.points) * (turn <= state.turn))
    stale = {seat % len(state.points) for seat in passed}
    state = replace(
        state,
        turn=turn,
        round=state.round + (turn <= state.turn),
        points=tuple(min(points, MOST_CARRIED) for points in state.points),
        pieces=tuple(replace(piece, shots=0) if piece.shots else piece for piece in state.pieces),
        deeds=tuple(() if seat in stale else deeds for seat, deeds in enumerate(state.deeds)),
        acted=0,
        undos=0,
        reversals=(),
    )
    if not state.round or is_over(state):
        return state, []
    field = Field(state)
    capture(field, sieges=True)
    field.purses[turn] += field.income(turn)
    return _settled(field), field.events


def _settled(field: Field) -> State:
    deeds = list(field.state.deeds)
    deeds[field.turn] += tuple(field.events)
    return replace(
        field.state,
        pieces=tuple(sorted(field.pieces, key=lambda piece: piece.id)),
        ground=field.ground,
        claims=field.claims,
        points=tuple(field.purses),
        out=field.out,
        deeds=tuple(deeds),
    )
