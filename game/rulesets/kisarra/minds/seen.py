"""All that sight tells about another player's unit."""

from typing import Protocol

from game.rulesets.kisarra.designs import Kind
from game.rulesets.kisarra.measures import Point


class Seen(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def kind(self) -> Kind: ...
    @property
    def position(self) -> Point: ...
    @property
    def health(self) -> float: ...
