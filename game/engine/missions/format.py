"""A mission as its JSON file has it. `docs/formats/missions.md` explains each key."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.engine.sentences import sentence

MOST_TURNS = 200
GOLD = 3
"""The goals earn medal 1, and each of the two bonuses one more."""

Line = Annotated[str, Meta(max_length=120)]
Paragraph = Annotated[str, Meta(max_length=1200)]
Turns = Annotated[int, Meta(ge=0, le=MOST_TURNS)]
GoalKind = Literal[
    "reach", "find", "hold", "destroy", "collect", "survive", "avoid", "within", "win"
]


class _Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Place(_Data, frozen=True):
    """What lies within `radius` of one of the points, or has one of the names."""

    label: Line = ""
    """A place with none is not drawn."""
    points: list[tuple[float, float]] = []
    radius: Annotated[float, Meta(ge=0)] = 0
    names: list[str] = []


class Pieces(_Data, frozen=True):
    """Picks pieces by their tags: any of `kinds`, all of `having`, and none of `lacking`."""

    owner: Literal["me", "rival", "any"] = "me"
    kinds: list[str] = []
    having: list[str] = []
    lacking: list[str] = []
    at: str = ""


class Measure(_Data, frozen=True):
    """A number: how many such pieces there are, or else the figure of this name."""

    pieces: Pieces | None = None
    figure: str = ""


class Goal(Measure, frozen=True, kw_only=True):
    kind: GoalKind
    text: Line
    count: float | None = None
    turns: Turns = 0
    against: Pieces | None = None
    """A `hold` is broken while there are any of these."""

    @property
    def target(self) -> float:
        if self.count is not None:
            return self.count
        return 0 if self.kind in ("destroy", "avoid") else 1

    @property
    def is_condition(self) -> bool:
        """It is met from the start, and can only be lost."""
        return self.kind in ("avoid", "within") or (self.kind == "survive" and not self.turns)


class Condition(Measure, frozen=True):
    """With neither bound, the number must be at least 1."""

    least: float | None = None
    most: float | None = None


class Hint(_Data, frozen=True, kw_only=True):
    text: Paragraph
    when: list[Condition] = []
    point: list[str] = []
    """CSS selectors. The page rings the first that is in sight."""
    button: Line = ""
    show: dict[str, str] = {}
    """What the button asks the board to select or open, in the board's own terms."""


class Scoring(_Data, frozen=True, kw_only=True):
    figure: str
    label: Line


class Mission(_Data, frozen=True, kw_only=True):
    title: Annotated[str, Meta(min_length=1, max_length=60)]
    summary: Line = ""
    briefing: Paragraph = ""
    ending: Paragraph = ""
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] = 1
    seat: Annotated[int, Meta(ge=0)] = 0
    rivals: list[str]
    """For the other seats in order: a bot's level, `idle`, or one of the game's own rivals."""
    settings: dict[str, Any] = {}
    position: dict[str, Any] | None = None
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)]
    to_the_end: bool = False
    """It lasts all its turns, even if the goals are met sooner."""
    places: Annotated[dict[str, Place], Meta(max_length=20)] = {}
    goals: Annotated[list[Goal], Meta(min_length=1, max_length=5)]
    bonuses: Annotated[list[Goal], Meta(max_length=GOLD - 1)] = []
    scoring: Scoring | None = None
    hints: Annotated[list[Hint], Meta(max_length=40)] = []

    @property
    def seats(self) -> int:
        return len(self.rivals) + 1

    def words(self) -> list[str]:
        """All that a player reads."""
        return [
            *(self.title, self.summary, self.briefing, self.ending),
            *(place.label for place in self.places.values()),
            *(goal.text for goal in (*self.goals, *self.bonuses)),
            *([self.scoring.label] if self.scoring else []),
            *(text for hint in self.hints for text in (hint.text, hint.button)),
        ]

    def rival_in(self, seat: int) -> str:
        return self.rivals[seat - (seat > self.seat)]


def read(raw: object) -> Mission:
    """Raises SetupError. The game's own rules check the settings and the position at the start."""
    mission = parse(raw, Mission, SetupError)
    if mission.seat >= mission.seats:
        raise SetupError("seat", sentence("the seats are 0 to %(last)d", last=mission.seats - 1))
    for key, goals in (("goals", mission.goals), ("bonuses", mission.bonuses)):
        for index, goal in enumerate(goals):
            place = f"{key}[{index}]"
            if goal.kind in ("hold", "within") and not goal.turns:
                raise SetupError(
                    place, sentence("a goal of kind %(kind)s needs `turns`", kind=goal.kind)
                )
            if goal.kind not in ("within", "win"):
                _check_measure(mission, goal, place)
            _check_place(mission, goal.against, place)
    for index, hint in enumerate(mission.hints):
        for condition in hint.when:
            _check_measure(mission, condition, f"hints[{index}]")
    return mission


def _check_measure(mission: Mission, measure: Measure, place: str) -> None:
    if (measure.pieces is None) == (not measure.figure):
        raise SetupError(place, sentence("needs either `pieces` or `figure`"))
    _check_place(mission, measure.pieces, place)


def _check_place(mission: Mission, pieces: Pieces | None, place: str) -> None:
    if pieces and pieces.at and pieces.at not in mission.places:
        raise SetupError(place, sentence("`places` has no %(name)r", name=pieces.at[:40]))
