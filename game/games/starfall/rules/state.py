"""The whole of a game, with nothing hidden."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.ruleset import Seat
from game.games.starfall.rules.events import Event, News
from game.games.starfall.rules.figures import (
    SPEED,
    Branch,
    Designs,
    Focus,
    Owner,
    Policy,
    Relation,
    Ship,
    Ships,
    StarType,
    Tech,
    Trait,
)
from game.games.starfall.rules.inventions import Invention
from game.games.starfall.rules.settings import Settings

LONGEST_QUEUE = 50
NEAREST = "nearest"
"""The `rally` that picks the nearest rally point."""

Amount = Annotated[float, Meta(ge=0)]
Count = Annotated[int, Meta(ge=0)]
Queue = Annotated[list[Ship], Meta(max_length=LONGEST_QUEUE)]
Ending = Literal["conquest", "alliance", "turn_limit", "extinction"]


class Star(Struct, frozen=True, forbid_unknown_fields=True):
    x: float
    y: float
    name: str = ""
    size: Annotated[float, Meta(ge=1)] = 10.0
    type: StarType = "normal"
    trait: Trait = "normal"


class Colony(Struct, forbid_unknown_fields=True):
    owner: Seat
    population: Annotated[float, Meta(gt=0)] = 1.0
    factories: Amount = 0.0
    troops: Amount = 0.0
    stockpile: Amount = 0.0
    factory_fund: Amount = 0.0
    policy: Policy = "normal"
    focus: Focus = "construction"
    queue: Queue = []
    stimulate: bool = False
    repeat_transports: bool = False
    rally: str | None = None


class Fleet(Struct):
    owner: Owner
    ships: Ships
    star: str | None
    """None in flight."""
    x: float
    y: float
    waypoints: list[str] = []
    """Next first. Another's fleet shows only that one."""
    speed: float = SPEED
    """Of the hop under way. It means nothing at a star."""


class Locked(Struct, frozen=True, forbid_unknown_fields=True):
    level: int
    requires: Tech


class Player(Struct, forbid_unknown_fields=True):
    tech: dict[Branch, Count] = {}
    progress: dict[Branch, Amount] = {}
    supplies: Amount = 0.0
    score: Amount = 0.0
    alive: bool = True
    eliminated_on: Count | None = None
    waves: Count = 0
    """The turns with a wave that the player has survived in survival mode."""
    scouted: list[str] = []
    inventions: dict[Invention, int] = {}
    locked: dict[Invention, Locked] = {}
    additions: Count = 0
    relations: dict[Seat, Relation] = {}
    """In force, with each contact."""
    stances: dict[Seat, Relation] = {}
    """Chosen, towards each contact."""
    research: Branch = "chemistry"
    colonize: list[str] = []
    bombard: list[str] = []
    invade: list[str] = []
    rally_points: list[str] = []
    explorers: list[str] = []
    """The fleets on auto-explore."""


class Sighting(Struct, frozen=True):
    turn: int
    """The last turn at whose start the fleet was in sight."""
    fleet: Fleet


class Claim(Struct, frozen=True):
    """Whose colony a star had when it was last in sight."""

    turn: int
    owner: Seat


class Memory(Struct):
    """What a seat has seen of others and sees no longer, and what it saw of the last turn."""

    fleets: dict[str, Sighting] = {}
    colonies: dict[str, Claim] = {}
    reports: list[Event] = []


class State(Struct, kw_only=True):
    settings: Settings
    designs: Designs
    generated: bool
    turn: int
    """The turn that awaits orders."""
    stars: dict[str, Star]
    colonies: dict[str, Colony]
    fleets: dict[str, Fleet]
    players: list[Player]
    memories: list[Memory]
    probe_tech: Tech
    news: list[News]
    most_colonies: int
    """The most that there have been at once, which tells the expansion news that is spent."""
    ending: Ending | None = None
