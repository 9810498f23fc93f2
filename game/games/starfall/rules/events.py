"""What happens in a turn, and the report of it that a viewer gets."""

from typing import Literal

from msgspec import Struct

from game.engine.ruleset import Seat
from game.games.starfall.rules.figures import Branch, Owner, Project, Relation, Ships
from game.games.starfall.rules.inventions import Invention

Topic = Literal[
    "expansion",
    "all_colonized",
    "ancient_visited",
    "guardian_killed",
    "guardians_defeated",
    "ancient_colonized",
    "defeat",
]


class _Event(Struct, frozen=True, tag_field="kind"):
    pass


class SpaceLosses(Struct, frozen=True, omit_defaults=True):
    owner: Owner
    ships: Ships
    """As the battle began."""
    lost: Ships
    enemies: list[Owner] = []
    """Those that it fired at. A report gives them for its viewer's side alone."""


class Bombardment(Struct, frozen=True):
    """Population, factories and troops are what the colony lost."""

    owner: Owner
    defender: Seat
    damage: float
    population: float
    factories: float
    troops: float
    destroyed: bool


class Invasion(Struct, frozen=True):
    owner: Seat
    defender: Seat
    transports: float
    troops: float
    attack: float
    defence: float
    transports_lost: float
    """Those that stay as the garrison included."""
    troops_lost: float
    conquered: bool
    garrison: float


class Battle(_Event, frozen=True, tag="battle"):
    """A phase that did not take place is empty. A viewer not at the star sees only `space`."""

    star: str
    space: list[SpaceLosses]
    bombardments: list[Bombardment]
    invasions: list[Invasion]


class Captured(_Event, frozen=True, tag="captured"):
    star: str
    seat: Seat
    loser: Seat


class Colonized(_Event, frozen=True, tag="colonized"):
    star: str
    seat: Seat


class LandingBlocked(_Event, frozen=True, omit_defaults=True, tag="landing_blocked"):
    """Guardians, or another player's colony ship or colony, kept the seat from colonizing."""

    star: str
    seat: Seat
    holder: Seat | None = None
    """Whose colony the ship found there."""


class Built(_Event, frozen=True, tag="built"):
    star: str
    seat: Seat
    projects: dict[Project, float]


class Arrived(_Event, frozen=True, tag="arrived"):
    """A fleet's route ended here."""

    star: str
    seat: Seat
    ships: Ships


class Scouted(_Event, frozen=True, tag="scouted"):
    star: str
    seat: Seat


class Researched(_Event, frozen=True, tag="researched"):
    seat: Seat
    branch: Branch
    level: int


class Invented(_Event, frozen=True, tag="invented"):
    seat: Seat
    invention: Invention
    level: int


class Contact(_Event, frozen=True, tag="contact"):
    """Each of the two gets its own, with itself as `seat`."""

    seat: Seat
    other: Seat
    star: str | None
    """The star nearest to what `seat` sees of `other`, if it sees anything."""


class RelationChanged(_Event, frozen=True, tag="relation"):
    """Each of the two gets its own, with itself as `seat`."""

    seat: Seat
    other: Seat
    relation: Relation


class Offered(_Event, frozen=True, tag="offered"):
    """`other` has taken a friendlier stance to `seat` than their relation."""

    seat: Seat
    other: Seat
    stance: Relation


class News(_Event, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag="news"):
    """Public. Only a defeat names a seat."""

    turn: int
    topic: Topic
    seat: Seat | None = None
    star: str | None = None
    count: int | None = None
    """The stars colonized, or the guardians left."""


Private = (
    LandingBlocked
    | Built
    | Arrived
    | Scouted
    | Researched
    | Invented
    | Contact
    | RelationChanged
    | Offered
)
"""Told to `seat` alone."""
Event = Battle | Captured | Colonized | News | Private


class Report(Struct, frozen=True):
    turn: int
    """The turn that was played."""
    events: list[Event]
    """A spectator gets the news alone."""
