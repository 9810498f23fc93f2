"""The two starting positions."""

from typing import NamedTuple

from game.games.hotciv.rules.land import Map
from game.games.hotciv.rules.pieces import City, Unit
from game.games.hotciv.rules.settings import BLUE, RED, WorldName


class World(NamedTuple):
    map: Map
    cities: tuple[City, ...]
    units: tuple[Unit, ...]


WORLDS: dict[WorldName, World] = {
    "alpha": World(
        map=(
            "ohoooooooooooooo",
            ".ooooooooooooooo",
            "ooMooooooooooooo",
            *["oooooooooooooooo"] * 13,
        ),
        cities=(City((1, 1), RED), City((4, 1), BLUE)),
        units=(
            Unit(1, (2, 0), RED, "archer"),
            Unit(2, (3, 2), BLUE, "legion"),
            Unit(3, (4, 3), RED, "settler"),
        ),
    ),
    "delta": World(
        map=(
            "...ooMooooo.....",
            "..ohhoooofffoo..",
            ".oooooMooo...oo.",
            ".ooMMMoooo..oooo",
            "...ofooohhoooo..",
            ".ofoofooooohhoo.",
            "...ooo..........",
            ".ooooo.ooohooM..",
            ".ooooo.oohooof..",
            "offfoooo.offoooo",
            "oooooooo...ooooo",
            ".ooMMMoooo......",
            "..oooooooooooo..",
            "....ooooooooo...",
            "..ooohhoo.......",
            ".....ooooooooo..",
        ),
        cities=(City((4, 5), BLUE), City((8, 12), RED)),
        units=(
            Unit(1, (4, 5), BLUE, "archer"),
            Unit(2, (4, 6), BLUE, "settler"),
            Unit(3, (8, 11), RED, "settler"),
            Unit(4, (8, 12), RED, "archer"),
        ),
    ),
}
