"""What a seat or a spectator knows. What is hidden is None here, and absent from the JSON."""

from msgspec import UNSET, Struct, UnsetType

from game.engine.ruleset import Seat, Viewer
from game.engine.teams import TeamsSetting, partners_of
from game.games.starfall.rules.events import Event, News
from game.games.starfall.rules.figures import (
    Branch,
    Designs,
    Focus,
    Policy,
    Relation,
    Ship,
    StarType,
    Tech,
    Trait,
)
from game.games.starfall.rules.inventions import Invention
from game.games.starfall.rules.settings import Galaxy, Mode
from game.games.starfall.rules.state import Claim, Ending, Fleet, Locked, Sighting
from game.quantum import QuantumLevels


class SeenStar(Struct, frozen=True, omit_defaults=True):
    x: float
    y: float
    name: str
    type: StarType
    size: float | None = None
    trait: Trait | None = None


class SeenColony(Struct, frozen=True, omit_defaults=True):
    """A fleet in orbit shows population, factories and troops. Only the owner sees the rest."""

    owner: Seat
    population: float | None = None
    factories: float | None = None
    troops: float | None = None
    stockpile: float | None = None
    factory_fund: float | None = None
    policy: Policy | None = None
    focus: Focus | None = None
    queue: list[Ship] | None = None
    stimulate: bool | None = None
    repeat_transports: bool | None = None
    rally: str | UnsetType | None = UNSET


class SeenPlayer(Struct, frozen=True, omit_defaults=True):
    """A contact shows `score` and `stance`. Only the player sees what follows those."""

    alive: bool
    eliminated_on: int | None = None
    score: float | None = None
    stance: Relation | None = None
    """Towards the viewer."""
    tech: Tech | None = None
    progress: dict[Branch, float] | None = None
    supplies: float | None = None
    waves: int | None = None
    scouted: list[str] | None = None
    inventions: dict[Invention, int] | None = None
    locked: dict[Invention, Locked] | None = None
    additions: int | None = None
    relations: dict[Seat, Relation] | None = None
    stances: dict[Seat, Relation] | None = None
    research: Branch | None = None
    colonize: list[str] | None = None
    bombard: list[str] | None = None
    invade: list[str] | None = None
    rally_points: list[str] | None = None
    explorers: list[str] | None = None
    quantum: QuantumLevels | None = None


class View(Struct, frozen=True, kw_only=True):
    seat: Viewer
    mode: Mode
    galaxy: Galaxy
    turn_limit: int | None
    designs: Designs
    turn: int
    ending: Ending | None
    stars: dict[str, SeenStar]
    guarded: list[str]
    """The stars with living guardians. Their fall is always news, so everyone knows."""
    in_sight: list[str]
    """The stars inside the viewer's vision, allies' included."""
    colonies: dict[str, SeenColony]
    fleets: dict[str, Fleet]
    players: list[SeenPlayer]
    last_seen: dict[str, Sighting]
    """Others' fleets that went out of sight lately."""
    claims: dict[str, Claim]
    """Others' colonies that were once in sight and are not now."""
    news: list[News]
    reports: list[Event]
    """Last turn's events that the viewer witnessed."""
    teams: TeamsSetting = UNSET

    @property
    def partners(self) -> list[Seat]:
        return partners_of(self.teams, self.seat)
