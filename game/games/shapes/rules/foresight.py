"""What an action or the coming turns will bring, found by playing them."""

from random import Random
from typing import NamedTuple

from game.games.shapes.rules.effects import carry_out
from game.games.shapes.rules.events import Event
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.orders import End, March, Move
from game.games.shapes.rules.resolving import resolve
from game.games.shapes.rules.state import State
from game.games.shapes.rules.victory import is_over


class Opening(NamedTuple):
    """The start of a turn."""

    seat: int
    kept: int
    points: int
    captures: list[Event]


def openings(state: State, rounds: int) -> list[Opening]:
    """Of the turns in this many rounds from now, if every seat only ends its turn."""
    found: list[Opening] = []
    last = (state.round + rounds, state.turn)
    purses = list(state.points)
    while state.round and not is_over(state):
        step = resolve(state, {state.turn: End()}, Random(0))
        ended, state = state.turn, step.state
        purses[ended] = state.points[ended]
        if state.round > state.settings.rounds or (state.round, state.turn) > last:
            break
        captures = [event for event in step.reports[None].events if event.victim is not None]
        found.append(Opening(state.turn, purses[state.turn], state.points[state.turn], captures))
    return found


def encounter(state: State, action: March | Move) -> Event | None:
    """The trap or the battle that a legal move runs into. The battle's dice mean nothing."""
    field = Field(state)
    carry_out(field, action, Random(0))
    return next((event for event in field.events if event.kind in ("trapped", "fought")), None)
