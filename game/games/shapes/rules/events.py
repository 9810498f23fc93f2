"""What happens in a step."""

from typing import Literal

from msgspec import Struct

from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.pieces import Kind

EventKind = Literal[
    "claimed",
    "moved",
    "boarded",
    "landed",
    "rotated",
    "produced",
    "founded",
    "upgraded",
    "painted",
    "shot",
    "bombed",
    "trapped",
    "fought",
    "ringed",
    "besieged",
    "conquered",
    "undone",
    "ended",
]
Throw = tuple[tuple[int, ...], tuple[int, ...]]
"""The attacker's dice and the defender's, each from the highest down."""


class Event(Struct, frozen=True, omit_defaults=True):
    kind: EventKind
    seat: int
    piece: Kind | None = None
    """What acted, or was made."""
    at: Cell | None = None
    start: Cell | None = None
    troops: int = 0
    target: Kind | None = None
    """What was boarded, hit, fought or taken."""
    victim: int | None = None
    throws: tuple[Throw, ...] = ()
    fighters: tuple[int, int] | None = None
    """The attacker's and the defender's, before the battle."""
    won: bool = False


class Report(Struct, frozen=True):
    events: tuple[Event, ...]
