"""All that one viewer may know between turns. `viewing` builds it."""

from msgspec import UNSET, Struct, UnsetType

from game.games.kisarra.rules.activities import Activity
from game.games.kisarra.rules.designs import Kind, Stats
from game.games.kisarra.rules.measures import Cell, Point, Polygon
from game.games.kisarra.rules.orders import Order
from game.games.kisarra.rules.projects import Project
from game.games.kisarra.rules.settings import Settings
from game.games.kisarra.rules.state import Contact, Memory, ShellHit, Tally, Weapon
from game.quantum import QuantumLevels


class SeenUnit(Struct, frozen=True, kw_only=True, tag_field="side", tag="other"):
    kind: Kind
    owner: int
    position: Point
    heading: float
    turret: float
    health: float
    repairing: bool


class OwnUnit(SeenUnit, frozen=True, kw_only=True, tag="own"):
    stats: Stats
    supplies: float
    cargo: float
    order: Order
    receive_supply: bool
    repairs_itself: bool
    retreat_below: float
    prototype: bool
    serial: int
    sight: float
    """How far it sees now."""
    activity: Activity | None
    """What it did on the last tick. None before its first tick."""
    memory: Memory
    weapon: Weapon
    """With the memory, what a rehearsal needs to carry on as the unit would."""


class KnownDeposit(Struct, frozen=True):
    amount: float


class SeenShell(Struct, frozen=True):
    position: Point


class Me(Struct, frozen=True, kw_only=True):
    base: Cell
    stock: float
    spent_on_supplies: float
    collected: float
    frags: float
    score: int
    history: list[Tally]
    """With teams, the team's, as is the score."""
    found: list[Project]
    """Found and not yet completed."""
    completed: list[Project]
    project_turns: dict[Project, int]
    progress: dict[Project, int]
    research_queue: list[Project]
    brainstorms: int
    brainstorm_progress: int
    designs: dict[Kind, Stats]
    build_queue: list[Kind]
    first_orders: dict[Kind, Order]
    zones: dict[str, Polygon]
    peace: list[int]
    offered: list[int]
    surrendered: bool
    quantum: QuantumLevels


class Partner(Struct, frozen=True, kw_only=True):
    """What a partner adds to the team's score, and what its sources hold."""

    stock: float
    collected: float
    frags: float
    depots: dict[str, float]
    """Supplies, by id."""


class View(Struct, frozen=True, kw_only=True):
    seat: int | None
    seats: int
    turn: int
    turns: int
    over: bool
    frag_factor: float
    settings: Settings
    catalogue: dict[Kind, Stats]
    surrendered: list[int]
    map: list[str]
    """Rows of terrain letters, with `?` where never seen."""
    standings: list[Tally] = []
    """By seat, once the game is over."""
    histories: list[list[Tally]] = []
    """By seat and turn, once the game is over."""
    scores: list[int] | UnsetType = UNSET
    """By seat, if the match has open scores."""
    past_scores: list[list[int]] | UnsetType = UNSET
    """With open scores, by seat and turn played: as each stood when the next turn opened."""
    me: Me | None = None
    in_sight: list[int] = []
    """Row-major indexes of the cells seen now."""
    last_seen: list[int] = []
    """Row-major: the `clock` at which each cell was last seen, or -1."""
    betirium: dict[str, KnownDeposit] = {}
    """Seen sand cells, keyed "x,y"."""
    regeneration: list[float] = []
    """Row-major, as are the capacities: regrowth as far as it has been watched. See `Knowledge`."""
    capacity: list[float] = []
    bases: dict[int, Cell] = {}
    """The bases seen so far, by seat."""
    units: dict[str, OwnUnit | SeenUnit] = {}
    """One's own, oldest first, then the others in sight."""
    contacts: dict[str, Contact] = {}
    """Units that left sight, where they were last seen."""
    shells: list[SeenShell] = []
    shell_hits: list[ShellHit] = []
    """Those seen lately enough to count as danger."""
    ranges: dict[Kind, float] = {}
    """The longest shot seen from each type of unit."""
    rich_fields: list[Cell] = []
    """The centres of those found."""
    offers: list[int] = []
    """The seats that offer this one peace."""
    team: dict[int, Partner] | UnsetType = UNSET
    """With teams, the viewer's partners by seat."""

    @property
    def partners(self) -> dict[int, Partner]:
        return self.team or {}

    @property
    def joint(self) -> Tally:
        """The two halves of the viewer's score: its team's, or its own."""
        assert self.me is not None
        team: list[Me | Partner] = [self.me, *self.partners.values()]
        return Tally(sum(p.collected for p in team), sum(p.frags for p in team), self.me.score)

    @property
    def own_units(self) -> dict[str, OwnUnit]:
        return {id_: unit for id_, unit in self.units.items() if isinstance(unit, OwnUnit)}
