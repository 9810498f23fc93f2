"""A body of troops, as counts of the three arms, and the names of formations by size."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta

MOST_OF_AN_ARM = 100_000

Troops = tuple[int, int, int]
"""Infantry, helicopters and armor. Each counters the next, and the last the first."""
Count = Annotated[int, Meta(ge=0, le=MOST_OF_AN_ARM)]
GivenTroops = tuple[Count, Count, Count]

ARMS = range(3)
INFANTRY, HELICOPTERS, ARMOR = ARMS
ARM_NAMES = ("infantry", "helicopters", "armor")
NOBODY: Troops = (0, 0, 0)


def prey_of(arm: int) -> int:
    return (arm + 1) % len(ARMS)


def troops_of(counts: Iterable[int]) -> Troops:
    infantry, helicopters, armor = counts
    return infantry, helicopters, armor


def total(bodies: Iterable[Troops]) -> Troops:
    return troops_of(map(sum, zip(NOBODY, *bodies, strict=True)))


def less(troops: Troops, taken: Troops) -> Troops:
    return troops_of(troops[arm] - taken[arm] for arm in ARMS)


def only(troops: Troops, *arms: int) -> Troops:
    return troops_of(troops[arm] if arm in arms else 0 for arm in ARMS)


class Size(NamedTuple):
    name: str
    mark: str
    most: int | None


SIZES = (
    Size("fire and maneuver team", "ø", 2),
    Size("fireteam", "Ø", 5),
    Size("patrol", "•", 10),
    Size("section", "••", 13),
    Size("platoon", "•••", 40),
    Size("company", "I", 250),
    Size("battalion", "II", 1000),
    Size("regiment", "III", 2000),
    Size("brigade", "X", None),
)


def size_of(count: int) -> Size:
    return next(size for size in SIZES if size.most is None or count <= size.most)
