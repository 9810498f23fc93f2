"""A step's one action."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.games.shapes.rules.grid import SIZE
from game.games.shapes.rules.pieces import CARRIER_PLANES, GROUP, Product

_Line = Annotated[int, Meta(ge=0, lt=SIZE)]
Place = tuple[_Line, _Line]
_Berth = Annotated[int, Meta(ge=0, lt=CARRIER_PLANES)]


class _Action(
    Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="action"
):
    pass


class End(_Action, frozen=True, tag="end"):
    pass


class Undo(_Action, frozen=True, tag="undo"):
    pass


class Claim(_Action, frozen=True, tag="claim"):
    to: Place


class Trap(_Action, frozen=True, tag="trap"):
    to: Place


class PieceAction(_Action, frozen=True):
    start: Place = field(name="from")


class March(PieceAction, frozen=True, tag="march"):
    """Troops step from a group or a vehicle: to move, join, board, land or attack."""

    to: Place
    troops: Annotated[int, Meta(ge=1, le=GROUP)]


class Move(PieceAction, frozen=True, tag="move"):
    """A boat, car or tank travels, or a carrier shifts so that `from` comes to lie on `to`."""

    to: Place


class Fly(PieceAction, frozen=True, tag="fly"):
    to: Place
    plane: _Berth = 0
    bomb: Place | None = None


class Arm(PieceAction, frozen=True, tag="arm"):
    """One of a carrier's troops boards one of its planes."""

    plane: _Berth = 0


class Rotate(PieceAction, frozen=True, tag="rotate"):
    """A carrier keeps the square `from` and swings its other end onto `to`."""

    to: Place


class Shoot(PieceAction, frozen=True, tag="shoot"):
    to: Place


class Produce(PieceAction, frozen=True, tag="produce"):
    to: Place
    piece: Product
    stern: Place | None = None


class Found(PieceAction, frozen=True, tag="found"):
    pass


class Advance(PieceAction, frozen=True, tag="advance"):
    pass


class MakeArtillery(PieceAction, frozen=True, tag="artillery"):
    pass


class MoveHome(PieceAction, frozen=True, tag="move_home"):
    to: Place


class Paint(PieceAction, frozen=True, tag="paint"):
    pass


Command = (
    March
    | Move
    | Fly
    | Arm
    | Rotate
    | Shoot
    | Produce
    | Found
    | Advance
    | MakeArtillery
    | MoveHome
    | Paint
)
"""An action of the piece on the square `from`."""
Action = End | Undo | Claim | Trap | Command
