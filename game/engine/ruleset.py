"""The one interface between a game's rules and everything that hosts them."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar, get_args

from msgspec import Struct

from game.engine.analysis import Analyst
from game.engine.facts import Fact

Seat = int
Viewer = Seat | None
"""A seat, or None for a spectator."""

BotLevel = Literal["easy", "normal", "hard", "expert"]
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)

Perks = dict[str, int]
"""The advantages that a player's account brings to a game: a strength for each name."""

Settings = TypeVar("Settings")
State = TypeVar("State")
View = TypeVar("View")
Orders = TypeVar("Orders")
Report = TypeVar("Report")


class Outcome(Struct, frozen=True):
    """By seat. Winners have rank 1, and equals have the same rank."""

    ranks: list[int]
    scores: Sequence[int | float]


class Terms(Struct, frozen=True):
    """What a choice of settings means to the site."""

    contest: bool = True
    """False when the winner is fixed in advance. Such a match is unrated and pays nothing."""
    perks: Literal["never", "optional", "always"] = "never"
    """Whether the players' perks count. `optional` leaves it to the organizer."""
    endless: bool = False
    """The match pays for progress and not for rank, and ends once no person is left in it."""
    when_rated: dict[str, object] = {}
    """Raw settings that a rated match has, whatever its table chose."""


class Standing(Struct, frozen=True, kw_only=True):
    """How a game stands at any step, for rewards and for a match that is cut short."""

    outcome: Outcome
    """The result if the game ended here, and so the real one once it has."""
    early: bool
    """Too little has been played for a match that is cut short here to pay."""
    unpaid: Fact | None = None
    """Why the game, once over by its own rules, pays nothing. Its board has the words."""
    out: list[Seat] = []
    """The seats that take no further part."""
    surrendered: list[Seat] = []
    """Those of them that gave up by an order."""
    progress: list[int] | None = None
    """How far each seat has come in an endless game."""


@dataclass(frozen=True)
class Resolution(Generic[State, Report]):
    state: State
    events: Sequence[Struct]
    """Everything that happened, nothing hidden: for scenarios, never for a player."""
    reports: Mapping[Viewer, Report]
    """What each seat, and a spectator, saw of the step."""
    record: Report | None = None
    """The step with no fog, to be shown only where `unfog` may be."""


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
    bot: Callable[[View, BotLevel, Random], Orders]

    resolve_unwatched: (
        Callable[[State, Mapping[Seat, Orders], Random], Resolution[State, Report]] | None
    ) = None
    """As `resolve`, but quicker for giving no reports and no record."""
    rehearse: Callable[[View, Orders, Random], Sequence[Report]] | None = None
    """Forecasts the next few steps, in a world built from the view alone."""
    unfog: Callable[[State], View] | None = None
    """A spectator's view with nothing hidden, for a finished game or a table's delayed sight."""
    has_fog: Callable[[Settings], bool] = lambda settings: True
    """False when every seat sees all that `unfog` shows."""
    most_steps_in_a_turn: int = 1
    """In a simultaneous game."""
    analyst: Analyst[State, Report] | None = None
    """Without it, a debrief has the scores of `standing` and little else."""

    takes_teams: bool = False
    """It has the setting of `game.engine.teams`. Partners share a rank, and may know each other's
    orders. An analyst's `lead` gives each of them the team's figure."""
    sequential: bool = False
    """A step is one quick action of one seat, whose turn lasts while it is the seat awaited.

    The default orders end the turn."""
    bot_actions: Callable[[View, BotLevel, Random], Sequence[Orders]] | None = None
    """A sequential game's `bot`, with the actions that it has planned to follow the first.

    They stop at the turn's end or at the first dice, so that a bot need not think for each."""
    terms: Callable[[Settings], Terms] = lambda settings: Terms()
    standing: Callable[[State], Standing] | None = None
    """Without it, a match that is cut short is a tie and pays nothing."""
    reinstate: Callable[[State, Seat], State] | None = None
    """Cancels a seat's surrender in a running game. Raises SetupError if it cannot."""
    sequel: Callable[[State, Sequence[Perks]], tuple[Settings, State] | None] | None = None
    """The start of an endless game with the same seats that goes on from this finished one.

    Takes the perks by seat, or an empty list."""
    publish_view: Callable[[View], object] = lambda view: view
    publish_report: Callable[[Report], object] = lambda report: report
    """What the API, scenarios and own bots are given. The return type is the API's schema."""
    typed_keys: frozenset[str] = frozenset()
    """The JSON keys that hold a player's own words: as their value, or as their object's keys."""

    @property
    def usual_seats(self) -> int:
        return max(2, self.seats[0])

    def player(self, level: BotLevel) -> Callable[[View, Random], Orders]:
        """A bot for one seat, to be asked at each of that seat's steps in turn."""
        planned: deque[Orders] = deque()

        def play(view: View, rng: Random) -> Orders:
            if self.bot_actions is None:
                return self.bot(view, level, rng)
            if not planned:
                planned.extend(self.bot_actions(view, level, rng))
            return planned.popleft()

        return play


AnyRuleset = Ruleset[Any, Any, Any, Any, Any]


def rank(merits: Sequence[tuple[float, ...]]) -> list[int]:
    """The highest merit ranks 1."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def rank_resigned_last(ranks: Sequence[int], resigned: Collection[Seat]) -> list[int]:
    return rank([(seat not in resigned, -place) for seat, place in enumerate(ranks)])
