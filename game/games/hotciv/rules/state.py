"""A game between two steps."""

from msgspec import Struct

from game.games.hotciv.rules.events import Deed, Ending, Harvest
from game.games.hotciv.rules.land import Map
from game.games.hotciv.rules.pieces import City, Figures, Kind, Unit
from game.games.hotciv.rules.settings import RED, Settings


class Public(Struct, frozen=True, kw_only=True):
    """What both seats and any spectator know. Cities and units are in reading order."""

    settings: Settings
    figures: dict[Kind, Figures]
    map: Map
    cities: tuple[City, ...]
    units: tuple[Unit, ...]
    round: int = 0
    """Finished rounds."""
    turn: int = RED
    actions: int = 0
    """Taken so far in this turn."""
    attacks: tuple[int, ...] = (0, 0)
    deeds: tuple[tuple[Deed, ...], ...] = ((), ())
    """By seat: what its units did in its latest turn, which may be this one."""
    harvest: tuple[Harvest, ...] = ()
    """What the end of the last round brought."""
    ending: Ending | None = None


class State(Public, frozen=True, kw_only=True):
    dice: list[int]
    """A scenario's rolls, which are used before the seed's."""
    last_id: int
