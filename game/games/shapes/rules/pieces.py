"""The pieces and their figures."""

from typing import Literal

from msgspec import Struct

from game.engine.sentences import gettext_noop
from game.games.shapes.rules.grid import Cell

Product = Literal["troop", "boat", "car", "tank", "plane", "carrier"]
Kind = Literal[Product, "trap", "base", "advanced", "artillery", "home"]

BASES: tuple[Kind, ...] = ("base", "advanced", "home")
FORTS: tuple[Kind, ...] = (*BASES, "artillery")
"""These cannot be attacked, and fall to a siege."""
SHIPS: tuple[Kind, ...] = ("boat", "carrier")
HEAVY: tuple[Kind, ...] = ("tank", "plane", "carrier")
"""A plain base cannot build these."""

GROUP = 3
CARRIER_PLANES = 2
TANK_SHOTS = 2
ARTILLERY_RANGE = 4


class Figures(Struct, frozen=True, array_like=True, kw_only=True):
    cost: int = 0
    reach: int = 0
    """Squares in one move."""
    fare: int = 0
    """Points for one move."""
    room: int = 0
    """Troops that it holds."""
    shot: int = 0
    """Points for a shot."""
    income: int = 0
    score: int = 0


FIGURES: dict[Kind, Figures] = {
    "troop": Figures(cost=2, reach=1, fare=1, room=GROUP),
    "boat": Figures(cost=2, reach=2, fare=1, room=2),
    "car": Figures(cost=3, reach=3, fare=1, room=2),
    "tank": Figures(cost=5, reach=1, fare=2, shot=1),
    "plane": Figures(cost=5, reach=5, fare=1, room=2),
    "carrier": Figures(cost=7, reach=1, fare=1, room=3),
    "trap": Figures(cost=3),
    "base": Figures(income=1, score=5),
    "advanced": Figures(cost=10, income=2, score=10),
    "artillery": Figures(cost=10, shot=3, score=5),
    "home": Figures(fare=10, income=1, score=5),
}
NAMES: dict[Kind, str] = {
    "troop": gettext_noop("troop"),
    "boat": gettext_noop("boat"),
    "car": gettext_noop("car"),
    "tank": gettext_noop("tank"),
    "plane": gettext_noop("plane"),
    "carrier": gettext_noop("carrier"),
    "trap": gettext_noop("trap"),
    "base": gettext_noop("base"),
    "advanced": gettext_noop("advanced base"),
    "artillery": gettext_noop("artillery"),
    "home": gettext_noop("home base"),
}


class Piece(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: Kind
    owner: int
    at: Cell
    troops: int = 0
    """The size of a group, or the troops aboard."""
    stern: Cell | None = None
    """A carrier's other square."""
    planes: tuple[int, ...] = ()
    """The troops aboard each of a carrier's planes."""
    shots: int = 0
    """Those that a tank has fired this turn."""
    id: int = 0

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.at, self.stern) if self.stern else (self.at,)

    @property
    def captors(self) -> int:
        """What it counts for in a ring or a siege."""
        return self.troops if self.kind == "troop" else int(self.kind == "boat")

    @property
    def fighters(self) -> int:
        return self.troops + (self.kind != "troop")

    @property
    def payloads(self) -> tuple[int, ...]:
        """The troops aboard each plane that can take off from here."""
        return (self.troops,) if self.kind == "plane" else self.planes
