"""The interface between the site's match pages and one game's presentation."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic

from django.forms import Form
from django.http import QueryDict

from game.boards.achievements import Achievement
from game.boards.phrases import Phrases, say
from game.boards.plans import Stroke
from game.boards.wording import LazyText
from game.engine.facts import Fact
from game.engine.missions.format import Place
from game.engine.ruleset import Orders, Report, View
from game.quantum import Bonus

Context = dict[str, object]
"""What a template is given."""


@dataclass(frozen=True)
class Viewpoint(Generic[View, Orders, Report]):
    """All that a board is given: one viewer's knowledge of a match, and never its state."""

    view: View
    draft: Orders | None
    """The viewer's orders for the open step, or None if the step does not wait for them."""
    editable: bool
    """False once the orders are sent, and whenever there is no draft."""
    names: Sequence[str]
    """The players' names, by seat."""
    steps_played: int
    report_of: Callable[[int], Report | None]
    """Loads what the viewer saw of a step. Those played are numbered from 1."""
    piles: Callable[[], Collection[str]] = tuple
    """Loads which of `undo` and `redo` have a draft to bring back."""
    places: Sequence[Place] = ()
    """What a mission wants marked on the map, each with its label in the viewer's language."""
    reviewing: bool = False
    """A finished match's shared replay: read-only, from any side or with no fog."""
    seat: int | None = None
    """Whose knowledge this is. None for a spectator, and for a replay with no fog."""
    over: bool = False
    """No step follows this one. A view cannot tell that of a match that was cut short."""
    visitor_seat: int | None = None
    """In a shared replay, the seat that whoever is watching played."""
    delayed: bool = False
    """A spectator's, at a table that shows them everything some turns late."""

    @property
    def can_undo(self) -> bool:
        return "undo" in self.piles()

    @property
    def can_redo(self) -> bool:
        return "redo" in self.piles()

    @property
    def you(self) -> int | None:
        """The seat of whoever is looking. Anyone may watch a replay from any side."""
        return self.visitor_seat if self.reviewing else self.seat


@dataclass(frozen=True)
class ScoreSheet:
    """A game's own columns on the final leaderboard, beside rank, name and score."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    """By seat. Empty if the view does not hold every seat's figures."""
    summary: str = ""
    """A sentence on when or how the game ended."""
    verdict: str = ""
    """Takes the place of "You win" in a game that nobody wins."""


@dataclass(frozen=True)
class Headline:
    """An item of news that anyone may read."""

    topic: str
    fact: Fact
    """In its phrase, the name of `seat` takes the place of `{player}`."""
    seat: int | None = None


@dataclass(frozen=True)
class Part(Generic[View, Orders, Report]):
    """A template, and what builds its context from a viewpoint and the query string."""

    template: str
    context: Callable[[Viewpoint[View, Orders, Report], QueryDict], Mapping[str, object]]
    follows_draft: bool = True
    """If not, it is given no draft, and is drawn once a step however often the orders change."""


@dataclass(frozen=True)
class Manual:
    """A template that extends `boards/manual.html`, and what builds its context."""

    template: str
    context: Callable[[], Context]


@dataclass(frozen=True, kw_only=True)
class MapKit:
    """How an organizer chooses the ground. A map is JSON data that the setting `map` takes."""

    largest_file_bytes: int
    file_help: LazyText
    generate: Callable[[object, int, Random], object]
    """From raw settings and the number of seats. It runs in the process pool."""
    read: Callable[[object, int], object]
    """A file's JSON data and the number of seats to a clean map. Raises SetupError."""
    write: Callable[[Any], str]
    """The text of a file that reads as the same map."""
    draw: Callable[[Any], str]
    """An SVG document."""
    describe: Callable[[Any, Mapping[str, Any]], Sequence[tuple[str, str]]]
    """Labels and values for a map, when it is played with these raw settings."""


@dataclass(frozen=True, kw_only=True)
class Board(Generic[View, Orders, Report]):
    blurb: LazyText
    settings_form: type[Form]
    nullable_settings: Collection[str] = ()
    """A blank in one of these fields means none. In any other it means the default."""
    describe_settings: Callable[[Mapping[str, Any]], Sequence[tuple[str, str]]]
    """A table's raw settings as the labels and values that anyone may read."""
    period: Callable[[View], Fact]
    """Where a running match stands. `game.boards.phrases` has the kinds for turns and rounds."""
    phrases: Phrases = field(default_factory=dict)
    """The words for its periods, headlines and interruptions, and for a standing's `unpaid`."""
    debrief: Phrases = field(default_factory=dict)
    """The words for its analyst's facts. Each kind of advice also has a `KIND_tip` that takes no
    arguments, and `piece` gives the name of a `kind` of loss."""
    achievements: Sequence[Achievement[View]] = ()
    page: Part[View, Orders, Report]
    """Its template extends `frame`, which the match page or a shared replay gives it."""
    manual: Manual | None = None
    panels: Mapping[str, Part[View, Orders, Report]]
    """What they and the scene show is kept, so it must follow from viewpoint and query alone."""
    opening_parts: Sequence[str] = ()
    """What its script asks for at once, and so comes with the page: `scene/` or `panels/NAME/`."""
    edit: Callable[[View, Orders, QueryDict], object]
    """Applies one posted change to a draft and gives raw orders. Raises OrdersError.

    In a sequential game it gives the posted action, which is played at once."""
    scene: Callable[[Viewpoint[View, Orders, Report]], object] = lambda viewpoint: viewpoint.view
    """JSON data for the board's script to draw."""
    replay: Callable[[Report], object] = lambda report: report
    """JSON data for the board's script to animate."""
    plans: Callable[[View, Orders], Iterable[Stroke]] = lambda view, draft: ()
    """What a seat's partners are shown of its draft, and of its standing orders."""
    score_sheet: Callable[[View], ScoreSheet]
    """From the last view, with no fog, of a match that has ended or was cut short."""
    maps: MapKit | None = None
    presets: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """Values for the settings form and for `seats`, by the label of the link that fills them in."""
    against_bots: Mapping[str, object] = field(default_factory=dict)
    """The raw settings of any match that starts in one click."""
    short_match: Mapping[str, object] = field(default_factory=dict)
    """Those that such a match has too, unless the player asks for the full game."""
    headlines: Callable[[View, View, Report], Sequence[Headline]] | None = None
    """A step's news, from a spectator's views before and after it and a spectator's report."""
    quantum_effect: Callable[[Bonus, int], str] | None = None
    """What a level of a quantum research does in this game, as a short phrase for the store."""
    interruption: Callable[[View, Report], Fact | None] | None = None
    """Why a player who is ending turn after turn should stop after this one."""
    sequel_label: LazyText = ""
    """The button that starts the ruleset's `sequel`."""
    palette: str = ""
    """A class of `tokens.css` that recolours the seats, if the rules name their colours."""

    def say(self, fact: Fact) -> str:
        return say(fact, self.phrases)

    def heading(self, view: View) -> str:
        return self.say(self.period(view))

    def raw_settings(self, chosen: Mapping[str, object]) -> dict[str, object]:
        """From the values of the settings form's fields to what the ruleset parses."""
        return {
            name: value
            for name, value in chosen.items()
            if value is not None or name in self.nullable_settings
        }


AnyBoard = Board[Any, Any, Any]

STAGE = "stage"
"""The panel that holds all of a server-drawn board. `boards/stage.html` is the page around it."""


def wants_text(query: QueryDict) -> bool:
    """Whether the stage is asked for as text, with no map."""
    return "text" in query
