"""The game's things in words, and troops as the symbols that show them."""

from fractions import Fraction
from typing import NamedTuple

from game.boards.wording import counted, listed
from game.engine.ruleset import Seat
from game.games.flanks.rules.regions import HEADQUARTERS, TOWNS, Terrain
from game.games.flanks.rules.troops import ARM_NAMES, ARMS, HELICOPTERS, Size, Troops, size_of

TERRAIN_NAMES: dict[Terrain, str] = {
    "hills": "Hills",
    "plains": "Plains",
    "forest": "Forest",
    "river": "River",
    "dense": "Dense urban",
    "sparse": "Sparse urban",
}


class Formation(NamedTuple):
    seat: Seat
    arm: int
    units: int
    x: int = 0
    """From the middle of its row of symbols."""

    @property
    def name(self) -> str:
        return ARM_NAMES[self.arm]

    @property
    def size(self) -> Size:
        return size_of(self.units)


def formations(seat: Seat, troops: Troops, spacing: int = 0) -> list[Formation]:
    arms = [arm for arm in ARMS if troops[arm]]
    return [
        Formation(seat, arm, troops[arm], spacing * (2 * place + 1 - len(arms)) // 2)
        for place, arm in enumerate(arms)
    ]


def in_words(troops: Troops) -> str:
    parts = [
        counted(count, "helicopter") if arm == HELICOPTERS else f"{count} {ARM_NAMES[arm]}"
        for arm, count in enumerate(troops)
        if count
    ]
    return listed(parts, "no troops")


def slashed(troops: Troops) -> str:
    return "/".join(map(str, troops))


class Effect(NamedTuple):
    """What the ground does to an arm's fire."""

    share: Fraction

    def __str__(self) -> str:
        return f"{float(100 * self.share):+g}%".replace("-", "−") if self.share else "±0%"

    @property
    def tone(self) -> str:
        return "good" if self.share > 0 else "bad" if self.share < 0 else "muted"


def landmark_of(region: str) -> str:
    return "town" if region in TOWNS else "headquarters" if region in HEADQUARTERS else ""


def place_name(region: str) -> str:
    landmark = landmark_of(region)
    return f"the {landmark} {region}" if landmark else region
