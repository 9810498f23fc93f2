"""What a seat or a spectator knows: everything but what other sides have under the clouds."""

from collections.abc import Collection

from msgspec import Struct

from game.engine.ruleset import Seat, Viewer
from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.regions import SEATS
from game.games.flanks.rules.scoring import Verdict, verdict
from game.games.flanks.rules.state import Column, Garrisons, Phase, State
from game.games.flanks.rules.troops import Troops


class View(Struct, frozen=True, kw_only=True):
    seat: Viewer
    turn: int
    turns: int
    phase: Phase
    figures: Figures
    owners: dict[str, Seat | None]
    troops: list[Garrisons]
    """By seat, as are points and losses."""
    marches: list[Column]
    clouds: list[str]
    hidden: list[str]
    """The regions in which other sides' troops are left out: the clouds, unless fog is off."""
    battles: list[str]
    points: list[int]
    losses: list[Troops]
    """The sum of all battle reports."""
    verdict: Verdict | None

    @property
    def own(self) -> Garrisons:
        return {} if self.seat is None else self.troops[self.seat]

    def hides(self, seat: Seat, region: str) -> bool:
        return seat != self.seat and region in self.hidden

    def arrival(self, troops: Troops, goal: str) -> int:
        """The turn in which a march ordered now would arrive."""
        return self.figures.arrival(self.turn, troops, goal)


def view(state: State, viewer: Viewer) -> View:
    return _view(state, viewer, state.clouds)


def unfog(state: State) -> View:
    return _view(state, None, ())


def _view(state: State, viewer: Viewer, hidden: Collection[str]) -> View:
    return View(
        seat=viewer,
        turn=state.turn,
        turns=state.settings.turns,
        phase=state.phase,
        figures=state.figures,
        owners=dict(state.owners),
        # The state's own order would tell which troops arrived last.
        troops=[
            {
                name: troops
                for name, troops in sorted(state.troops[seat].items())
                if seat == viewer or name not in hidden
            }
            for seat in SEATS
        ],
        marches=[column for column in state.marches if column.is_seen_by(viewer, hidden)],
        clouds=list(state.clouds),
        hidden=list(hidden),
        battles=state.battles,
        points=list(state.points),
        losses=list(state.losses),
        verdict=verdict(state) if state.over else None,
    )
