"""Taking an action back. Every other action spends points or troops, so a turn always ends."""

from msgspec.structs import replace

from game.engine.sentences import sentence
from game.games.shapes.rules.state import Reversal, State

UNDOS_PER_TURN = 50


def bar_to_undo(state: State) -> str:
    if not state.reversals:
        return (
            sentence("Dice and conquests are final.")
            if state.acted
            else sentence("There is nothing to undo.")
        )
    return (
        sentence("A turn allows %(undos_per_turn)s undos.", undos_per_turn=UNDOS_PER_TURN)
        if state.undos >= UNDOS_PER_TURN
        else ""
    )


def reversal(before: State, after: State) -> Reversal:
    was, now = set(before.pieces), set(after.pieces)
    return Reversal(
        points=before.points[before.turn],
        deeds=len(before.deeds[before.turn]),
        removed=tuple(piece for piece in before.pieces if piece not in now),
        added=tuple(piece.at for piece in after.pieces if piece not in was),
        ground=None if before.ground == after.ground else before.ground,
        claims=None if before.claims == after.claims else before.claims,
    )


def undone(state: State) -> State:
    last, points, deeds = state.reversals[-1], list(state.points), list(state.deeds)
    points[state.turn], deeds[state.turn] = last.points, deeds[state.turn][: last.deeds]
    kept = [piece for piece in state.pieces if piece.at not in last.added]
    return replace(
        state,
        pieces=tuple(sorted([*kept, *last.removed], key=lambda piece: piece.id)),
        ground=last.ground or state.ground,
        claims=state.claims if last.claims is None else last.claims,
        points=tuple(points),
        deeds=tuple(deeds),
        acted=state.acted - 1,
        undos=state.undos + 1,
        reversals=state.reversals[:-1],
    )
