"""What sets the levels apart."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.ruleset import BotLevel


class Doctrine(Struct, frozen=True, kw_only=True):
    caution: float
    """How much is counted of the enemy's next attacks, from 0 to 1."""
    drive: float
    """The worth of a step towards a unit's goal, as a chance of winning."""
    cohesion: float = 0
    """The same, of a friend on the next cell and of cover, with the enemy near."""
    reluctance: float = 0
    """The same, against standing beside the enemy while it would win by waiting."""
    plays_the_clock: bool = False
    """It also waits with as many cities as the enemy, and founds more in the very last round."""
    edge: float = 0
    """How many times the enemy's strength it wants before it marches out."""
    claims_ground: bool = False
    """It also marches out as soon as it matches the enemy, to have the more room behind it."""
    assaults: bool = False
    """Weighs moving all its units up at once, which none would do alone."""
    rest_every: int | None = None
    """Each unit idles one round in this many."""
    legions: float
    """The share of the army that should be legions."""
    cities: int = 2
    more_cities: int | None = None
    """It wants this many more than the enemy has, since cities decide a game that runs out."""
    guards: bool = False
    """Brings units back to threatened cities, and fortifies."""
    plans_cities: bool = False
    """Picks sites for their yield, and grows cities on food first."""
    sappers: int = 0
    """The settlers that march with its army, to found forts."""
    always_saps: bool = False
    """Otherwise it takes them only as Red, whose corner has less room."""
    playouts: int = 0
    """How often it plays each formation on through the enemy's reply, if dice are to come."""


_HARD = Doctrine(
    caution=1,
    drive=0.004,
    cohesion=0.002,
    reluctance=0.02,
    edge=1.4,
    assaults=True,
    legions=0.8,
    cities=3,
    more_cities=1,
    guards=True,
    plans_cities=True,
    sappers=3,
)
DOCTRINES: dict[BotLevel, Doctrine] = {
    "easy": Doctrine(caution=0, drive=0.02, rest_every=2, legions=0.2),
    "normal": Doctrine(caution=0.5, drive=0.03, cohesion=0.004, legions=0.5, guards=True),
    "hard": _HARD,
    "expert": replace(
        _HARD, more_cities=2, plays_the_clock=True, claims_ground=True, always_saps=True, playouts=3
    ),
}
