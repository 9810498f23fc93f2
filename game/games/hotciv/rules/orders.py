"""A step's one action."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.games.hotciv.rules.pieces import Focus, Kind

ACTIONS_PER_TURN = 200

# Wider than any map, so that a near miss is told that it is off the map.
_Index = Annotated[int, Meta(ge=-99, le=99)]
Place = tuple[_Index, _Index]


class _Action(Struct, frozen=True, forbid_unknown_fields=True, tag_field="action"):
    pass


class End(_Action, frozen=True, tag="end"):
    pass


class Move(_Action, frozen=True, tag="move"):
    start: Place = field(name="from")
    to: Place


class Act(_Action, frozen=True, tag="act"):
    at: Place


class Produce(_Action, frozen=True, tag="produce"):
    at: Place
    unit: Kind


class SetFocus(_Action, frozen=True, tag="focus"):
    at: Place
    focus: Focus


Action = End | Move | Act | Produce | SetFocus
