"""What happens in a step, and how much of it each viewer is told."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from game.engine.ruleset import Seat, Viewer
from game.games.flanks.rules.figures import ByArm
from game.games.flanks.rules.scoring import Verdict
from game.games.flanks.rules.state import Column, Line, Phase
from game.games.flanks.rules.troops import Troops


class _Event(Struct, frozen=True, tag_field="kind"):
    pass


class Marched(_Event, frozen=True, tag="marched"):
    march: Column


class TurnedBack(_Event, frozen=True, tag="turned_back"):
    march: Column


class Captured(_Event, frozen=True, tag="captured"):
    seat: Seat
    region: str


class Engaged(_Event, frozen=True, tag="engaged"):
    region: str


class Volley(Struct, frozen=True):
    """One flank's fire in one round."""

    seat: Seat
    flank: int
    target: int
    """Another flank than its own when it has turned."""


class Round(Struct, frozen=True):
    volleys: list[Volley]
    health: list[list[ByArm]]
    """What each stack has left, by seat and flank."""


class Side(Struct, frozen=True, kw_only=True):
    flanks: Line
    retreat_at: int
    broke: bool
    survivors: Troops
    restored_percent: int
    troops: Troops
    """The survivors and the restored."""


class Battle(_Event, frozen=True, tag="battle"):
    region: str
    defender: Seat | None
    winner: Seat
    sides: list[Side]
    rounds: list[Round]


class Retreated(_Event, frozen=True, tag="retreated"):
    seat: Seat
    region: str
    to: str
    troops: Troops


class Destroyed(_Event, frozen=True, tag="destroyed"):
    seat: Seat
    region: str
    troops: Troops


class Scored(_Event, frozen=True, tag="scored"):
    points: list[int]


class CloudsMoved(_Event, frozen=True, tag="clouds"):
    regions: list[str]


class Ended(_Event, frozen=True, tag="ended"):
    verdict: Verdict


MarchEvent = Marched | TurnedBack
PublicEvent = Captured | Engaged | Battle | Retreated | Destroyed | Scored | CloudsMoved | Ended
Event = MarchEvent | PublicEvent


class Report(Struct, frozen=True):
    turn: int
    phase: Phase
    events: list[Event]


def told_to(viewer: Viewer, clouds: Collection[str], events: Sequence[Event]) -> list[Event]:
    return [
        event
        for event in events
        if isinstance(event, PublicEvent) or event.march.is_seen_by(viewer, clouds)
    ]
