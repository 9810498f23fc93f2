"""Generates a galaxy: rotated copies of one wedge around the ancient star."""

from cmath import rect
from math import pi, sin, sqrt, tau
from random import Random
from typing import NamedTuple

from game.games.starfall.rules.figures import ANCIENT_SIZE, HOME_SIZE, RANGE, StarType, Trait
from game.games.starfall.rules.naming import name_stars
from game.games.starfall.rules.state import Star

LEAST_SPACING = 0.8
LEAST_HOME_SPACING, LEAST_HOME_RADIUS = 4.0, 3.0
NEIGHBOURS, NEIGHBOUR_SIZE = 2, 8.0
SMALLEST, LARGEST = 3, 12
TYPE_ODDS: dict[StarType, int] = {
    "normal": 60,
    "giant": 10,
    "dwarf": 10,
    "nebula": 10,
    "debris": 10,
}
TRAIT_ODDS: dict[Trait, int] = {"normal": 72, "rich": 7, "gems": 7, "pleasant": 7, "ruins": 7}

_AREA_PER_STAR = 2.2
_HOME_DEPTH = 0.72
"""How far out the homeworlds lie, as a share of the galaxy's radius."""
_MARGIN = 0.02
_TRIES = 200


class Sky(NamedTuple):
    stars: dict[str, Star]
    homes: list[str]
    """By seat."""
    ancient: str


def generate(seats: int, stars_per_wedge: int, rng: Random) -> Sky:
    wedges = max(2, seats)
    rotations = [rect(1, tau * wedge / wedges) for wedge in range(wedges)]
    while (wedge := _draw_wedge(rotations, stars_per_wedge, rng)) is None:
        pass
    others = stars_per_wedge - 1 - NEIGHBOURS
    types = rng.choices([*TYPE_ODDS], [*TYPE_ODDS.values()], k=stars_per_wedge - 1)
    traits = rng.choices([*TRAIT_ODDS], [*TRAIT_ODDS.values()], k=others)
    worlds = [(float(rng.randint(SMALLEST, LARGEST)), trait) for trait in traits]
    near_home: list[tuple[float, Trait]] = [(HOME_SIZE, "normal")]
    near_home += [(NEIGHBOUR_SIZE, "normal")] * NEIGHBOURS
    tilt, points = rect(1, rng.uniform(0, tau)), [0j]
    kinds: list[tuple[StarType, float, Trait]] = [("normal", ANCIENT_SIZE, "ancient")]
    for rotation in rotations:
        points += [point * rotation * tilt for point in wedge]
        dealt = zip(["normal", *types], near_home + rng.sample(worlds, others), strict=True)
        kinds += [(star_type, size, trait) for star_type, (size, trait) in dealt]
    stars = {
        name.lower().replace(" ", "-"): Star(
            round(point.real, 9), round(point.imag, 9), name, size, star_type, trait
        )
        for point, name, (star_type, size, trait) in zip(
            points, name_stars(points, rng), kinds, strict=True
        )
    }
    ids = list(stars)
    # In the order of drawing, the list of stars would point out the homeworlds.
    return Sky(dict(sorted(stars.items())), rng.sample(ids[1::stars_per_wedge], seats), ids[0])


def _draw_wedge(rotations: list[complex], count: int, rng: Random) -> list[complex] | None:
    """The homeworld, its neighbours, then the rest. None if this attempt has failed."""
    half_angle = pi / len(rotations)
    radius = sqrt(count * len(rotations) * _AREA_PER_STAR / pi)
    home_radius = _MARGIN + max(
        LEAST_HOME_RADIUS, LEAST_HOME_SPACING / 2 / sin(half_angle), _HOME_DEPTH * radius
    )
    radius = max(radius, home_radius + LEAST_SPACING)
    wedge = [complex(home_radius)]
    taken = [wedge[0] * rotation for rotation in rotations]
    for _ in range(_TRIES * count):
        if len(wedge) <= NEIGHBOURS:
            point = wedge[0] + rect(
                rng.uniform(LEAST_SPACING, RANGE - _MARGIN), rng.uniform(0, tau)
            )
        else:
            point = rect(radius * sqrt(rng.random()), rng.uniform(-half_angle, half_angle))
        copies = [point * rotation for rotation in rotations]
        gap = min(abs(point - other) for other in (0j, *taken, *copies[1:]))
        if gap >= LEAST_SPACING + _MARGIN and abs(point) <= radius:
            wedge.append(point)
            taken += copies
            if len(wedge) == count:
                touches_centre = min(map(abs, wedge)) <= RANGE - _MARGIN
                return wedge if touches_centre and _linked(taken) else None
    return None


def _linked(points: list[complex]) -> bool:
    reached, rest = points[:1], points[1:]
    for here in reached:
        reached += [point for point in rest if abs(point - here) <= RANGE - _MARGIN]
        rest = [point for point in rest if abs(point - here) > RANGE - _MARGIN]
    return not rest
