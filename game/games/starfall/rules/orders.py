"""A seat's orders. All are standing: whatever is left out stays as it was."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from game.engine.ruleset import Seat
from game.games.starfall.rules.figures import Branch, Focus, Policy, Relation, Ship
from game.games.starfall.rules.settings import SEATS
from game.games.starfall.rules.state import Queue

MOST_STARS, MOST_MOVES, MOST_VIAS = 300, 300, 10
MOST_SHIPS_SPLIT = 10**9
LONGEST_ID = 40

Id = Annotated[str, Meta(max_length=LONGEST_ID)]
Marks = Annotated[list[Id], Meta(max_length=MOST_STARS)]


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class ColonyOrders(_Part, frozen=True):
    policy: Policy | None = None
    focus: Focus | None = None
    queue: Queue | None = None
    stimulate: bool | None = None
    repeat_transports: bool | None = None
    rally: Id | UnsetType | None = UNSET
    """`nearest`, a rally point, or None to keep new ships at home."""


class Move(_Part, frozen=True):
    """A move to the star where the fleet is cancels its route."""

    fleet: Id
    to: Id
    via: Annotated[list[Id], Meta(max_length=MOST_VIAS)] = []
    ships: dict[Ship, Annotated[int, Meta(ge=0, le=MOST_SHIPS_SPLIT)]] | None = None
    """The ships to split off and send, or None for all."""


class Orders(_Part, frozen=True):
    research: Branch | None = None
    colonies: Annotated[dict[Id, ColonyOrders], Meta(max_length=MOST_STARS)] = {}
    moves: Annotated[list[Move], Meta(max_length=MOST_MOVES)] = []
    """Applied in order."""
    explore: Annotated[dict[Id, bool], Meta(max_length=MOST_MOVES)] = {}
    """Switches a fleet's auto-explore on or off, after the moves."""
    colonize: Marks | None = None
    bombard: Marks | None = None
    invade: Marks | None = None
    rally_points: Marks | None = None
    stances: Annotated[dict[Seat, Relation], Meta(max_length=SEATS[-1])] = {}
