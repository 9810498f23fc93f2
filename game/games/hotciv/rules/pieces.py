"""Units and cities."""

from typing import Literal

from msgspec import Struct

from game.engine.sentences import gettext_noop
from game.games.hotciv.rules.land import Cell

Kind = Literal["archer", "legion", "settler"]
Focus = Literal["production", "food"]


class Figures(Struct, frozen=True):
    cost: int
    attack: int
    defence: int


FIGURES: dict[Kind, Figures] = {
    "archer": Figures(cost=10, attack=2, defence=3),
    "legion": Figures(cost=15, attack=4, defence=2),
    "settler": Figures(cost=30, attack=0, defence=3),
}


class Unit(Struct, frozen=True):
    id: int
    at: Cell
    owner: int
    type: Kind
    moves: int = 1
    fortified: bool = False


class City(Struct, frozen=True):
    at: Cell
    owner: int
    size: int = 1
    treasury: int = 0
    food: int = 0
    producing: Kind = "archer"
    focus: Focus = "production"


NAMES: dict[Kind, str] = {
    "archer": gettext_noop("archer"),
    "legion": gettext_noop("legion"),
    "settler": gettext_noop("settler"),
}
