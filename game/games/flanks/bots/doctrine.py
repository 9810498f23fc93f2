"""All that tells the three levels apart."""

from dataclasses import dataclass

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
    joint_attacks: int
    """How many targets it tries with every garrison in reach at once."""
    lines_tried: int
    """The deployments that it wargames. With none, it deploys at a whim."""
    outguesses: bool
    """Whether it expects the enemy to deploy well, and not merely in thirds."""
    retreat_at: tuple[int, ...]


DOCTRINES: dict[BotLevel, Doctrine] = {
    "easy": Doctrine(
        diligence=0.35,
        whim=0.6,
        wariness=0.1,
        splits=1,
        joint_attacks=0,
        lines_tried=0,
        outguesses=False,
        retreat_at=(50,),
    ),
    "normal": Doctrine(
        diligence=0.6,
        whim=0.4,
        wariness=0.55,
        splits=3,
        joint_attacks=0,
        lines_tried=2,
        outguesses=False,
        retreat_at=(30,),
    ),
    "hard": Doctrine(
        diligence=1,
        whim=0.15,
        wariness=1,
        splits=8,
        joint_attacks=2,
        lines_tried=24,
        outguesses=True,
        retreat_at=(0, 15, 30, 50, 70, 90),
    ),
}
DOCTRINES["expert"] = DOCTRINES["hard"]
