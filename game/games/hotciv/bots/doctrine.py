"""What sets the levels apart. Worths are in production."""

from msgspec import Struct

from game.engine.ruleset import BotLevel


class Doctrine(Struct, frozen=True, kw_only=True):
    attack_worth: float
    """Of a won attack, where those win the game."""
    drive: float
    """The worth of a step towards a unit's goal."""
    cohesion: float = 0
    """The worth of a friend on the next cell, and of cover, with the enemy near."""
    caution: float = 0
    """How much is counted of the harm that the enemy could do next turn."""
    foresight: float = 0
    """How much is counted of what a unit could win next turn."""
    revenge: float = 0
    """How much is counted of the chance to strike back at an enemy that wins its attack."""
    rest_every: int | None = None
    """Each unit idles one round in this many."""
    legions: float
    """The share of the army that should be legions."""
    most_cities: int
    guards: bool = False
    """Brings units back to threatened cities, and fortifies."""
    plans_cities: bool = False
    """Picks sites for their yield, and grows cities on food first."""


DOCTRINES: dict[BotLevel, Doctrine] = {
    "easy": Doctrine(attack_worth=30, drive=12, rest_every=2, legions=0.2, most_cities=2),
    "normal": Doctrine(
        attack_worth=30,
        drive=4,
        caution=0.25,
        rest_every=6,
        legions=0.4,
        most_cities=3,
        guards=True,
    ),
    "hard": Doctrine(
        attack_worth=80,
        drive=2,
        cohesion=0.7,
        caution=0.45,
        foresight=0.17,
        revenge=0.33,
        legions=0.6,
        most_cities=5,
        guards=True,
        plans_cities=True,
    ),
}
DOCTRINES["expert"] = DOCTRINES["hard"]
