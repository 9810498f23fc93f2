"""All that sight tells about another player's unit."""

from typing import Protocol

from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.measures import Point


class Seen(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def kind(self) -> Kind: ...
    @property
    def position(self) -> Point: ...
    @property
    def health(self) -> float: ...
