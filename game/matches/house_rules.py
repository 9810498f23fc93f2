"""How a match is run, whatever its game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.accounts.models import User


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    organizer: User | None = None
    listed: bool = False
    rated: bool = False
    bonuses: bool = False
    spectators: bool = False
    clock: Mapping[str, object] = field(default_factory=dict)
    """Empty for no clock."""
