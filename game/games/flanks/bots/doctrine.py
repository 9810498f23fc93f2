"""All that tells the levels apart."""

from dataclasses import dataclass, replace

from game.engine.ruleset import BotLevel


@dataclass(frozen=True, kw_only=True)
class Doctrine:
    diligence: float
    """The chance that a garrison away from home gets any thought in a turn."""
    whim: float
    """How far it may misjudge what a region is worth, as a share."""
    wariness: float
    """From 0, which expects the enemy to stand still, to 1."""
    splits: int
    """How many ways to split a garrison it knows. The last are handfuls, for raids."""
    foresight: int
    """The turns for which it foresees a march on either headquarters."""
    combines: bool = False
    """It moves several garrisons as one, and splits a garrison more than once."""
    lines_tried: int
    """The deployments that it wargames. With none, it deploys at a whim."""
    lines_feared: int = 1
    """The enemy's deployments that it tries them against. The first is thirds."""
    refinements: int = 0
    """How often it varies its best deployments, and wargames those."""
    retreat_at: tuple[int, ...]
    worlds: int = 0
    """How many guesses at the hidden troops, and at the enemy's marches, it plays the turn in."""
    plans: int = 1
    """How many plans of its own it plays in each."""


DOCTRINES: dict[BotLevel, Doctrine] = {
    "easy": Doctrine(
        diligence=0.35,
        whim=0.6,
        wariness=0.1,
        splits=1,
        foresight=1,
        lines_tried=0,
        retreat_at=(50,),
    ),
    "normal": Doctrine(
        diligence=0.6,
        whim=0.4,
        wariness=0.55,
        splits=3,
        foresight=3,
        lines_tried=2,
        retreat_at=(30,),
    ),
    "hard": Doctrine(
        diligence=1,
        whim=0.15,
        wariness=1,
        splits=9,
        foresight=6,
        combines=True,
        lines_tried=24,
        lines_feared=12,
        refinements=1,
        retreat_at=(0, 15, 30, 50, 70, 90),
    ),
}
DOCTRINES["expert"] = replace(
    DOCTRINES["hard"], whim=0.05, lines_feared=24, refinements=4, worlds=2, plans=2
)
