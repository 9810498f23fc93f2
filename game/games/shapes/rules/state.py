"""A game between two steps. Nothing in it is hidden, so a view adds only whose it is."""

from msgspec import Struct
from msgspec.structs import asdict

from game.engine.ruleset import Viewer
from game.games.shapes.rules.events import Event
from game.games.shapes.rules.grid import SIZE, Cell
from game.games.shapes.rules.land import Map
from game.games.shapes.rules.pieces import Figures, Kind, Piece
from game.games.shapes.rules.settings import Settings

NEUTRAL = "."
ALL_NEUTRAL: Map = (NEUTRAL * SIZE,) * SIZE


class Reversal(Struct, frozen=True, omit_defaults=True):
    """What one action changed, as it was before."""

    points: int
    deeds: int
    removed: tuple[Piece, ...]
    added: tuple[Cell, ...]
    ground: Map | None = None
    claims: tuple[Cell, ...] | None = None


class State(Struct, frozen=True, kw_only=True):
    settings: Settings
    figures: dict[Kind, Figures]
    map: Map
    ground: Map = ALL_NEUTRAL
    """The seat that owns each square by its zone or by paint, beneath any claim."""
    claims: tuple[Cell, ...] = ()
    """The bases that hold the land around them, the oldest first."""
    pieces: tuple[Piece, ...] = ()
    round: int = 0
    """0 while zones are claimed."""
    turn: int = 0
    points: tuple[int, ...]
    """By seat: those left in this turn, or those carried over to the next."""
    out: tuple[int, ...] = ()
    """The beaten seats, the first to fall first."""
    acted: int = 0
    """This turn's actions, less those undone."""
    undos: int = 0
    reversals: tuple[Reversal, ...] = ()
    deeds: tuple[tuple[Event, ...], ...]
    """By seat: the events of its latest turn."""


class View(State, frozen=True, kw_only=True):
    seat: Viewer


def view(state: State, viewer: Viewer) -> View:
    return View(**asdict(state), seat=viewer)
