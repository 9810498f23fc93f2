"""The whole position, nothing hidden."""

from collections.abc import Collection
from random import Random
from typing import Literal

from msgspec import Struct, field

from game.engine.ruleset import Seat, Viewer
from game.games.flanks.rules.figures import FIGURES, Figures
from game.games.flanks.rules.regions import EAST, REGIONS, SEATS, WEST
from game.games.flanks.rules.settings import Settings
from game.games.flanks.rules.troops import NOBODY, Troops, total

Phase = Literal["march", "deploy", "over"]
Garrisons = dict[str, Troops]
"""One side's troops by region. A region with none is left out."""
Line = tuple[Troops, Troops, Troops]
"""A side's troops by flank."""


class Column(Struct, frozen=True):
    """A march under way."""

    seat: Seat
    origin: str = field(name="from")
    goal: str = field(name="to")
    troops: Troops
    arrives: int
    """The turn."""

    def is_seen_by(self, viewer: Viewer, clouds: Collection[str]) -> bool:
        return self.seat == viewer or not (self.origin in clouds or self.goal in clouds)


class State(Struct, kw_only=True):
    settings: Settings
    figures: Figures
    turn: int
    owners: dict[str, Seat | None]
    troops: list[Garrisons]
    """By seat, as are points and losses."""
    marches: list[Column]
    clouds: list[str]
    points: list[int]
    losses: list[Troops]
    over: bool = False

    @property
    def battles(self) -> list[str]:
        return [name for name in REGIONS if name in self.troops[WEST] and name in self.troops[EAST]]

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        return "deploy" if self.battles else "march"

    def station(self, seat: Seat, region: str, troops: Troops) -> None:
        if any(troops):
            self.troops[seat][region] = total([self.troops[seat].get(region, NOBODY), troops])

    def has_troops(self, seat: Seat) -> bool:
        return bool(self.troops[seat]) or any(column.seat == seat for column in self.marches)


def draw_clouds(settings: Settings, rng: Random) -> list[str]:
    return sorted(rng.sample(list(REGIONS), settings.clouds))


def start(settings: Settings, seats: int, rng: Random) -> State:
    return State(
        settings=settings,
        figures=FIGURES,
        turn=1,
        owners={name: region.first_owner for name, region in REGIONS.items()},
        troops=[
            {
                name: region.first_troops
                for name, region in REGIONS.items()
                if region.first_owner == seat and any(region.first_troops)
            }
            for seat in SEATS
        ],
        marches=[],
        clouds=draw_clouds(settings, rng),
        points=[0] * seats,
        losses=[NOBODY] * seats,
    )
