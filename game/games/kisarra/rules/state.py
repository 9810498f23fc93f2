"""The whole truth of a match between turns. It is stored, so a new field needs a default."""

from msgspec import Struct, field

from game.games.kisarra.rules.activities import Activity
from game.games.kisarra.rules.designs import Kind, Stats
from game.games.kisarra.rules.measures import Cell, Point, Polygon
from game.games.kisarra.rules.orders import Order
from game.games.kisarra.rules.projects import Project
from game.games.kisarra.rules.settings import Settings
from game.quantum import QuantumLevels

NEVER = -1
UNGAUGED = -1.0


class Memory(Struct, omit_defaults=True, gc=False):
    """A unit's progress with its order, forgotten when the order changes. Times are `clock`s."""

    refilling: bool = False
    delivering: bool = False
    arrived: bool = False
    on_station: bool = False
    spot: Point | None = None
    """Where the unit has chosen to dig or search."""
    expected_yield: float = 0.0
    """In kg per hour, from the cell chosen last."""
    target: str | None = None
    rethink_at: int = 0
    check_supplies_at: int = 0
    deadline: float | None = None
    fleeing_from: tuple[Point, ...] = ()
    fleeing_until: int = 0
    feed_credit: float = 0.0
    looking_at: int | None = None
    """The cell that an explorer, or an idle Harvester, has gone to see."""
    look_again_at: int = 0
    revisiting: bool = False
    """The explorer's side had seen that cell before."""
    shunned: tuple[int, ...] = ()
    """The last goals that an exploring scout was chased away from."""
    retreated_from: Point | None = None
    """Set while the unit is away for repair."""


class Weapon(Struct, omit_defaults=True, gc=False):
    aiming_at: str | None = None
    aim_ticks: int = 0
    still_ticks: int = 0
    reload_ticks: int = 0
    """Left before a Tank or a Cannon can aim again."""
    load_ticks: int = 0
    """Spent on an Artillery's next shell."""


class Unit(Struct, kw_only=True, gc=False):
    id: str
    kind: Kind
    owner: int
    position: Point
    stats: Stats
    health: float
    supplies: float
    order: Order
    cargo: float = 0.0
    heading: float = 0.0
    turret: float = 0.0
    """Relative to the body."""
    receive_supply: bool = True
    repairs_itself: bool = True
    retreat_below: float = 0.0
    """A share of its full health."""
    repairing: bool = False
    prototype: bool = False
    serial: int = 0
    """Its number among its owner's units of its type, from 1. Only the owner learns it."""
    activity: Activity | None = None
    memory: Memory = field(default_factory=Memory)
    weapon: Weapon = field(default_factory=Weapon)


class Shell(Struct, kw_only=True):
    gun: str
    owner: int
    start: Point
    end: Point
    fired_at: int
    lands_at: int
    damage: float
    blast_radius: float
    launch_seen_by: tuple[int, ...]
    gun_kind: Kind = "artillery"


class Contact(Struct, frozen=True, gc=False):
    """Another player's unit, as it was when it left a side's sight."""

    kind: Kind
    owner: int
    position: Point
    seen_at: int


class ShellHit(Struct, frozen=True):
    point: Point
    seen_at: int


class Knowledge(Struct, kw_only=True):
    """What one side has seen. Lists over cells are row-major."""

    last_seen: list[int]
    """A `clock`, or NEVER."""
    betirium: list[float]
    contacts: dict[str, Contact] = {}
    shell_hits: list[ShellHit] = []
    ranges: dict[Kind, float] = {}
    """The longest shot seen from each type of unit."""
    rich_fields: list[Cell] = []
    regeneration: list[float] = []
    """The fastest regrowth seen, or UNGAUGED. Empty until the side has watched a turn."""
    capacity: list[float] = []
    """The amount at which a cell was seen to stop growing, or 0."""


class Research(Struct, kw_only=True):
    found: list[Project]
    """Found and not yet completed."""
    completed: list[Project]
    project_turns: dict[Project, int]
    progress: dict[Project, int] = {}
    """Turns spent on unfinished projects, the one last worked on last."""
    queue: list[Project] = []
    brainstorms: int = 0
    brainstorm_progress: int = 0


class Tally(Struct, frozen=True):
    collected: float
    frags: float
    score: int


class Player(Struct, kw_only=True):
    base: Cell
    stock: float
    research: Research
    designs: dict[Kind, Stats]
    knowledge: Knowledge
    frags: float = 0.0
    spent_on_supplies: float = 0.0
    zones: dict[str, Polygon] = {}
    peace: list[int] = []
    offered: list[int] = []
    """The seats to which this player's offer of peace stands."""
    surrendered: bool = False
    serials: dict[Kind, int] = {}
    """By type, the last one given."""
    history: list[Tally] = []
    """At the end of each turn played. With teams, the team's."""
    quantum: QuantumLevels = {}
    build_queue: list[Kind] = []
    first_orders: dict[Kind, Order] = {}


class Deposits(Struct):
    """Row-major, in kg."""

    amount: list[float]
    regeneration: list[float]
    capacity: list[float]


class State(Struct, kw_only=True):
    settings: Settings
    catalogue: dict[Kind, Stats]
    turn: int
    """The turn that awaits orders, or the last one played once the game is over."""
    map: list[str]
    deposits: Deposits
    players: list[Player]
    units: dict[str, Unit]
    """Oldest first."""
    pressure_levels: list[float]
    rich_fields: list[Cell] = []
    shells: list[Shell] = []
    over: bool = False
