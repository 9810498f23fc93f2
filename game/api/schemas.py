"""The shapes of requests and answers. Fields may be added, and none may be renamed or removed."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, RootModel, StrictInt

from game.engine.ruleset import BotLevel
from game.matches.models import LONGEST_TITLE


class AnySettings(RootModel[dict[str, Any]]):
    """The settings of the table's game. Any that is left out, or null, takes its default."""


class AnyView(RootModel[Any]):
    """All that a seat, or a spectator, knows of a game."""


class AnyOrders(RootModel[Any]):
    """A seat's orders for one step. In a sequential game, one action."""


class AnyReport(RootModel[Any]):
    """What a seat, or a spectator, saw of one step."""


class Account(BaseModel):
    name: str
    program: bool = Field(description="Whether other players see it marked as a program.")


class Game(BaseModel):
    key: str
    title: str
    fewest_seats: int
    most_seats: int
    sequential: bool = Field(description="Whether seats take turns, with one action to a step.")
    takes_teams: bool


class Player(BaseModel):
    seat: int
    name: str | None = Field(description="Null for one of the site's bots.")
    program: bool
    bot_level: str | None = Field(description="Set while one of the site's bots plays the seat.")


class Table(BaseModel):
    id: UUID = Field(description="Its match has the same id.")
    name: str
    game: str
    seats: int
    players: list[Player] = Field(description="The seats that are taken.")
    teams: list[list[int]] = Field(description="The seats of each team. Empty without teams.")
    my_seat: int | None
    hosting: bool
    started: bool
    rated: bool
    bonuses: bool
    spectators: bool
    spectator_delay: int = Field(
        description="Above 0, spectators see everything that many turns late."
    )
    pace: Literal["none", "live", "correspondence"]
    turn_minutes: int | None = Field(description="Null with no clock, or one that ends daily.")
    settings: AnySettings


class Tables(BaseModel):
    mine: list[Table] = Field(description="Those that I host, sit at or am invited to.")
    public: list[Table] = Field(description="One page of the others, newest first.")
    pages: int


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    game: str = Field(max_length=40)
    name: str | None = Field(None, min_length=1, max_length=LONGEST_TITLE)
    seats: int | None = Field(None, strict=True, description="By default, the game's usual number.")
    settings: AnySettings = Field(default_factory=lambda: AnySettings({}))
    teams: list[list[StrictInt]] = Field(
        default_factory=list, description="The seats of each team, such as [[0, 1], [2, 3]]."
    )
    visibility: Literal["public", "unlisted"] = "public"
    rated: bool = False
    bonuses: bool = False
    spectators: bool = False
    spectator_delay: int = Field(
        0,
        strict=True,
        description="2, 3, 5 or 10 shows spectators everything that many turns late. Unrated only.",
    )
    starts_itself: bool = Field(False, description="Whether it starts as soon as it is full.")
    turn_minutes: int | None = Field(
        None, strict=True, description="1 to 60, or whole hours up to 14 days. Null is no clock."
    )
    ticket: UUID | None = Field(None, description="Sending a ticket again gives the same table.")


class NewBot(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seat: int = Field(strict=True)
    level: BotLevel = "normal"


class NewSide(BaseModel):
    model_config = ConfigDict(extra="forbid")

    team: int = Field(strict=True, description="An index into the table's `teams`.")
    seat: int | None = Field(None, strict=True, description="For the host: the seat to move.")


class MatchPlayer(Player):
    team: int | None = Field(description="Partners have the same. Null without teams.")
    awaited: bool = Field(description="The open step still needs this seat's orders.")
    resigned: bool
    rank: int | None = Field(description="Null until the end. Winners have 1.")
    score: int | None


class Match(BaseModel):
    id: UUID
    name: str
    game: str
    status: Literal["running", "paused", "finished"]
    step: int = Field(description="The open step, from 1. After the end, one more than the last.")
    my_seat: int | None = Field(description="Null for a spectator.")
    my_turn: bool = Field(description="The open step waits for my orders.")
    away: bool = Field(description="A bot keeps my seat until I return.")
    deadline: datetime | None
    practice: bool = Field(description="It began inside a finished match, and pays nothing.")
    spectator_delay: int = Field(
        description="Above 0, spectators see everything that many turns late."
    )
    players: list[MatchPlayer]


class StepView(BaseModel):
    step: int = Field(description="The step that orders made from this view are for.")
    view: AnyView
    default_orders: AnyOrders | None = Field(
        description="What a missed turn plays. Null unless the step is one for my seat."
    )


class Reading(BaseModel):
    step: int
    period: str
    values: list[float] = Field(description="By seat, after that step.")


class TurningPoint(BaseModel):
    step: int
    since: int = Field(description="The last step before its turn or round.")
    period: str
    text: str


class Advice(BaseModel):
    kind: str
    figures: dict[str, int | float | str]
    text: str
    tip: str


class SeatDebrief(BaseModel):
    destroyed: dict[str, int] = Field(description="By kind of piece, as is `lost`.")
    lost: dict[str, int]
    advice: list[Advice]


class Debrief(BaseModel):
    measure: str = Field(description="What the readings measure.")
    readings: list[Reading]
    turning_points: list[TurningPoint]
    seats: list[SeatDebrief]


class NewPractice(BaseModel):
    model_config = ConfigDict(extra="forbid")

    step: int = Field(
        strict=True, description="It starts after this step. 0 is the same map again."
    )
    seat: int = Field(strict=True)
    level: BotLevel = "normal"
    ticket: UUID | None = Field(None, description="Sending a ticket again gives the same match.")
