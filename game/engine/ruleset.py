"""The one interface between a game's rules and everything that hosts them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar, get_args

from msgspec import Struct

Seat = int
Viewer = Seat | None
"""A seat, or None for a spectator."""

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

Settings = TypeVar("Settings")
State = TypeVar("State")
View = TypeVar("View")
Orders = TypeVar("Orders")
Report = TypeVar("Report")


class Outcome(Struct, frozen=True):
    """By seat. Winners have rank 1, and equals have the same rank."""

    ranks: list[int]
    scores: list[int]


@dataclass(frozen=True)
class Resolution(Generic[State, Report]):
    state: State
    events: Sequence[Struct]
    """Everything that happened, nothing hidden: for scenarios, never for a player."""
    reports: Mapping[Viewer, Report]
    """What each seat, and a spectator, saw of the step."""
    record: Report | None = None
    """The step with no fog, to be shown only once the game is over."""


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[Settings, State, View, Orders, Report]):
    """Each function depends on its arguments alone, and changes none of them."""

    title: str
    seats: range
    state_type: type[State]
    view_type: type[View]
    report_type: type[Report]

    parse_settings: Callable[[object, int], Settings]
    """JSON data and the number of seats to settings with every default filled in.

    Raises SetupError. The result's JSON parses to the same settings."""
    start: Callable[[Settings, int, Random], State]
    from_position: Callable[[Settings, int, object, Random], State]
    """Starts from a scenario's `position`. Raises SetupError."""
    to_position: Callable[[State], object]

    waiting_on: Callable[[State], Sequence[Seat]]
    """The seats whose orders the next step needs: at least one until the game is over."""
    view: Callable[[State, Viewer], View]
    parse_orders: Callable[[View, object], Orders]
    """Raises OrdersError. The result's JSON parses to the same orders."""
    default_orders: Callable[[View], Orders]
    resolve: Callable[[State, Mapping[Seat, Orders], Random], Resolution[State, Report]]
    """Takes parsed orders for every awaited seat."""
    outcome: Callable[[State], Outcome | None]
    bot: Callable[[View, Level, Random], Orders]

    rehearse: Callable[[View, Orders, Random], Sequence[Report]] | None = None
    """Forecasts the next few steps, in a world built from the view alone."""
    unfog: Callable[[State], View] | None = None
    """A spectator's view with nothing hidden, to be shown only once the game is over."""


AnyRuleset = Ruleset[Any, Any, Any, Any, Any]


def rank(merits: Sequence[tuple[float, ...]]) -> list[int]:
    """The highest merit ranks 1."""
    return [1 + sum(other > merit for other in merits) for merit in merits]
