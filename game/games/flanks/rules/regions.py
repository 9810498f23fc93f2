"""The map: 19 hexes in five columns, which looks the same from either headquarters."""

from typing import Literal, NamedTuple

from game.engine.errors import InputError
from game.engine.ruleset import Seat
from game.engine.sentences import gettext_noop, sentence
from game.games.flanks.rules.troops import NOBODY, Troops

Terrain = Literal["hills", "plains", "forest", "river", "dense", "sparse"]

SEATS = WEST, EAST = 0, 1
SIDE_NAMES = (gettext_noop("West"), gettext_noop("East"))
FLANKS = range(3)
LEFT, CENTRE, RIGHT = FLANKS
FLANK_NAMES = ("left", "centre", "right")

HEADQUARTERS = ("A2", "E2")
TOWNS = ("C1", "C3", "C5")
REGION_POINTS = 1
TOWN_POINTS = 3
WHOLE_WEIGHT = 10

_COLUMN_LENGTHS = {"A": 3, "B": 4, "C": 5, "D": 4, "E": 3}
_FIRST_OWNERS = {"A": WEST, "B": WEST, "C": None, "D": EAST, "E": EAST}

_TWINS: dict[tuple[str, ...], tuple[dict[Terrain, int], Troops]] = {
    ("A1", "E3"): ({"forest": 5, "hills": 3, "plains": 2}, NOBODY),
    ("A2", "E2"): ({"sparse": 3, "dense": 4, "plains": 3}, (1200, 12, 20)),
    ("A3", "E1"): ({"plains": 5, "sparse": 3, "river": 2}, NOBODY),
    ("B1", "D4"): ({"hills": 5, "forest": 3, "plains": 2}, (650, 6, 0)),
    ("B2", "D3"): ({"plains": 6, "sparse": 2, "forest": 2}, (500, 12, 14)),
    ("B3", "D2"): ({"sparse": 3, "plains": 5, "hills": 2}, (350, 8, 18)),
    ("B4", "D1"): ({"forest": 5, "river": 3, "plains": 2}, (300, 10, 8)),
    ("C1", "C5"): ({"hills": 4, "sparse": 4, "forest": 2}, NOBODY),
    ("C2", "C4"): ({"plains": 4, "river": 4, "forest": 2}, NOBODY),
    ("C3",): ({"sparse": 3, "dense": 5, "river": 2}, NOBODY),
}


class Region(NamedTuple):
    column: int
    row: int
    """In half hexes south of the map's middle."""
    terrains: tuple[Terrain, ...]
    """By flank."""
    weights: tuple[int, ...]
    """By flank, in tenths."""
    points: int
    first_owner: Seat | None
    first_troops: Troops


def _region(name: str) -> Region:
    letter, number = name[0], int(name[1])
    mix, troops = next(entry for twins, entry in _TWINS.items() if name in twins)
    return Region(
        column=list(_COLUMN_LENGTHS).index(letter),
        row=2 * number - 1 - _COLUMN_LENGTHS[letter],
        terrains=tuple(mix),
        weights=tuple(mix.values()),
        points=TOWN_POINTS if name in TOWNS else REGION_POINTS,
        first_owner=_FIRST_OWNERS[letter],
        first_troops=troops,
    )


REGIONS = {name: _region(name) for name in sorted(name for twins in _TWINS for name in twins)}


def distance(one: str, other: str) -> int:
    """In borders crossed."""
    across = abs(REGIONS[one].column - REGIONS[other].column)
    down = abs(REGIONS[one].row - REGIONS[other].row)
    return across + max(0, down - across) // 2


NEIGHBOURS = {
    name: tuple(other for other in REGIONS if distance(name, other) == 1) for name in REGIONS
}


def enemy_of(seat: Seat) -> Seat:
    return 1 - seat


def region_named(text: str, refusal: type[InputError], place: str) -> str:
    name = text.strip().upper()
    if name not in REGIONS:
        raise refusal(
            place, sentence("there is no region %(name)r; they run from A1 to E3", name=text[:20])
        )
    return name


def check_border(origin: str, goal: str, refusal: type[InputError], place: str) -> None:
    if goal not in NEIGHBOURS[origin]:
        raise refusal(
            place, sentence("%(goal)s is not a neighbour of %(origin)s", goal=goal, origin=origin)
        )
