"""A body of troops, as counts of the three arms, and the names of formations by size."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.engine.sentences import gettext_noop

MOST_OF_AN_ARM = 100_000

Troops = tuple[int, int, int]
"""Infantry, helicopters and armor. Each counters the next, and the last the first."""
Count = Annotated[int, Meta(ge=0, le=MOST_OF_AN_ARM)]
GivenTroops = tuple[Count, Count, Count]

ARMS = range(3)
INFANTRY, HELICOPTERS, ARMOR = ARMS
ARM_NAMES = (gettext_noop("infantry"), gettext_noop("helicopters"), gettext_noop("armor"))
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
    Size(gettext_noop("fire and maneuver team"), "ø", 2),
    Size(gettext_noop("fireteam"), "Ø", 5),
    Size(gettext_noop("patrol"), "•", 10),
    Size(gettext_noop("section"), "••", 13),
    Size(gettext_noop("platoon"), "•••", 40),
    Size(gettext_noop("company"), "I", 250),
    Size(gettext_noop("battalion"), "II", 1000),
    Size(gettext_noop("regiment"), "III", 2000),
    Size(gettext_noop("brigade"), "X", None),
)


def size_of(count: int) -> Size:
    return next(size for size in SIZES if size.most is None or count <= size.most)
