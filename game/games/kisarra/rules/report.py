"""What one viewer saw of a turn. It is stored, so a new field needs a default.

Tick 0 is the position before the first tick. Cells are row-major indexes.
"""

from typing import Literal

from msgspec import Struct

from game.games.kisarra.rules.activities import Activity
from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.measures import Cell, Point

Pose = tuple[int, float, float, float, float, float]
"""Tick, x, y, heading, turret (relative to the body) and health."""


Figures = tuple[int, int, int, int, int]
"""Tick, stock, Betirium collected, frags and score."""


class Track(Struct, omit_defaults=True, gc=False):
    """One unbroken sighting of one unit. Between its poses, everything changes evenly."""

    unit: str
    kind: Kind
    owner: int
    poses: list[Pose]
    max_health: float | None = None
    """For one's own units, or with no fog, as are the activities and the serial."""
    activities: list[tuple[int, Activity]] = []
    serial: int = 0


class SightChange(Struct, omit_defaults=True, gc=False):
    tick: int
    lit: list[int] = []
    """Cells that come into sight. At tick 0, all those in sight."""
    dimmed: list[int] = []
    discovered: list[int] = []
    """Cells seen for the first time. Until then they are unknown."""
    betirium: list[tuple[int, float]] = []
    """New known amounts, by cell. At tick 0, all those above nothing."""


class SeenShot(Struct, omit_defaults=True, gc=False):
    """Direct fire, or an Artillery's muzzle flash. An end that was out of sight is None."""

    tick: int
    kind: Kind | None = None
    start: Point | None = None
    end: Point | None = None
    hit: bool = False


class ShellTrack(Struct, gc=False):
    """One unbroken sighting of a shell in flight."""

    first_tick: int
    last_tick: int
    start: Point
    end: Point


class Blast(Struct, gc=False):
    tick: int
    point: Point
    radius: float


class Sighting(Struct, gc=False):
    """A unit at the moment when it was hit or destroyed, or arrived."""

    tick: int
    unit: str
    kind: Kind
    owner: int
    position: Point


class Killer(Struct, omit_defaults=True, gc=False):
    """What dealt most of a unit's last damage. What the viewer could not see is None."""

    shell: bool = False
    unit: str | None = None
    kind: Kind | None = None
    owner: int | None = None
    direction: int | None = None
    """Where it fired from, to the nearest 45 degrees. A shell seen in flight tells that too."""


class Wreck(Sighting, gc=False):
    killer: Killer | None = None
    """None in a report from before killers were noted."""


class Note(Struct, omit_defaults=True):
    """News that has no place on the map."""

    kind: Literal[
        "found",
        "completed",
        "build_unaffordable",
        "unit_limit",
        "peace_began",
        "peace_ended",
        "surrendered",
    ]
    project: str | None = None
    seat: int | None = None
    count: int = 0
    """The units that the limit left unbuilt."""


class Report(Struct, kw_only=True):
    turn: int
    map: list[str]
    """As known at the end of the turn, as are the bases."""
    bases: dict[int, Cell] = {}
    sight: list[SightChange] = []
    tracks: list[Track] = []
    shots: list[SeenShot] = []
    shells: list[ShellTrack] = []
    blasts: list[Blast] = []
    wrecks: list[Wreck] = []
    friendly_hits: list[Sighting] = []
    """Units as their own side's shells hit them."""
    arrivals: list[Sighting] = []
    rich_fields: list[tuple[int, Cell]] = []
    """The tick and the centre of each one found."""
    notes: list[Note] = []
    frags_earned: float = 0.0
    betirium_unloaded: float = 0.0
    figures: list[Figures] = []
    """The viewer's own, each half hour in which they changed."""
