"""How the three levels differ. They share everything else."""

from typing import NamedTuple

from game.engine.ruleset import BotLevel
from game.games.starfall.rules.figures import Branch, Ship


class Doctrine(NamedTuple):
    scouts: int
    settlers: int
    """The most colony ships that are building or under way at once."""
    stimulates: bool
    interests: dict[Branch, float]
    """What a level of each branch is worth in peace. War makes them all alike."""
    warships: tuple[Ship, ...]
    guardians_turn: int
    """From this turn it arms to take the ancient star."""
    war_turn: int
    """From this turn it arms to attack a neighbour."""
    army_turns: float
    """The army that it starts a war with, in turns of its whole industry."""
    landings: float
    """It keeps transports for this many invasions."""
    wariness: float
    """The share of a peaceful neighbour's known fleet that it matches."""
    margin: float
    """The edge that it wants before a fight."""
    retreat: float
    """With less than this share of its enemy's known power, it asks for peace."""
    vengeful: bool
    """Once it has the edge over an attacker, it refuses that attacker peace."""


DOCTRINES: dict[BotLevel, Doctrine] = {
    "easy": Doctrine(
        scouts=1,
        settlers=1,
        stimulates=False,
        interests={"chemistry": 1.0, "mathematics": 1.0, "physics": 1.0, "sociology": 1.0},
        warships=("cruiser", "destroyer", "battleship"),
        guardians_turn=160,
        war_turn=140,
        army_turns=2.0,
        landings=1.0,
        wariness=0.3,
        margin=1.2,
        retreat=0.9,
        vengeful=False,
    ),
    "normal": Doctrine(
        scouts=1,
        settlers=2,
        stimulates=True,
        interests={"chemistry": 1.0, "mathematics": 0.8, "physics": 0.8, "sociology": 1.0},
        warships=("destroyer", "destroyer", "battleship"),
        guardians_turn=120,
        war_turn=115,
        army_turns=3.0,
        landings=1.5,
        wariness=0.5,
        margin=1.3,
        retreat=0.8,
        vengeful=True,
    ),
    "hard": Doctrine(
        scouts=2,
        settlers=8,
        stimulates=True,
        interests={"chemistry": 1.0, "mathematics": 0.3, "physics": 0.3, "sociology": 1.0},
        warships=("destroyer",),
        guardians_turn=55,
        war_turn=80,
        army_turns=3.0,
        landings=3.0,
        wariness=0.8,
        margin=1.5,
        retreat=0.6,
        vengeful=True,
    ),
}
DOCTRINES["expert"] = DOCTRINES["hard"]
