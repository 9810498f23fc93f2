"""One battle: simultaneous rounds in exact fractions, then the count of the dead."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random

from game.engine.ruleset import Seat
from game.games.flanks.rules.events import Battle, Round, Side, Volley
from game.games.flanks.rules.figures import ByArm, Figures
from game.games.flanks.rules.orders import Deployment
from game.games.flanks.rules.regions import EAST, FLANKS, REGIONS, SEATS, WEST, enemy_of
from game.games.flanks.rules.troops import ARMS, Troops, less, prey_of, total, troops_of

MOST_ROUNDS = 10
FLANKING_FACTOR = Fraction(5, 4)
COUNTER_FACTOR = 2
RESTORED_PERCENT = (20, 50)

_FIRE_PARTS = 16_000
"""Every modifier is a whole number of 4,000ths and flanking is in quarters, so fire counted in
these parts is exact, and much quicker than fractions."""


def count_of(figures: Figures, health: ByArm) -> Troops:
    """A wounded unit still counts."""
    return troops_of(-(-health[arm] // figures.health[arm]) for arm in ARMS)


def full_health(figures: Figures, troops: Troops) -> ByArm:
    return troops_of(troops[arm] * figures.health[arm] for arm in ARMS)


@lru_cache(maxsize=8 * len(REGIONS))
def _rates(figures: Figures, region: str, defending: bool, turned: bool) -> list[ByArm]:
    """One unit's fire in parts, by flank."""
    parts = _FIRE_PARTS * (FLANKING_FACTOR if turned else 1)

    def rate(flank: int, arm: int) -> int:
        modifier = figures.modifier(region, flank, arm, defending=defending)
        return int(parts * figures.fire(arm, 1, modifier))

    return [troops_of(rate(flank, arm) for arm in ARMS) for flank in FLANKS]


class _Army:
    def __init__(self, figures: Figures, region: str, plan: Deployment, defending: bool) -> None:
        self.figures, self.plan = figures, plan
        self.rates = [_rates(figures, region, defending, turned) for turned in (False, True)]
        self.health = [full_health(figures, troops) for troops in plan.flanks]
        self.starting_health = sum(total(self.health))

    @property
    def manned(self) -> list[int]:
        return [flank for flank in FLANKS if any(self.health[flank])]

    @property
    def share_left(self) -> Fraction:
        return Fraction(sum(total(self.health)), self.starting_health)

    @property
    def broken(self) -> bool:
        return 100 * self.share_left <= self.plan.retreat_at

    def exposed_to(self, flank: int) -> int:
        """The flank that takes the fire of the enemy's `flank`."""
        if flank in self.manned:
            return flank
        return min(self.manned, key=lambda other: sum(self.health[other]))

    def fire(self, volley: Volley) -> list[int]:
        counts = count_of(self.figures, self.health[volley.flank])
        rates = self.rates[volley.target != volley.flank][volley.flank]
        return [min(counts[arm], self.figures.most_firing[arm]) * rates[arm] for arm in ARMS]

    def suffer(self, flank: int, fires: Sequence[Sequence[int]]) -> None:
        stacks = self.health[flank]

        def loss(stack: int) -> int:
            aimed = sum(
                fire[arm] * (COUNTER_FACTOR if prey_of(arm) == stack else 1)
                for fire in fires
                for arm in ARMS
            )
            return aimed * stacks[stack] // (_FIRE_PARTS * sum(stacks))

        self.health[flank] = troops_of(max(0, stacks[arm] - loss(arm)) for arm in ARMS)


def fight(
    figures: Figures, region: str, defender: Seat | None, plans: Sequence[Deployment], rng: Random
) -> Battle:
    armies = [_Army(figures, region, plans[seat], seat == defender) for seat in SEATS]
    rounds: list[Round] = []
    while len(rounds) < MOST_ROUNDS and not any(army.broken for army in armies):
        rounds.append(_exchange_fire(armies))
    sides = [_count_heads(army, rng.randint(*RESTORED_PERCENT)) for army in armies]
    return Battle(region, defender, _winner(armies, defender, rng), sides, rounds)


def _exchange_fire(armies: Sequence[_Army]) -> Round:
    volleys = [
        Volley(seat, flank, armies[enemy_of(seat)].exposed_to(flank))
        for seat in SEATS
        for flank in armies[seat].manned
    ]
    incoming: dict[tuple[Seat, int], list[list[int]]] = {}
    for volley in volleys:
        fire = armies[volley.seat].fire(volley)
        incoming.setdefault((enemy_of(volley.seat), volley.target), []).append(fire)
    for (seat, flank), fires in incoming.items():
        armies[seat].suffer(flank, fires)
    return Round(volleys, [list(army.health) for army in armies])


def _winner(armies: Sequence[_Army], defender: Seat | None, rng: Random) -> Seat:
    west, east = ((not army.broken, army.share_left) for army in armies)
    if west != east:
        return WEST if west > east else EAST
    return rng.choice(SEATS) if defender is None else defender


def _count_heads(army: _Army, restored_percent: int) -> Side:
    survivors = total(count_of(army.figures, stacks) for stacks in army.health)
    dead = less(total(army.plan.flanks), survivors)
    restored = troops_of(count * restored_percent // 100 for count in dead)
    return Side(
        flanks=army.plan.flanks,
        retreat_at=army.plan.retreat_at,
        broke=army.broken,
        survivors=survivors,
        restored_percent=restored_percent,
        troops=total([survivors, restored]),
    )
