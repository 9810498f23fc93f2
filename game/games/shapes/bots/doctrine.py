"""How each level plays."""

from dataclasses import dataclass, replace

from game.engine.ruleset import BotLevel


@dataclass(frozen=True, kw_only=True)
class Doctrine:
    bases: int = 99
    """It stops making bases when it has this many, home included."""
    advances: bool = True
    arms: bool = True
    """It builds more than troops and transport, and moves a home that is in danger."""
    cunning: bool = True
    """It closes rings and guards its bases against them, and keeps its troops for sure gains."""
    truce_share: float = 0
    """The part of the game for which it leaves its rivals' bases alone."""
    effort: float = 1
    """The share of its points that it uses."""
    daring: float = 1
    """How it values what it could capture."""
    wariness: float = 1
    """How it values what it could lose."""
    land_hunger: float = 1
    """How it values the claim of a new base."""
    ambition: float = 0
    """How it values the land that a new base brings within reach."""
    founds: bool | None = None
    """Whether it makes a base whenever it can, or never. With None it judges."""
    whim: float = 1
    """The most that chance adds to a site's worth, in points."""
    surveys: bool = False
    """It chooses its home for the land in reach. Otherwise any port will do."""
    turns_ahead: int = 0
    """How many turns, of any seat, it plays on after each way to play its own."""


_EXPERT = Doctrine(surveys=True, land_hunger=2, ambition=2, turns_ahead=3)
DOCTRINES: dict[BotLevel, Doctrine] = {
    "easy": Doctrine(
        bases=3, advances=False, arms=False, cunning=False, truce_share=0.65, effort=0.6
    ),
    "normal": Doctrine(bases=5, cunning=False, truce_share=0.2),
    "hard": Doctrine(),
    "expert": _EXPERT,
}
STYLES = (
    _EXPERT,
    replace(_EXPERT, founds=True),
    replace(_EXPERT, founds=False, daring=2),
    replace(_EXPERT, wariness=2, daring=0.4),
    replace(_EXPERT, land_hunger=3.5, wariness=0.2),
)
"""The ways to play a turn that a bot which looks ahead chooses among."""
