"""What each arm is worth, and what the ground does to it. A match keeps its own copy."""

from fractions import Fraction

from msgspec import Struct

from game.games.flanks.rules.regions import REGIONS, WHOLE_WEIGHT, Terrain
from game.games.flanks.rules.troops import ARMS, Troops

ByArm = tuple[int, int, int]


class Ground(Struct, frozen=True):
    combat_percent: ByArm
    march_turns: ByArm


class Figures(Struct, frozen=True):
    damage: ByArm
    health: ByArm
    most_firing: ByArm
    """On one flank."""
    grounds: tuple[tuple[Terrain, Ground], ...]

    def health_of(self, troops: Troops) -> int:
        return sum(troops[arm] * self.health[arm] for arm in ARMS)

    def pace(self, arm: int, goal: str) -> int:
        """The turns that an arm needs, rounded half up. 1 arrives in the turn of its order."""
        mix = zip(self._grounds_of(goal), REGIONS[goal].weights, strict=True)
        tenths = sum(ground.march_turns[arm] * weight for ground, weight in mix)
        return (tenths + WHOLE_WEIGHT // 2) // WHOLE_WEIGHT

    def march_turns(self, troops: Troops, goal: str) -> int:
        return max(self.pace(arm, goal) for arm in ARMS if troops[arm])

    def arrival(self, turn: int, troops: Troops, goal: str) -> int:
        """The turn in which a march that is ordered in `turn` arrives."""
        return turn + self.march_turns(troops, goal) - 1

    def modifier(self, region: str, flank: int, arm: int, *, defending: bool) -> Fraction:
        """The share that the ground adds to an arm's fire: 1/5 is +20%."""
        table = [ground.combat_percent[arm] for ground in self._grounds_of(region)]
        halves = [percent if defending and percent < 0 else 2 * percent for percent in table]
        weighted = sum(h * w for h, w in zip(halves, REGIONS[region].weights, strict=True))
        mean_halves = Fraction(halves[flank] * WHOLE_WEIGHT + weighted, 2 * WHOLE_WEIGHT)
        return mean_halves / 200

    def fire(self, arm: int, count: int, modifier: Fraction) -> Fraction:
        return min(count, self.most_firing[arm]) * self.damage[arm] * (1 + modifier)

    def _grounds_of(self, region: str) -> list[Ground]:
        grounds = dict(self.grounds)
        return [grounds[terrain] for terrain in REGIONS[region].terrains]


FIGURES = Figures(
    damage=(1, 40, 40),
    health=(10, 125, 250),
    most_firing=(600, 15, 20),
    grounds=(
        ("hills", Ground((20, 0, -30), (2, 2, 2))),
        ("plains", Ground((-20, 20, 40), (1, 1, 1))),
        ("forest", Ground((50, -50, -20), (2, 1, 3))),
        ("river", Ground((-20, 50, -30), (2, 1, 3))),
        ("dense", Ground((60, -20, -40), (1, 1, 2))),
        ("sparse", Ground((20, 10, 0), (1, 1, 1))),
    ),
)
