"""Points and victory."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from game.engine.ruleset import Outcome, Seat, Standing, rank
from game.games.flanks.rules.regions import HEADQUARTERS, REGIONS, SEATS, enemy_of
from game.games.flanks.rules.state import State

Means = Literal["headquarters", "annihilation", "points"]


class Verdict(Struct, frozen=True):
    winner: Seat | None
    by: Means


def income(owners: Mapping[str, Seat | None], seat: Seat) -> int:
    return sum(REGIONS[name].points for name, owner in owners.items() if owner == seat)


def conquest(state: State, seat: Seat) -> Means | None:
    enemy = enemy_of(seat)
    if state.owners[HEADQUARTERS[enemy]] == seat:
        return "headquarters"
    return None if state.has_troops(enemy) else "annihilation"


def verdict(state: State) -> Verdict:
    """A conquest counts only once its turn has ended the game."""
    conquests = [(seat, by) for seat in SEATS if state.over and (by := conquest(state, seat))]
    if len(conquests) == 1:
        return Verdict(*conquests[0])
    leaders = [seat for seat in SEATS if state.points[seat] == max(state.points)]
    return Verdict(leaders[0] if len(leaders) == 1 else None, "points")


def standing(state: State) -> Standing:
    winner = verdict(state).winner
    turns_played = state.turn if state.over else state.turn - 1
    return Standing(
        outcome=Outcome(rank([(seat == winner,) for seat in SEATS]), list(state.points)),
        early=4 * turns_played < state.settings.turns,
    )


def outcome(state: State) -> Outcome | None:
    return standing(state).outcome if state.over else None
