"""What sets the levels apart."""

from msgspec import Struct

from game.engine.ruleset import Level


class Doctrine(Struct, frozen=True, kw_only=True):
    caution: float
    """How much of the harm that the enemy could do next turn is counted."""
    foresight: float
    """How much of what a unit could win next turn is counted."""
    cohesion: float
    """The worth of a friend on the next cell, and of cover, with the enemy near."""
    drive: float
    """The worth of a step towards a unit's goal."""
    rest_every: int | None = None
    """Each unit idles one round in this many."""
    legions: float
    """The share of the army that should be legions."""
    most_cities: int
    guards: bool
    plans_cities: bool
    """Picks sites for their yield, and grows cities on food first."""


DOCTRINES: dict[Level, Doctrine] = {
    "easy": Doctrine(
        caution=0,
        foresight=0,
        cohesion=0,
        drive=12,
        rest_every=3,
        legions=0.2,
        most_cities=2,
        guards=False,
        plans_cities=False,
    ),
    "normal": Doctrine(
        caution=0.25,
        foresight=0,
        cohesion=0,
        drive=4,
        legions=0.4,
        most_cities=3,
        guards=True,
        plans_cities=False,
    ),
    "hard": Doctrine(
        caution=1,
        foresight=0.3,
        cohesion=0.6,
        drive=2,
        legions=0.8,
        most_cities=5,
        guards=True,
        plans_cities=True,
    ),
}
