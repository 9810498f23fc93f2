"""What happened in a turn, nothing hidden. `unit` is the shooter, or the one destroyed."""

from msgspec import Struct

from game.games.kisarra.rules.measures import Point


class Event(Struct, tag_field="kind", omit_defaults=True, gc=False):
    tick: int
    unit: str


class Shot(Event, tag="shot"):
    """A shell's has no target."""

    target: str | None = None
    hit: bool | None = None


class ShellLanded(Event, tag="shell_landed"):
    point: Point


class UnitDestroyed(Event, tag="unit_destroyed"):
    by: str
    """The unit that dealt most of the last tick's damage."""
