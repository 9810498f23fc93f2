"""How the levels differ. They share everything else."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from game.engine.ruleset import BotLevel
from game.games.starfall.rules.figures import Branch, Ship
from game.games.starfall.rules.view import View


@dataclass(frozen=True, kw_only=True)
class Doctrine:
    scouts: int
    settlers: int
    """The most colony ships that are building or under way at once."""
    stimulates: bool
    interests: Mapping[Branch, float]
    """What a level of each branch is worth in peace."""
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
    """The share of a peaceful neighbour's fleet that it matches."""
    margin: float
    """The edge that it wants before a fight."""
    retreat: float
    """With less than this share of its enemy's known power, it asks for peace."""
    vengeful: bool
    """Once it has the edge over an attacker, it refuses that attacker peace."""
    reads_the_enemy: bool = False
    """It spies, allows for fleets that it cannot see, and drops everything to meet an attack."""
    patience: float = 8.0
    """In turns: a colony ship's trip of this length halves what a star is worth."""
    factory_turns: float = float("inf")
    """An idle colony researches instead, if its next factory would take longer than this."""
    peacetime_yard: float = 0.0
    """In peace, a colony with less of the best one's industry than this builds no warships."""
    spying_turn: int = 0
    """Until then all its scouts explore."""
    scholarship: float = 1.0
    """In peace, once most land is taken, its interest in sociology is multiplied by this."""
    contest_turns: int = 20
    """For how long after the guardians fall it contends for the ancient star."""
    all_out: bool = False
    """In that contest its research and all its yards work as in a war."""
    ambushes: bool = False
    """It breaks a peace to catch a colony ship, if the real rules show that it would gain."""
    rehearsals: int = 0
    """How many goals for its main fleet it plays out with the real rules."""


_HARD = Doctrine(
    scouts=4,
    settlers=10,
    stimulates=True,
    interests={"chemistry": 1.0, "mathematics": 0.03, "physics": 0.03, "sociology": 1.0},
    warships=("destroyer",),
    guardians_turn=55,
    war_turn=90,
    army_turns=3.0,
    landings=3.0,
    wariness=0.6,
    margin=1.3,
    retreat=0.6,
    vengeful=True,
    reads_the_enemy=True,
    patience=16.0,
    factory_turns=11.0,
    spying_turn=40,
    peacetime_yard=0.5,
    scholarship=3.0,
    contest_turns=60,
)

DOCTRINES: Mapping[BotLevel, Doctrine] = {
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
    "hard": _HARD,
    "expert": replace(
        _HARD,
        scouts=5,
        guardians_turn=53,
        all_out=True,
        ambushes=True,
        rehearsals=3,
    ),
}


def with_opening(doctrine: Doctrine, view: View) -> Doctrine:
    """Bots remember nothing, so the draw is seeded by what lasts the whole match."""
    if not doctrine.reads_the_enemy:
        return doctrine
    rng = Random(repr((view.seat, [(star.x, star.y) for star in view.stars.values()])))
    return replace(
        doctrine,
        guardians_turn=doctrine.guardians_turn + rng.randint(-3, 3),
        war_turn=doctrine.war_turn + rng.randint(-8, 8),
        army_turns=doctrine.army_turns * rng.uniform(0.8, 1.5),
    )
