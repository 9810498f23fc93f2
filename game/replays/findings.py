"""What a debrief stores. It names seats and never people, and a new field needs a default."""

from msgspec import Struct

from game.engine.analysis import Counts, Incident
from game.engine.facts import Fact


class Reading(Struct, frozen=True):
    """Who was ahead when a turn or a round ended, or at the start."""

    step: int
    period: Fact
    values: list[float]


class Toll(Struct):
    """One seat's, by kind of piece."""

    destroyed: dict[str, int] = {}
    lost: dict[str, int] = {}


class Remark(Struct, frozen=True):
    """In its phrase, the name of `seat` takes the place of `{player}`."""

    seat: int
    fact: Fact


class TurningPoint(Struct, frozen=True):
    step: int
    since: int
    """The last step before its turn or round."""
    period: Fact
    remarks: list[Remark]


class Notes(Struct):
    """What has been gathered from the steps read so far."""

    measure: Fact
    readings: list[Reading]
    tolls: list[Toll]
    counts: list[Counts]
    peaks: dict[int, tuple[int, Incident]] = {}
    """By index into `readings`: the period's weightiest incident, after its step."""
    surges: dict[int, tuple[int, float]] = {}
    """Likewise, the step that moved the values most, and by how much."""
    unclaimed: int = 0


class Conclusions(Struct, frozen=True):
    measure: Fact
    readings: list[Reading]
    turning_points: list[TurningPoint]
    tolls: list[Toll]
    """By seat, as is the advice."""
    advice: list[list[Fact]]
    unclaimed: int
    """The losses that no one seat is known to have dealt."""
