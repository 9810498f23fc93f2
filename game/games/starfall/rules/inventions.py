"""The ten inventions: what each level asks for and what it gives."""

from typing import Literal, NamedTuple

from game.engine.sentences import gettext_noop
from game.games.starfall.rules.figures import BRANCHES, COLONISTS, Tech

Invention = Literal[
    "natalism_policy",
    "cryogenesis",
    "zoning",
    "militarization",
    "particle_screen",
    "thrust_vectoring",
    "improved_slugs",
    "kinetic_bombs",
    "dropships",
    "mobile_suits",
]

HAND_SIZE = 5


class Grade(NamedTuple):
    value: float
    requires: Tech


class Blueprint(NamedTuple):
    effect: str
    """A phrase with a place for the value."""
    without: float
    """The value for a player who lacks the invention."""
    grades: tuple[Grade, ...]
    """From level 1."""


def _grade(value: float, *, others: int = 0, **named: int) -> Grade:
    levels = {branch: named.get(branch, others) for branch in BRANCHES}
    return Grade(value, {branch: level for branch, level in levels.items() if level})


INVENTIONS: dict[Invention, Blueprint] = {
    "natalism_policy": Blueprint(
        gettext_noop("Population grows ×%(value)s as fast"),
        1.0,
        (
            _grade(1.25, sociology=2, chemistry=1),
            _grade(1.5, sociology=4, chemistry=2),
            _grade(1.75, sociology=7, chemistry=5),
            _grade(2.0, sociology=10, chemistry=8),
        ),
    ),
    "cryogenesis": Blueprint(
        gettext_noop("A colony ship takes and lands %(value)s population"),
        COLONISTS,
        (
            _grade(1.5, chemistry=3, others=1),
            _grade(2.0, chemistry=5, others=3),
            _grade(2.5, chemistry=7, others=5),
            _grade(3.0, chemistry=10, others=8),
        ),
    ),
    "zoning": Blueprint(
        gettext_noop("Factories cost ×%(value)s"),
        1.0,
        (
            _grade(0.8, mathematics=2, sociology=1),
            _grade(0.65, mathematics=4, sociology=2),
            _grade(0.5, mathematics=7, sociology=5),
            _grade(0.35, mathematics=10, sociology=8),
        ),
    ),
    "militarization": Blueprint(
        gettext_noop("Troops grow ×%(value)s as fast"),
        1.0,
        (_grade(1.5, sociology=3, physics=1), _grade(2.0, sociology=6, physics=4)),
    ),
    "particle_screen": Blueprint(
        gettext_noop("Battleships defend ×%(value)s"), 1.0, (_grade(1.5, mathematics=6, physics=6),)
    ),
    "thrust_vectoring": Blueprint(
        gettext_noop("Cruisers defend ×%(value)s"), 1.0, (_grade(1.5, chemistry=6, mathematics=6),)
    ),
    "improved_slugs": Blueprint(
        gettext_noop("Destroyers hit ships ×%(value)s as hard"),
        1.0,
        (_grade(1.5, chemistry=6, physics=6),),
    ),
    "kinetic_bombs": Blueprint(
        gettext_noop("Destroyers bombard ×%(value)s as hard"),
        1.0,
        (_grade(1.5, physics=4, others=2), _grade(2.0, physics=7, others=5)),
    ),
    "dropships": Blueprint(
        gettext_noop("An invasion spares %(value)s of the transports that it would cost"),
        0.0,
        (
            _grade(1 / 5, mathematics=2, sociology=1),
            _grade(1 / 3, mathematics=5, sociology=3),
            _grade(1 / 2, mathematics=10, sociology=8),
        ),
    ),
    "mobile_suits": Blueprint(
        gettext_noop("Transports and colony ships fight, at ×%(value)s strength"),
        0.0,
        (
            _grade(1.0, physics=3, others=1),
            _grade(1.5, physics=5, others=3),
            _grade(2.0, physics=10, others=5),
        ),
    ),
}


def value_of(invention: Invention, level: int) -> float:
    blueprint = INVENTIONS[invention]
    return blueprint.grades[level - 1].value if level else blueprint.without


def surcharge(additions: int) -> int:
    """The levels added to each requirement of the deal that follows this many additions."""
    return 10 * (additions // HAND_SIZE + 1) - 2
