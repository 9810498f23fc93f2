"""What a game may tell of a finished match, for its debrief."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.engine.facts import Fact

State = TypeVar("State")
Report = TypeVar("Report")

Counts = dict[str, float]
"""A seat's figures by name. Each step's are added up over the match."""


@dataclass(frozen=True)
class Loss:
    owner: int | None
    """None for a force that no seat commands, as for `by`."""
    kind: str
    count: int
    """Below 0 when an action is taken back."""
    by: int | None


class Incident(Struct, frozen=True):
    """In its phrase, the name of `seat` takes the place of `{player}`."""

    seat: int
    fact: Fact
    weight: float
    """On a scale of the game's own."""


@dataclass(frozen=True)
class Advice:
    fact: Fact
    """A figure from the match. Its board also has a tip for it."""
    weight: float
    """From 0 to about 1: how much it is likely to have cost."""


@dataclass
class Findings:
    """What one step adds to a debrief."""

    period: Fact
    """The turn or round that the step belongs to."""
    losses: list[Loss] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)
    counts: dict[int, Counts] = field(default_factory=dict)

    def count(self, seat: int, name: str, amount: float = 1) -> None:
        own = self.counts.setdefault(seat, {})
        own[name] = own.get(name, 0) + amount


@dataclass(frozen=True, kw_only=True)
class Analyst(Generic[State, Report]):
    """A match may begin in the middle of a game, and may end before its rules say so."""

    measure: Callable[[State], Fact]
    """Names what `lead` gives."""
    lead: Callable[[State], Sequence[float]]
    """By seat. Whoever has the most is ahead."""
    study: Callable[[State, Report, State], Findings]
    """From the state before a step, its record, and the state after it."""
    advise: Callable[[int, Sequence[Counts], State], Iterable[Advice]]
    """For a seat, from every seat's counts and the last state. A count never made reads as 0."""


AnyAnalyst = Analyst[Any, Any]


def percent(part: float, whole: float) -> int:
    return round(100 * part / whole) if whole else 0


def best_rival(
    seat: int, counts: Sequence[Counts], name: str, partners: Sequence[int] = ()
) -> float:
    rivals = (each for other, each in enumerate(counts) if other != seat and other not in partners)
    return max((each[name] for each in rivals), default=0)
