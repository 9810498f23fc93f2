"""How a match is run, whatever its game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from game.accounts.models import User


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    organizer: User | None = None
    named_by: User | None = None
    """Who typed the match's name or, if it has none, whom it is called after."""
    listed: bool = False
    rated: bool = False
    bonuses: bool = False
    practice: bool = False
    ladder: bool = False
    mission: str = ""
    sealed_until: datetime | None = None
    spectators: bool = False
    spectator_delay: int = 0
    audience: Collection[User] | None = None
    """The only ones who can be spectators. None lets in anyone."""
    clock: Mapping[str, object] = field(default_factory=dict)
    """Empty for no clock."""
