"""How each level plays."""

from dataclasses import dataclass

from game.engine.ruleset import BotLevel


@dataclass(frozen=True, kw_only=True)
class Doctrine:
    bases: int
    """It stops making bases when it has this many, home included."""
    advances: bool
    guards: int
    """Troops kept beside the home base while no enemy is near."""
    most_guards: int
    outpost_guards: int
    daring: int
    """The threat under which it still makes or advances a base."""
    least_odds: float
    tanks: bool
    cunning: bool
    """It closes rings, moves a besieged home, and paints as the game ends."""
    dawdling: float
    """The chance of ending the turn in place of any action."""


DOCTRINES: dict[BotLevel, Doctrine] = {
    "easy": Doctrine(
        bases=2,
        advances=False,
        guards=2,
        most_guards=3,
        outpost_guards=0,
        daring=3,
        least_odds=0.4,
        tanks=False,
        cunning=False,
        dawdling=0.2,
    ),
    "normal": Doctrine(
        bases=3,
        advances=True,
        guards=1,
        most_guards=6,
        outpost_guards=3,
        daring=2,
        least_odds=0.6,
        tanks=False,
        cunning=False,
        dawdling=0.04,
    ),
    "hard": Doctrine(
        bases=6,
        advances=True,
        guards=1,
        most_guards=9,
        outpost_guards=3,
        daring=5,
        least_odds=0.6,
        tanks=True,
        cunning=True,
        dawdling=0,
    ),
}
DOCTRINES["expert"] = DOCTRINES["hard"]
